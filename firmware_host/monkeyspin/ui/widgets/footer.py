"""The bottom line of a screen, which says what the knob does there."""

from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.words.phrase import Phrase


def draw_footer(canvas: Canvas, label: Phrase | None = None, can_turn: bool = True) -> None:
    if can_turn:
        canvas.sprite("knob-turn-small", 0, 53)
    if label:
        canvas.say(label, 64, 53)
    prompt_push(canvas)


def prompt_push(canvas: Canvas) -> None:
    canvas.prompt("knob-push-small", 116, 53)
