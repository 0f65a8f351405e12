"""What the players enter: how many cards lie face up, the angles that break ties, and the fruit."""

from collections.abc import Sequence
from functools import partial

from monkeyspin.games.spin.companion.rules.state import MOST_CARDS, MOST_FRUIT, State, points
from monkeyspin.games.spin.companion.screens import words
from monkeyspin.games.spin.companion.screens.pictures import draw_degrees, draw_pie
from monkeyspin.games.spin.rules.arena import FRUIT
from monkeyspin.table.saved import Played
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.effects import Chirp, Play, PlayTogether
from monkeyspin.ui.play.sheet import Form, Sheet, as_one_entry, badges, draw_columns
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Item, draw_footer
from monkeyspin.ui.words import companions

_CARDS_PICTURED = 8


class CountCards(Sheet):
    """Each car is expected to have one more card than last round, and most often has."""

    def __init__(self, context: Context, view: State) -> None:
        super().__init__(context, _cards_form(view, range(len(view.players))), self._enter)
        self._players = view.players

    def tapped(self, pad: str) -> Reply:
        return self._enter(self.values)

    def _enter(self, counts: Sequence[int]) -> Reply:
        """Undo takes back only the `order`, and so returns here with the numbers as they were."""
        entries = zip(self._players, counts, self.form.values, strict=True)
        changes = [f"{player} cards {n}" for player, n, expected in entries if n != expected]
        order = Played(f"{self._players[0]} order", by_person=True)
        return PlayTogether([*map(Played, changes), order])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.say(words.PAD_CONFIRMS, 64, 53)


class AngleDial(Screen):
    """A pad leaves the ties to players who can see for themselves who goes first."""

    guard = 0.3
    signs_at = (119, 12)

    def __init__(
        self, context: Context, view: State, seat: int, depth: int, back: Reply = None
    ) -> None:
        super().__init__(context)
        self.seat, self.depth, self._back = seat, depth, back
        self._player, self._row = view.players[seat], view.rows[seat]
        self._skip = None if back else Play(f"{view.players[0]} skip")
        self.angle = self._row[depth] or 180

    def turned(self, direction: int) -> Reply:
        self.angle = (self.angle + 45 * direction) % 360 or 360
        return Chirp(tunes.CLICK)

    def pushed(self) -> Reply:
        return Play(f"{self._player} angle {self.depth + 1} {self.angle}")

    def tapped(self, pad: str) -> Reply:
        return self._skip

    def back(self) -> Reply:
        return self._back or super().back()

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.TIE_OLDER(self.depth) if self.depth else words.TIE_NEWEST, 64, 0)
        draw_badge(canvas, self.seat + 1, 14, 31, 25)
        canvas.box(33, 13, 90, 37)
        draw_pie(canvas, self.angle, 52, 31, 14)
        draw_degrees(canvas, self.angle, 95, 17)
        self._draw_row(canvas)
        draw_footer(canvas, words.PAD_SKIPS if self._skip else None)

    def _draw_row(self, canvas: Canvas) -> None:
        """The face-up cards, the newest on the right, with the one in question lit."""
        shown = min(len(self._row), _CARDS_PICTURED)
        for depth in range(shown):
            x = 89 + 3 * shown - 6 * depth
            canvas.pen.rectangle((x, 38, x + 4, 45), LIT if depth == self.depth else DARK, LIT)


class CountFruit(Sheet):
    signs_at = (119, 0)

    def __init__(self, context: Context, view: State, seat: int, back: Reply = None) -> None:
        headings = [partial(_draw_fruit, kind) for kind in FRUIT]
        counts = [count or 0 for count in view.fruit[seat]]
        form = Form(words.COUNT_FRUIT, headings, counts, range(MOST_FRUIT + 1))
        super().__init__(context, form, self._enter, back)
        self.seat, self._player = seat, view.players[seat]

    def _enter(self, counts: Sequence[int]) -> Reply:
        entries = zip(FRUIT, counts, strict=True)
        return as_one_entry([f"{self._player} fruit {kind} {n}" for kind, n in entries])

    def draw(self, canvas: Canvas) -> None:
        canvas.say(self.form.title, 64, 0)
        draw_badge(canvas, self.seat + 1, 14, 31, 25)
        draw_columns(canvas, self.form.headings, self.values, self.place, left=32)
        draw_footer(canvas, words.POINTS(points(self.values)))


def entered(context: Context, view: State, back: Screen) -> list[Item]:
    """All that this round's order rests on, car by car."""
    items = []
    for seat, (player, row) in enumerate(zip(view.players, view.rows, strict=True)):
        recount = partial(
            Sheet, context, _cards_form(view, [seat]), partial(_recount, player), back
        )
        picture = partial(_draw_entry, seat, f"\N{MULTIPLICATION SIGN} {len(row)}")
        items.append(Item(picture, words.FACE_UP, recount, companions.CORRECT))
        items += [
            Item(
                partial(_draw_entry, seat, f"{angle}°"),
                words.OLDER_CARD(depth) if depth else words.NEWEST_CARD,
                partial(AngleDial, context, view, seat, depth, back),
                companions.CORRECT,
            )
            for depth, angle in enumerate(row)
            if angle
        ]
    return items


def _cards_form(view: State, seats: Sequence[int]) -> Form:
    return Form(
        words.CARDS_FACE_UP(view.round),
        badges([seat + 1 for seat in seats]),
        [len(view.rows[seat]) for seat in seats],
        range(1, MOST_CARDS + 1),
    )


def _recount(player: str, counts: Sequence[int]) -> Reply:
    return Play(f"{player} cards {counts[0]}")


def _draw_fruit(kind: str, canvas: Canvas, x: int, y: int) -> None:
    canvas.centre(f"{kind}-16", x, y)


def _draw_entry(seat: int, value: str, canvas: Canvas, x: int, y: int) -> None:
    draw_badge(canvas, seat + 1, x, y - 8, 15)
    canvas.text(value, x + 1, y + 3, "centre")
