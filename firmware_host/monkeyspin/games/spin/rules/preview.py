"""A card's preview as a bot of your own sees it: plain values, where the box's bots get events."""

from typing import Literal, NamedTuple

from monkeyspin.errors import BadInputError, quoted
from monkeyspin.games.spin.rules import driving, events
from monkeyspin.games.spin.rules.arena import HEADINGS, WORTH, Heading, Point
from monkeyspin.games.spin.rules.data import Card
from monkeyspin.games.spin.rules.state import View


class Preview(NamedTuple):
    points: int
    path: tuple[Point, ...]
    """From where the car stands now."""
    heading: Heading
    """At the end of the path."""
    ends: Literal["stop", "slip", "bump"]


def preview_card(view: View, card: Card, heading: Heading | None) -> Preview:
    """It is public, so it checks its arguments."""
    if not isinstance(view, View) or view.seat is None:
        raise BadInputError(f"view: expected a player's view of Spin Monkeys, not {quoted(view)}")
    if card not in view.rules.cards:
        raise BadInputError(f"card: expected a card, as in view.hand, not {quoted(card)}")
    car = view.cars[view.seat]
    if car.at is None or view.phase != "choose":
        raise BadInputError("view: a card can be previewed only while cards are being chosen")
    heading = car.heading if heading is None else heading
    if not isinstance(heading, int) or heading not in range(len(HEADINGS)):
        raise BadInputError(
            f"heading: expected 0 to 7, or None once the car is aimed, not {quoted(heading)}"
        )
    seen = Preview(0, (car.at,), heading, "stop")
    for event in driving.preview(view, card, heading):
        match event:
            case events.SetOff(heading=turned) | events.TurnedAtEdge(heading=turned):
                seen = seen._replace(heading=turned)
            case events.Stepped(to=junction):
                seen = seen._replace(path=(*seen.path, junction))
            case events.PickedUp(fruit=fruit):
                seen = seen._replace(points=seen.points + WORTH[fruit])
            case events.Slipped():
                return seen._replace(ends="slip")
            case events.Bumped():
                return seen._replace(ends="bump")
    return seen
