"""A battery with its charge, at any size."""

import math

from monkeyspin.ui.charge import Charge
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas

SIGN_WIDTH = 17


def draw_battery_sign(canvas: Canvas, charge: Charge, right: int, top: int) -> int:
    """As high as the other signs, with a dark edge. Returns the width that it took."""
    mark = "sign-low" if charge.low else "sign-charging" if charge.charging else None
    width = SIGN_WIDTH + 7 * bool(mark)
    canvas.fill(right - width - 1, top - 1, width + 2, 11, DARK)
    draw_battery(canvas, charge.percent, right - SIGN_WIDTH, top, SIGN_WIDTH, 9)
    if mark:
        canvas.sprite(mark, right - width, top)
    return width + 2


def draw_battery(canvas: Canvas, percent: int, x: int, y: int, width: int, height: int) -> None:
    """Its terminal is on the right. Any charge at all shows."""
    wall = max(1, height // 9)
    body = width - 2 * wall
    canvas.box(x, y, body, height, LIT)
    canvas.fill(x + wall, y + wall, body - 2 * wall, height - 2 * wall, DARK)
    canvas.fill(x + body, y + height // 3, 2 * wall, height - 2 * (height // 3))
    filled = math.ceil((body - 4 * wall) * percent / 100)
    canvas.fill(x + 2 * wall, y + 2 * wall, filled, height - 4 * wall)
