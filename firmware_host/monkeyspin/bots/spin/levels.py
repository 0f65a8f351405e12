"""How each level plays Spin Monkeys."""

from random import Random

from monkeyspin.games.spin.arena import FRUIT, HEADINGS, POINTS
from monkeyspin.games.spin.driving import preview
from monkeyspin.games.spin.events import PickedUp
from monkeyspin.games.spin.rules import Card
from monkeyspin.games.spin.state import View


def decide(level: str, view: View, rng: Random) -> str:
    assert view.seat is not None
    if view.phase == "place":
        taken = [car.at for car in view.cars]
        x, y = rng.choice([start for start in view.rules.arena.starts if start not in taken])
        return f"place {x} {y}"
    if view.cars[view.seat].heading is None:
        return f"aim {rng.choice(HEADINGS)}"
    return f"play {max(view.hand, key=lambda card: (_gain(view, card), rng.random()))}"


def _gain(view: View, card: Card) -> int:
    picked = [event for event in preview(view, card) if isinstance(event, PickedUp)]
    return sum(POINTS[FRUIT.index(event.fruit)] for event in picked)
