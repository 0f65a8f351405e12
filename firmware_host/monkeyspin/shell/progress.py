"""The picture for a start that takes long. It has no words: the language is in the saves."""

from PIL.Image import Image

from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.stopwatch import Stopwatch


def progress_picture(share: float, beat: int) -> Image:
    """A monkey walks along a bar. It hops at each beat, so it moves even when the bar does not."""
    canvas, done = Canvas("en", Stopwatch()), round(88 * share)
    canvas.centre("monkey-wave", 20 + done, 25 - 3 * (beat % 2))
    canvas.box(18, 52, 92, 9)
    if done:
        canvas.fill(20, 54, done, 5)
    return canvas.image
