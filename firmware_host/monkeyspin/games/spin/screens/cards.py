"""Small pictures of cards, and of what they gain and cost."""

from collections.abc import Sequence

from monkeyspin.games.spin.rules.arena import STEPS, Heading
from monkeyspin.ui.drawing import fonts
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.sprites import sprite

CARD_SIDE = 15


def draw_card(
    canvas: Canvas, x: int, y: int, heading: Heading, special: bool = False, lit: bool = False
) -> None:
    """A card as its player thinks of it: the way that the car will go, and not an angle."""
    canvas.box(x, y, CARD_SIDE, CARD_SIDE, LIT if lit else DARK)
    arrow = sprite("card-arrow-ne" if heading % 2 else "card-arrow-n").rotate(-90 * (heading // 2))
    canvas.stamp(arrow, x + 3, y + 3, DARK if lit else LIT)
    if special:
        # At the arrow's tail, so that its point stays in sight.
        dx, dy = STEPS[heading]
        left, top = x + (-1 if dx > 0 else 9), y + (-1 if dy > 0 else 9)
        canvas.fill(left, top, 7, 7, DARK)
        canvas.sprite("sparkle-5", left + 1, top + 1)


def draw_steps(canvas: Canvas, x: int, y: int, room: int, count: int, taken: int = 0) -> None:
    """One little card for each step, hollow once it is taken, or a number if they do not fit."""
    if 6 * count - 1 > room:
        canvas.fill(x, y, 5, 7)
        canvas.text(count - taken, x + 7, y - 2)
        return
    for step in range(count):
        left = x + 6 * step
        canvas.pen.rectangle((left, y, left + 4, y + 6), DARK if step < taken else LIT, LIT)


def draw_cost(canvas: Canvas, x: int, y: int, cards: int) -> None:
    """Cards that are lost, 9 px high. Each is crossed out: a bare number would pass for points."""
    if cards > 3:
        canvas.text(cards, x + 9, y - 1)
    for card in range(cards if cards <= 3 else 1):
        canvas.sprite("card-lost", x + 8 * card, y)


def draw_haul(canvas: Canvas, x: int, y: int, fruit: Sequence[str], points: int) -> None:
    """From x to the screen's edge: as much of the fruit as fits, and the points."""
    gain = f"{points:+}"
    canvas.text(gain, 128, y, "right")
    for place, kind in enumerate(fruit[: (126 - x - fonts.width(gain)) // 8]):
        canvas.sprite(f"{kind}-7", x + 8 * place, y + 2)
