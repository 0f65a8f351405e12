"""Waiting for a bot, at a pace that a child can follow."""

from monkeyspin.table.table import BotRequest
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.effects import Ask, Play
from monkeyspin.ui.screen import NO_PAUSE, Reply, Screen


class BotTurn(Screen):
    pause = 0.7

    def __init__(self, context: Context, question: BotRequest, badge: Badge) -> None:
        super().__init__(context)
        self._question = question
        self._badge = badge
        self._move = ""

    def opened(self) -> Reply:
        return Ask(self._question)

    def answered(self, move: str) -> Reply:
        self._move = move
        self.due = NO_PAUSE if self.context.instant else self.pause / self.context.speed
        return None

    def timed_out(self) -> Reply:
        return self.play(self._move)

    def play(self, move: str) -> Reply:
        return Play(move, by_person=False)

    def draw(self, canvas: Canvas) -> None:
        draw_badge(canvas, self._badge, 42, 32, 25)
        canvas.centre("robot-15", 70, 32)
        for dot in range(self.time.count(0.15, 0.15, 3)):
            canvas.fill(83 + 6 * dot, 36, 3, 3)
