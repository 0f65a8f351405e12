"""Telling the whole table of something that could give one player an edge."""

from monkeyspin.table.view import FairPlayNotice
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import Badge, draw_badge, light_badge
from monkeyspin.ui.screen import Scene
from monkeyspin.ui.words import common as words


class Announcement(Scene):
    tune = tunes.MISCHIEF
    can_be_hurried = False

    def __init__(self, context: Context, notice: FairPlayNotice, badge: Badge) -> None:
        super().__init__(context)
        self.notice, self._badge = notice, badge
        self.due = 2.0 * context.speed

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("warning", 22, 20)
        canvas.centre("undo" if self.notice.kind == "undo" else "seats", 64, 20)
        draw_badge(canvas, self._badge, 106, 20, 25)
        canvas.say(words.ANNOUNCEMENTS[self.notice.kind], 64, 41)

    def light(self, leds: LedCanvas) -> None:
        if not self.time.blink(0.25):
            light_badge(leds, self._badge, 0, 0, 15)
