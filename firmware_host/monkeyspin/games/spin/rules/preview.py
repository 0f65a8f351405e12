"""A card's preview, as the public interface gives it to a developer's bot."""

from typing import Literal, NamedTuple

from monkeyspin.errors import BadInputError, quoted
from monkeyspin.games.spin.rules.arena import HEADINGS, Heading, Point
from monkeyspin.games.spin.rules.data import Card
from monkeyspin.games.spin.rules.plans import plan_for
from monkeyspin.games.spin.rules.state import View

Ending = Literal["stop", "slip", "bump"]


class Preview(NamedTuple):
    points: int
    path: tuple[Point, ...]
    """From where the car stands now."""
    heading: Heading
    """At the end of the path."""
    ends: Ending


def preview_card(view: View, card: Card, heading: Heading | None) -> Preview:
    """It is public, so it checks its arguments."""
    if not isinstance(view, View) or view.seat is None:
        raise BadInputError(f"view: expected a player's view of Spin Monkeys, not {quoted(view)}")
    if card not in view.rules.cards:
        raise BadInputError(f"card: expected a card, as in view.hand, not {quoted(card)}")
    car = view.car
    if car.at is None or view.phase != "choose":
        raise BadInputError("view: a card can be previewed only while cards are being chosen")
    heading = car.heading if heading is None else heading
    if not isinstance(heading, int) or heading not in range(len(HEADINGS)):
        raise BadInputError(
            f"heading: expected 0 to 7, or None once the car is aimed, not {quoted(heading)}"
        )
    plan = plan_for(view, card, heading)
    ends: Ending = "slip" if plan.slips else "stop" if plan.bumps is None else "bump"
    return Preview(plan.points, plan.path, plan.last_heading, ends)
