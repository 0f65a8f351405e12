"""What a card would do if nobody else moved."""

from typing import NamedTuple

from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import WORTH, Heading, Point, ahead_of
from monkeyspin.games.spin.rules.data import Card
from monkeyspin.games.spin.rules.driving import preview
from monkeyspin.games.spin.rules.state import View


class Plan(NamedTuple):
    card: Card
    heading: Heading
    """In which the car sets off."""
    steps: int
    path: tuple[Point, ...]
    """From where the car stands, up to any slip or bump."""
    fruit: dict[Point, str]
    cards_lost: int
    walls: list[tuple[Point, Point]]
    """Where the car would be at each hit, and the junction that it would run into."""
    slips: bool
    bumps: int | None
    """The seat of the car that is in the way."""
    steals: bool

    @property
    def points(self) -> int:
        return sum(WORTH[fruit] for fruit in self.fruit.values())


def plan_for(view: View, card: Card, aim: Heading | None = None) -> Plan:
    """`aim` stands in for the car's heading, which it does not have until its first card."""
    assert view.seat is not None
    happened = preview(view, card, aim)
    set_off = next(event for event in happened if isinstance(event, events.SetOff))
    path, heading = [view.cars[view.seat].at or (0, 0)], set_off.heading
    fruit, walls, bumps = {}, [], None
    for event in happened:
        match event:
            case events.Stepped(to=to):
                path.append(to)
            case events.PickedUp(at=at):
                fruit[at] = event.fruit
            case events.MetEdge():
                walls.append((path[-1], ahead_of(path[-1], heading)))
            case events.TurnedAtEdge():
                heading = event.heading
            case events.Bumped(other=other):
                bumps = [car.player for car in view.cars].index(other)
    lost = sum(isinstance(event, events.Discarded) for event in happened)
    slips, steals = (isinstance(happened[-1], kind) for kind in (events.Slipped, events.Bumped))
    if steals and lost <= len(view.cars[view.seat].face_up):
        lost += 1  # The preview stops where chance picks the fruit, before the bump is paid for.
    heading, steps = set_off.heading, set_off.steps
    return Plan(card, heading, steps, tuple(path), fruit, lost, walls, slips, bumps, steals)
