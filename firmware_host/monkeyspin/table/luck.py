"""Luck that is fixed when a game begins, so that neither undo nor a restart buys a second try."""

from bisect import bisect
from itertools import accumulate
from random import Random

from monkeyspin.engine.game import Chances


def stream(seed: int, *purpose: object) -> Random:
    """Random numbers for one purpose, which tell nothing about those for any other.

    Python keeps seeding by text, and `random()`, the same from version to version.
    """
    return Random(" ".join(map(str, (seed, *purpose))))


def draw(seed: int, chances: Chances, earlier_draws: int) -> str:
    """Chance's move. It depends on nothing but the seed and how many of its kind went before."""
    bounds = list(accumulate(chances.weights))
    point = stream(seed, "luck", chances.kind, earlier_draws).random() * bounds[-1]
    return chances.moves[bisect(bounds, point)]
