"""A bar that fills while a long game is replayed, for Continue or an undo."""

from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.effects import Home
from monkeyspin.ui.screen import Screen


class Loading(Screen):
    def __init__(self, context: Context, share: float) -> None:
        super().__init__(context, back=Home())
        self.share = share

    def draw(self, canvas: Canvas) -> None:
        if self.share < 1:
            self.time.running(frames_a_second=10)
        canvas.centre("replay", 64, 22)
        canvas.box(14, 46, 100, 10)
        canvas.fill(16, 48, round(96 * self.share), 6)
