"""The arena in the left half of the screen: close up, or as an overview."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from monkeyspin.games.spin.rules.arena import EMPTY, OUTSIDE, START, STEPS, Floor, Point
from monkeyspin.games.spin.rules.state import View
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.sprites import sprite

_THINGS = {"a": "apple", "o": "orange", "b": "banana", "p": "peel"}


class Window(NamedTuple):
    """Which junctions are in sight, and how large."""

    left: int
    top: int
    cell: int = 9

    @property
    def cells(self) -> int:
        return 65 // self.cell

    def centre(self, at: Point) -> Point:
        middle = (self.cell - 1) // 2 - (self.cell == OVERVIEW_CELL)
        return (at[0] - self.left) * self.cell + middle, (at[1] - self.top) * self.cell + middle

    def shows(self, at: Point, margin: int = 0) -> bool:
        inside = range(margin, self.cells - margin)
        return at[0] - self.left in inside and at[1] - self.top in inside


OVERVIEW_CELL = 5


def framing(floor: Floor, path: Sequence[Point], cell: int = 9) -> Window:
    """The window that holds this path or, where it is too long, as much as it can of its end."""
    cells, wall = 65 // cell, int(cell != OVERVIEW_CELL)

    def corner(along: Sequence[int], size: int) -> int:
        if size + 2 * wall <= cells:
            return (size - cells) // 2
        centred = (min(along) + max(along) + 1 - cells + 1) // 2
        with_end = min(max(centred, along[-1] + 1 - cells), along[-1])
        return max(-wall, min(with_end, size + wall - cells))

    xs, ys = zip(*path, strict=True)
    return Window(corner(xs, len(floor[0])), corner(ys, len(floor)), cell)


def draw_floor(canvas: Canvas, floor: Floor, window: Window) -> None:
    canvas.stamp(_floor_image(floor, window), 0, 0)


def draw_cars(
    canvas: Canvas,
    view: View,
    window: Window,
    active: int | None,
    moved: Mapping[int, Point] | None = None,
) -> None:
    """Cars are numbered by seat. `moved` has the pixel positions of any that are under way."""
    for seat in sorted(range(len(view.cars)), key=lambda seat: seat == active):
        car = view.cars[seat]
        if car.at is None or not window.shows(car.at):
            continue
        x, y = (moved or {}).get(seat, window.centre(car.at))
        if window.cell == OVERVIEW_CELL:
            x, y = max(2, min(x, 61)), max(3, min(y, 60))
            canvas.fill(x - 2, y - 3, 5, 7)
            canvas.text(seat + 1, x - 1, y - 2, font="badge", ink=DARK)
            continue
        canvas.fill(x - 4, y - 4, 9, 9, DARK)
        if car.heading is not None:
            dx, dy = STEPS[car.heading]
            reach = 4 if dx and dy else 5
            canvas.fill(x + dx * reach - 1, y + dy * reach - 1, 3, 3)
        canvas.box(x - 4, y - 4, 9, 9, LIT if seat == active else DARK)
        canvas.text(seat + 1, x - 1, y - 2, font="badge", ink=DARK if seat == active else LIT)


def draw_target(canvas: Canvas, window: Window, at: Point) -> None:
    """A box round a junction."""
    x, y = window.centre(at)
    reach = window.cell // 2 + 1
    canvas.pen.rectangle((x - reach, y - reach, x + reach, y + reach), outline=LIT)


def clear_side(canvas: Canvas) -> None:
    """Trim whatever has spilt from the arena into the right half."""
    canvas.fill(64, 0, 64, 64, DARK)


@lru_cache(maxsize=4)
def _floor_image(floor: Floor, window: Window) -> Image.Image:
    image = Image.new("1", (64, 64))
    for at, name in _floor_sprites(floor, window):
        tile, (x, y) = sprite(name), window.centre(at)
        image.paste(LIT, (x - (tile.width - 1) // 2, y - (tile.height - 1) // 2), tile)
    return image


def _floor_sprites(floor: Floor, window: Window) -> Iterator[tuple[Point, str]]:
    small = window.cell == OVERVIEW_CELL
    for y in range(window.top, window.top + window.cells):
        for x in range(window.left, window.left + window.cells):
            sign = floor[y][x] if 0 <= y < len(floor) and 0 <= x < len(floor[0]) else OUTSIDE
            if sign in (EMPTY, START):
                yield (x, y), "junction"
            elif sign != OUTSIDE:
                yield (x, y), f"{_THINGS[sign]}-{4 if small else 7}"
            elif not small:
                yield (x, y), "wall-9"
