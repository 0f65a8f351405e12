"""The screen while every player who may move is choosing somewhere else."""

from collections.abc import Sequence

from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import WIDTH, Canvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.screen import Screen
from monkeyspin.ui.words import common as words


class Waiting(Screen):
    def __init__(self, context: Context, badges: Sequence[Badge]) -> None:
        super().__init__(context)
        self._badges = badges

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.STILL_CHOOSING, 64, 4)
        room = min(32, WIDTH // len(self._badges))
        for place, badge in enumerate(self._badges):
            x = 64 + room * (2 * place + 1 - len(self._badges)) // 2
            draw_badge(canvas, badge, x, 38, 25 if room > 26 else 15)
