"""What the floor offers: what a drive picks up, how far the fruit is, and the best start."""

from collections import deque
from collections.abc import Sequence

from monkeyspin.engine.game import Event
from monkeyspin.games.spin.rules.arena import (
    FRUIT_SIGNS,
    HEADINGS,
    POINTS,
    WORTH,
    Point,
    ahead_of,
    find,
)
from monkeyspin.games.spin.rules.events import PickedUp
from monkeyspin.games.spin.rules.state import View

_WORTH_A_STEP_AWAY = 0.85


def points_picked(events: Sequence[Event]) -> int:
    return sum(WORTH[event.fruit] for event in events if isinstance(event, PickedUp))


def steps_to_fruit(view: View) -> dict[Point, int]:
    """From each junction to the nearest fruit, round any walls. All 0 on a bare floor."""
    junctions = view.rules.arena.junctions
    steps = dict.fromkeys(find(view.floor, FRUIT_SIGNS) or junctions, 0)
    frontier = deque(steps)
    while len(steps) < len(junctions):
        at = frontier.popleft()
        for heading in range(len(HEADINGS)):
            ahead = ahead_of(at, heading)
            if ahead in junctions and ahead not in steps:
                steps[ahead] = steps[at] + 1
                frontier.append(ahead)
    return steps


def richest_start(view: View, starts: Sequence[Point]) -> Point:
    """The start with the most points near it. Fruit is shared with each rival who is as near."""
    rivals = [car.at for car in view.cars if car.at]
    worth = dict.fromkeys(starts, 0.0)
    for sign, points in zip(FRUIT_SIGNS, POINTS, strict=True):
        for fruit in find(view.floor, sign):
            theirs = [_distance(rival, fruit) for rival in rivals]
            for start in starts:
                mine = _distance(start, fruit)
                takers = 1 + sum(distance <= mine for distance in theirs)
                worth[start] += points * _WORTH_A_STEP_AWAY**mine / takers
    return max(starts, key=worth.__getitem__)


def _distance(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
