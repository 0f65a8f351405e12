"""How a player is shown without colour: by their pad's shape, or by their seat's number."""

from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas

SHAPES = {"red": "heart", "blue": "square", "yellow": "star", "green": "triangle"}
PADS = tuple(SHAPES)

Badge = str | int
"""A shape's name, or a seat's number."""


def draw_badge(canvas: Canvas, badge: Badge, x: int, y: int, size: int) -> None:
    """A badge of 9, 15 or 25 px, centred on x and y."""
    if isinstance(badge, str):
        canvas.centre(f"{badge}-{size}", x, y)
        return
    radius = max(5, size // 2)
    canvas.pen.ellipse((x - radius, y - radius, x + radius, y + radius), LIT)
    if size == 25:
        canvas.text(badge, x, y - 8, "centre", "big", DARK)
    else:
        canvas.text(badge, x, y - 5, "centre", ink=DARK)


def draw_pad(canvas: Canvas, colour: str, x: int, y: int, pressed: bool = False) -> None:
    """A pad as it looks on the box, 25 px across, centred on x and y."""
    canvas.disc(x, y, 12, LIT if pressed else DARK)
    canvas.centre(f"{SHAPES[colour]}-15", x, y, DARK if pressed else LIT)
