"""The grid of junctions, the eight headings, and what can lie on the floor."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import mul

from monkeyspin.engine.checks import RuleError, texts
from monkeyspin.errors import quoted

Point = tuple[int, int]
"""x grows to the right and y downwards, both from 0."""

Floor = tuple[str, ...]
"""The arena's rows as they are now, without the cars."""

Heading = int
"""Eighths of a turn, clockwise from north."""

HEADINGS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

OUTSIDE, EMPTY, START, PEEL = "#.Sp"
FRUIT = ("apple", "orange", "banana")
FRUIT_SIGNS = "aob"
THINGS = {**dict(zip(FRUIT_SIGNS, FRUIT, strict=True)), PEEL: "peel"}
"""The name of all that can lie on the floor, by its sign."""
POINTS = (1, 2, 5)
WORTH = dict(zip(FRUIT, POINTS, strict=True))
BANANA = FRUIT.index("banana")

MAX_SIDE = 32


@dataclass(frozen=True)
class Arena:
    rows: Floor

    @cached_property
    def junctions(self) -> frozenset[Point]:
        return frozenset(find(self.rows, EMPTY + START + PEEL + FRUIT_SIGNS))

    @cached_property
    def starts(self) -> tuple[Point, ...]:
        return tuple(find(self.rows, START))


def ahead_of(at: Point, heading: Heading) -> Point:
    dx, dy = STEPS[heading]
    return at[0] + dx, at[1] + dy


def turned(heading: Heading, degrees: int) -> Heading:
    """All turning is clockwise."""
    return (heading + degrees // 45) % 8


def find(floor: Floor, signs: str) -> list[Point]:
    """The junctions that show any of these signs, row by row."""
    return [(x, y) for y, row in enumerate(floor) for x, sign in enumerate(row) if sign in signs]


def with_sign(floor: Floor, at: Point, sign: str) -> Floor:
    x, y = at
    return (*floor[:y], floor[y][:x] + sign + floor[y][x + 1 :], *floor[y + 1 :])


def points_for(counts: Iterable[int]) -> int:
    """For this many apples, oranges and bananas."""
    return sum(map(mul, POINTS, counts))


def fruit_on(floor: Floor) -> tuple[int, ...]:
    """How many apples, oranges and bananas lie on the floor."""
    return tuple(map("".join(floor).count, FRUIT_SIGNS))


def read_arena(value: object) -> Arena:
    lines = value.splitlines() if isinstance(value, str) else value
    rows = [row.replace("s", START) for row in texts("arena", lines, '["S.a", "o.S"]') if row]
    if not rows:
        raise RuleError("arena", "it has no rows")
    width = max(map(len, rows))
    if width > MAX_SIDE or len(rows) > MAX_SIDE:
        raise RuleError("arena", f"it is {width}x{len(rows)}; the limit is {MAX_SIDE}x{MAX_SIDE}")
    for number, row in enumerate(rows, 1):
        _check_row(number, row, len(rows[0]))
    arena = Arena(tuple(rows))
    _check_connected(arena)
    return arena


def _check_row(number: int, row: str, width: int) -> None:
    for sign in row:
        if sign not in OUTSIDE + EMPTY + START + PEEL + FRUIT_SIGNS:
            raise RuleError(
                "arena", f"row {number} has an unknown sign {quoted(sign)}; use # . S a o b p"
            )
    if len(row) != width:
        raise RuleError(
            "arena",
            f"it is ragged: row {number} is {len(row)} wide and row 1 is {width}; "
            "fill the short rows with #",
        )


def _check_connected(arena: Arena) -> None:
    if not arena.junctions:
        return
    first = min(arena.junctions)
    unreached, frontier = set(arena.junctions) - {first}, [first]
    while frontier:
        at = frontier.pop()
        neighbours = {ahead_of(at, heading) for heading in range(8)} & unreached
        unreached -= neighbours
        frontier.extend(neighbours)
    if unreached:
        raise RuleError(
            "arena",
            f"it is disconnected: junction {min(unreached)} cannot be reached from {first}; "
            "join the parts, or fill one with #",
        )
