"""Everyone's wins, and then the latest results, a page each."""

from collections.abc import Sequence

from monkeyspin.engine.game import COLOURS
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import SHAPES, Badge, draw_badge
from monkeyspin.ui.listings import badge_in, name_of
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.notice import Notice
from monkeyspin.ui.words import common as words


def results_screen(context: Context, back: Screen) -> Screen:
    if not context.history.results:
        return Notice(context, "trophy", words.NO_RESULTS, back)
    return Results(context, back)


class Results(Screen):
    def __init__(self, context: Context, back: Screen) -> None:
        super().__init__(context)
        self._back = back
        self._page = 0

    def turned(self, direction: int) -> Reply:
        self._page = max(0, min(len(self.context.history.results), self._page + direction))
        return None

    def pushed(self) -> Reply:
        return self._back

    def back(self) -> Reply:
        return self._back

    def draw(self, canvas: Canvas) -> None:
        results = self.context.history.results
        if self._page:
            result = results[self._page - 1]
            players = list(result.scores)
            canvas.say(name_of(result.game), 64, 0)
            columns = [
                (badge_in(result.game, players, player), score, player in result.winners)
                for player, score in result.scores.items()
            ]
        else:
            wins = self.context.history.wins
            most = max([1, *wins.values()])  # Only bots may have won so far.
            canvas.say(words.WINS, 64, 0)
            columns = [
                (SHAPES.get(colour, seat), wins[colour], wins[colour] == most)
                for seat, colour in enumerate(COLOURS, 1)
                if wins[colour] or colour in SHAPES
            ]
        _draw_columns(canvas, columns)
        if self._page:
            canvas.sprite("chevron-left", 0, 2)
        if self._page < len(results):
            canvas.prompt("knob-turn-small", 116, 1)


def _draw_columns(canvas: Canvas, columns: Sequence[tuple[Badge, int, bool]]) -> None:
    room = 128 // len(columns)
    for place, (badge, number, crowned) in enumerate(columns):
        x = room * place + room // 2
        if crowned:
            canvas.centre("crown-9", x, 20)
        draw_badge(canvas, badge, x, 33, 15 if room > 18 else 9)
        canvas.number(number, x, 46, room - 1)
