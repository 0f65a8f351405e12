"""An angle, as a number and as eighths of a turn that can be counted."""

import math

from monkeyspin.ui.drawing import fonts
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas


def draw_pie(canvas: Canvas, angle: int, x: int, y: int, radius: int) -> None:
    """Filled clockwise from the top."""
    around = (x - radius, y - radius, x + radius, y + radius)
    canvas.pen.pieslice(around, -90, angle - 90, LIT)
    for spoke in range(45 if angle < 360 else 0, angle, 45):
        across, up = math.sin(math.radians(spoke)), math.cos(math.radians(spoke))
        canvas.pen.line((x, y, x + round(radius * across), y - round(radius * up)), DARK)
    canvas.pen.ellipse(around, outline=LIT)


def draw_degrees(canvas: Canvas, angle: int, centre_x: int, y: int) -> None:
    canvas.text(angle, centre_x - 3, y, "centre", "big")
    canvas.sprite("degree", centre_x + fonts.width(str(angle), "big") // 2, y)
