"""Pictures that several of the screens share."""

from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.sprites import sprite


def draw_bananas(canvas: Canvas, count: int, x: int, y: int, across: int, size: int = 7) -> None:
    """Up to two rows of bananas to count, centred on x and y; for none or too many, a number."""
    if not 0 < count <= 2 * across:
        canvas.number(count, x, y - 8, 8 * across)
        return
    rows = [count] if count <= across else [(count + 1) // 2, count // 2]
    for row, in_row in enumerate(rows):
        for place in range(in_row):
            left, top = x - (size + 1) * in_row // 2, y - (size + 1) * len(rows) // 2
            canvas.sprite(f"banana-{size}", left + (size + 1) * place, top + (size + 2) * row)


def draw_stack(canvas: Canvas, x: int, y: int, cards: int, bananas: int) -> None:
    """Cards on top of each other, 53x50 in all, with their bananas as pictures and as a number."""
    behind = min(cards - 1, 2)
    for depth in range(behind, -1, -1):
        canvas.box(x + 2 * depth, y + 2 * (behind - depth), 53 - 2 * behind, 50 - 2 * behind)
    centre = x + 26 - behind
    if 0 < bananas <= 6:
        draw_bananas(canvas, bananas, centre + 1, y + 15 + behind, across=3, size=11)
    elif 0 < bananas <= 10:
        draw_bananas(canvas, bananas, centre, y + 14 + behind, across=5)
    else:
        canvas.centre("banana-16" if bananas else "monkey-small", centre, y + 15 + behind)
    canvas.number(bananas, centre, y + 29, 44)


def draw_count(canvas: Canvas, picture: str, count: int, x: int, y: int) -> None:
    """A small picture with a number after it, in a line of text."""
    width = sprite(picture).width
    canvas.centre(picture, x + width // 2, y + 5)
    canvas.text(count, x + width + 2, y)
