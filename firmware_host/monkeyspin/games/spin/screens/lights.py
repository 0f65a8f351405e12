"""Spin Monkeys on the LED board: the arena in 15 rows, and under it whose turn it is.

Cars shine at full brightness, each with a white lamp in front. What lies on the floor is dim, and
brighter the more it is worth. Only what an onlooker knows is ever passed in.
"""

from monkeyspin.games.spin.rules.arena import OUTSIDE, Point, ahead_of
from monkeyspin.games.spin.rules.state import View
from monkeyspin.ui.drawing.leds import BLACK, PLAYER_COLOURS, SIDE, WHITE, Colour, LedCanvas, dimmed

ROWS = SIDE - 1

WALL: Colour = (0, 0, 45)
HEADLAMP = dimmed(WHITE, 0.6)
FLOOR: dict[str, Colour] = {
    "a": (70, 0, 0),
    "o": (95, 50, 0),
    "b": (115, 110, 0),
    "p": (0, 55, 45),
    OUTSIDE: WALL,
}


def light_arena(
    leds: LedCanvas,
    view: View,
    active: int | None = None,
    blink: bool = False,
    flash: Point | None = None,
) -> None:
    """`blink` puts the active car out for a moment, and `flash` bursts round a junction."""
    width, height = len(view.floor[0]), len(view.floor)
    focus = (active is not None and view.cars[active].at) or (width // 2, height // 2)
    left, top = _corner(focus[0], width, SIDE), _corner(focus[1], height, ROWS)

    def dot(at: Point, colour: Colour) -> None:
        if at[1] - top < ROWS:
            leds.dot(at[0] - left, at[1] - top, colour)

    leds.fill(0, 0, SIDE, ROWS, WALL)
    for y in range(max(0, top), min(height, top + ROWS)):
        for x in range(max(0, left), min(width, left + SIDE)):
            dot((x, y), FLOOR.get(view.floor[y][x], BLACK))
    for car in view.cars:
        if car.at and car.heading is not None:
            dot(ahead_of(car.at, car.heading), HEADLAMP)
    if flash:
        for diagonal in (1, 3, 5, 7):
            dot(ahead_of(flash, diagonal), WHITE)
    for seat, car in enumerate(view.cars):
        if car.at:
            dot(car.at, BLACK if blink and seat == active else PLAYER_COLOURS[car.player])
    if active is not None:
        # The seat's number, as dots to count.
        for number in range(active + 1):
            leds.dot(2 * number, ROWS, PLAYER_COLOURS[view.cars[active].player])


def light_number(leds: LedCanvas, view: View, seat: int) -> None:
    """A car's number, on the side of the board where the car is not."""
    at = view.cars[seat].at
    x = 0 if at and 2 * at[0] >= len(view.floor[0]) else SIDE - 5
    leds.fill(x, 0, 5, 7, BLACK)
    leds.text(seat + 1, x + 1, 1, PLAYER_COLOURS[view.cars[seat].player], "badge")


def _corner(focus: int, size: int, room: int) -> int:
    """A larger arena scrolls in jumps of four, so that the picture does not swim."""
    if size <= room:
        return (size - room + 1) // 2
    return max(-1, min((focus - room // 2 + 2) // 4 * 4, size + 1 - room))
