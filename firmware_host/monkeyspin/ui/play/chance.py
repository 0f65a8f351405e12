"""What chance did, for a game that has no scenes of its own."""

from monkeyspin.engine.game import CHANCE
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.screen import Scene
from monkeyspin.ui.words import common as words


class ChanceScene(Scene):
    tune = tunes.CONFIRM
    due = 1.5

    def __init__(self, context: Context, move: str) -> None:
        super().__init__(context)
        self._what = move.removeprefix(f"{CHANCE} ")

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("monkey-cheeky", 64, 24)
        canvas.say(words.AS_IS(self._what), 64, 50)
