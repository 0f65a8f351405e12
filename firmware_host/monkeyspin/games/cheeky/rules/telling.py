"""A game of Cheeky Monkeys in words, turn by turn."""

from collections.abc import Iterable, Iterator

from monkeyspin.engine.game import Event, Step
from monkeyspin.engine.words import counted, tally
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import BANANA, CHEEKY, POOL, QUESTION
from monkeyspin.games.cheeky.rules.state import State

_SECTION_NAMES = {
    BANANA: "a banana",
    CHEEKY: "the cheeky monkey",
    POOL: "the pool",
    QUESTION: "the question mark",
}


def tell(start: State, steps: Iterable[Step]) -> Iterator[str]:
    before, turn = start, 0
    for _, happened, after in steps:
        if before is start:
            yield "Set-up"
        if before.phase == "turn" and not any(before.held):
            turn += 1
            yield from ("", f"Turn {turn}: {before.player}")
        for event in happened:
            yield f"  {sentence(event)}"
        if before.phase != "deal" and after.seat != before.seat:
            yield f"  {_standings(after)}"
        before = after


def sentence(event: Event) -> str:
    match event:
        case events.Dealt(player, card):
            return f"{player.title()} starts with {counted(card, 'banana')}."
        case events.Spun(_, section):
            return f"Spins {_SECTION_NAMES[section]}."
        case events.Drew(_, card):
            return f"Draws a card with {counted(card, 'banana')}."
        case events.Hung(_, cards, bananas):
            return f"Hangs {_pile(cards, bananas)} on the tree."
        case events.Stole(_, victim, card):
            return f"Steals a card with {counted(card, 'banana')} from {victim}."
        case events.Declined():
            return "Chooses not to steal."
        case events.NothingToSteal():
            return "Nobody has a card to steal."
        case events.FellInPool(_, 0):
            return "Has nothing to lose."
        case events.FellInPool(_, cards, bananas):
            return f"Loses {_pile(cards, bananas)} to the pool."
        case events.WonPool(_, 0):
            return "The pool is empty."
        case events.WonPool(_, cards, bananas):
            return f"Wins {_pile(cards, bananas)} from the pool."
    raise TypeError(f"no words for {event!r}")


def _pile(cards: int, bananas: int) -> str:
    return f"{counted(cards, 'card')} with {counted(bananas, 'banana')}"


def _standings(state: State) -> str:
    trees = dict(zip(state.players, map(state.rules.bananas, state.trees), strict=True))
    pool = state.rules.bananas(state.pool)
    return f"({tally(trees)}; pool {pool}; {counted(sum(state.deck), 'card')} left)"
