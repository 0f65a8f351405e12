"""A game beside the cardboard in words, turn by turn."""

from collections.abc import Iterable, Iterator

from monkeyspin.engine.game import Event, Step
from monkeyspin.engine.words import counted
from monkeyspin.games.cheeky.companion.rules.state import Card, State, Took
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import HELD, POOL
from monkeyspin.games.cheeky.rules.telling import sentence


def tell(start: State, steps: Iterable[Step]) -> Iterator[str]:
    before, turn = start, 0
    yield "Set-up"
    if not start.rules.keep_score:
        yield "  Everyone starts with a card. The score is not kept."
    for move, happened, after in steps:
        player, *action = move.split()
        if action == ["spin"] and not before.count_at(HELD):
            turn += 1
            yield from ("", f"Turn {turn}: {player}")
        match action:
            case ["correct", number, bananas, place]:
                where = {HELD: "held", POOL: "in the pool"}.get(place, f"on {place}'s tree")
                yield f"  Correction: card {number} has {_bananas(bananas)} and is {where}."
            case ["end"]:
                yield "  The players end the game."
            case ["total", bananas]:
                yield f"  {player.title()} counts {_bananas(bananas)}."
        for event in happened:
            yield f"  {_sentence(event, start.rules.keep_score)}"
        if after.phase == "count" != before.phase:
            yield from ("", "The count")
        if after.phase == "over":
            yield "  The count is confirmed."
        before = after


def _sentence(event: Event, scored: bool) -> str:
    match event:
        case Took(player, Card(int(bananas), place)):
            return sentence((events.Drew if place == HELD else events.Dealt)(player, bananas))
        case Took():
            return "Draws a card."
        case events.Hung(_, cards) if not scored:
            return f"Hangs {counted(cards, 'card')} on the tree."
        case events.FellInPool(_, cards) if cards and not scored:
            return f"Loses {counted(cards, 'card')} to the pool."
        case events.WonPool(_, cards) if cards and not scored:
            return f"Wins {counted(cards, 'card')} from the pool."
    return sentence(event)


def _bananas(number: str) -> str:
    return counted(int(number), "banana")
