"""A game beside the cardboard in words, round by round."""

from collections.abc import Iterable, Iterator

from monkeyspin.engine.game import Step
from monkeyspin.engine.words import counted
from monkeyspin.games.spin.companion.rules.state import State


def tell(start: State, steps: Iterable[Step]) -> Iterator[str]:
    yield "Round 1"
    order = start.order
    for move, _, after in steps:
        player, *action = move.split()
        who = player.title()
        match action:
            case ["next"]:
                yield from ("", f"Round {after.round}")
            case ["cards", count]:
                yield f"  {who} has {counted(int(count), 'card')} face up."
            case ["angle", card, angle]:
                which = "newest card" if card == "1" else f"card {card} from the newest"
                yield f"  {who}'s {which} is a {angle}."
            case ["angle", angle]:
                yield f"  A random turn of {angle} degrees."
            case ["end"]:
                yield from ("", "The count")
            case ["fruit", kind, count]:
                yield f"  {who} has {counted(int(count), kind)}."
        if after.order and after.order != order:
            places = (" = ".join(after.players[seat] for seat in tied) for tied in after.places)
            yield f"  Driving order: {', '.join(places)}."
        order = after.order
