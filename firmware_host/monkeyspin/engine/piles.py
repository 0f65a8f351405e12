"""A pile of cards in no order: how many it holds of each kind, in the order of the rules' deck.

A move then costs the same whether the deck has ten cards or ten thousand.
"""

from collections.abc import Sequence
from itertools import compress
from operator import add
from typing import TypeVar

from monkeyspin.engine.game import Chances

Pile = tuple[int, ...]

_Item = TypeVar("_Item")


def changed(pile: Pile, kind: int, by: int) -> Pile:
    counts = list(pile)
    counts[kind] += by
    return tuple(counts)


def merged(pile: Pile, other: Pile) -> Pile:
    return tuple(map(add, pile, other))


def spread(pile: Pile, kinds: Sequence[_Item]) -> tuple[_Item, ...]:
    """The pile's cards, one by one."""
    return tuple(card for card, count in zip(kinds, pile, strict=True) for _ in range(count))


def draw_from(pile: Pile, moves: Sequence[str], kind: str) -> Chances:
    """The chances of drawing each kind that the pile holds. `moves` has a move for every kind."""
    return Chances(kind, tuple(compress(moves, pile)), tuple(filter(None, pile)))


def replaced(items: tuple[_Item, ...], seat: int, item: _Item) -> tuple[_Item, ...]:
    """One thing for each seat, with one seat's exchanged."""
    exchanged = list(items)
    exchanged[seat] = item
    return tuple(exchanged)
