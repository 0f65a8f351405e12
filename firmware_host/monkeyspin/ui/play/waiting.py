"""The screen while every player who may move is choosing somewhere else."""

from collections.abc import Sequence

from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import WIDTH, Canvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.effects import ToTable
from monkeyspin.ui.play.phones import PhonesMenu, room_of
from monkeyspin.ui.screen import GoBack, Reply, Screen
from monkeyspin.ui.words import common as words


class Waiting(Screen):
    def __init__(self, context: Context, badges: Sequence[Badge]) -> None:
        super().__init__(context)
        self._badges = badges

    def pushed(self) -> Reply:
        # GoBack pauses, so that the others' moves do not close the menu.
        return (GoBack(), PhonesMenu(self.context, ToTable())) if self.context.room else None

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.STILL_CHOOSING, 64, 4)
        room = min(32, WIDTH // len(self._badges))
        for place, badge in enumerate(self._badges):
            x = 64 + room * (2 * place + 1 - len(self._badges)) // 2
            draw_badge(canvas, badge, x, 30, 25 if room > 26 else 15)
            guest = room_of(self.context).guest_in(badge.colour)
            if guest and not guest.here:
                canvas.centre("cross-7", x, 48 if room > 26 else 44)
                canvas.prompt("knob-push-small", 116, 53)
