"""The end of any game: counting up, a cheer for everyone, and the crown."""

from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import GOLD, WHITE, LedCanvas, dimmed, player_colour
from monkeyspin.ui.drawing.players import draw_badge, draw_name, light_badge
from monkeyspin.ui.drawing.rows import in_a_row
from monkeyspin.ui.drawing.scores import ACROSS, places
from monkeyspin.ui.effects import Home, Rematch, TakeBack
from monkeyspin.ui.play.open_game import OpenGame
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.widgets.hold import Hold
from monkeyspin.ui.words import companions

_LONGEST_COUNT = 7.0
_MOST_BEEPS = 60
_GROUND = 46


def celebrate(context: Context, game: OpenGame[object]) -> list[Scene]:
    scores = game.table.scores
    people = [player for player in scores if player in game.table.people]
    cheers = [
        Cheer(context, game, player, scores[player])
        for player in sorted(people, key=scores.__getitem__)
    ]
    return [CountUp(context, game), *cheers]


class CountUp(Scene):
    """Everyone's column grows at the same rate, so that the winner's is the last to stop."""

    def __init__(self, context: Context, game: OpenGame[object]) -> None:
        super().__init__(context)
        self._game = game
        self._scores = game.table.scores
        self._best = max(1, *self._scores.values())
        self._beeps = min(self._best, _MOST_BEEPS)
        self._every = min(0.3, _LONGEST_COUNT / self._beeps)
        self.tune = tunes.counting(0.6, self._every, self._beeps)
        self.due = 0.6 + self._beeps * self._every + 1.2

    def _counted(self) -> list[tuple[str, int]]:
        reached = self.time.count(0.6, self._every, self._beeps) * self._best // self._beeps
        return [(player, min(score, reached)) for player, score in self._scores.items()]

    def draw(self, canvas: Canvas) -> None:
        counts = self._counted()
        for (row, x, room), (player, counted) in zip(places(len(counts)), counts, strict=True):
            badge = self._game.badge(player)
            if len(counts) > ACROSS:
                draw_badge(canvas, badge, x, 9 + 32 * row, 15)
                canvas.text(counted, x, 18 + 32 * row, "centre")
                continue
            height = (_GROUND - 19) * counted // self._best
            canvas.fill(0, _GROUND, 128, 1)
            canvas.fill(x - 2, _GROUND - height, 5, height)
            canvas.number(counted, x, _GROUND - height - 19, room - 4)
            draw_badge(canvas, badge, x, 56, 15)

    def light(self, leds: LedCanvas) -> None:
        room = 16 // len(self._scores)
        for seat, (player, counted) in enumerate(self._counted()):
            height = 1 + 15 * counted // self._best
            leds.fill(seat * room, 16 - height, room - 1, height, player_colour(player))


class Cheer(Scene):
    tune = tunes.CHEER
    due = 1.4

    def __init__(self, context: Context, game: OpenGame[object], player: str, score: int) -> None:
        super().__init__(context)
        self._badge = game.badge(player)
        self._score = score
        self.lamps = frozenset({player})

    def draw(self, canvas: Canvas) -> None:
        beat = self.time.blink(0.23)
        draw_badge(canvas, self._badge, 20, 32, 25)
        draw_name(canvas, self._badge.name, 64, 53, 100)
        canvas.centre("monkey-cheer-2" if beat else "monkey-cheer-1", 64, 27 if beat else 31)
        canvas.number(self._score, 108, 24, 38)
        draw_sparkles(canvas, beat, ((8, 8), (6, 56), (96, 10), (121, 54)))

    def light(self, leds: LedCanvas) -> None:
        light_badge(leds, self._badge, 0, 0, 15)


class Winners(Screen):
    guard = 1.0
    tune = tunes.FANFARE

    def __init__(self, context: Context, game: OpenGame[object]) -> None:
        super().__init__(context)
        table = game.table
        self._winners = [(player, game.badge(player)) for player in table.winners]
        self._score = max(table.scores.values())
        self.lamps = frozenset(table.winners)
        self._can_be_corrected = table.game.listing.is_companion
        self._correcting = False

    def turned(self, direction: int) -> Reply:
        """A companion's scores were dialled in, and may be wrong."""
        self._correcting = self._can_be_corrected and not self._correcting
        return None

    def pushed(self) -> Reply:
        if self._correcting:
            return Hold(self.context, "pencil", companions.CORRECT, TakeBack(), self)
        return Rematch()

    def back(self) -> Reply:
        return Home()

    def draw(self, canvas: Canvas) -> None:
        beat = self.time.blink(0.3)
        canvas.sprite("monkey-cheer-2" if beat else "monkey-cheer-1", 2, 18 - 3 * beat)
        canvas.sprite("crown-21", 11, 6 - 3 * beat)
        self._draw_winners(canvas)
        canvas.number(self._score, 73, 45, 48)
        draw_sparkles(canvas, beat, ((4, 6), (42, 8)))
        canvas.fill(100, 4, 1, 56)
        canvas.centre("pencil" if self._correcting else "rematch", 115, 14)
        canvas.prompt("knob-push", 107, 31)
        if self._can_be_corrected:
            canvas.sprite("knob-turn-small", 110, 52)

    def _draw_winners(self, canvas: Canvas) -> None:
        count = len(self._winners)
        if count == 1:
            canvas.centre("crown-21", 73, 7)
            draw_badge(canvas, self._winners[0][1], 73, 27, 25)
            return
        size, room = (15, 17) if count <= 3 else (9, 12)
        columns = in_a_row(min(count, 4), 73, room)
        for place, (_, badge) in enumerate(self._winners):
            x = columns[place % 4]
            y = 25 if count <= 4 else 14 + 21 * (place // 4)
            canvas.centre("crown-9", x, y - size // 2 - 6)
            draw_badge(canvas, badge, x, y, size)

    def light(self, leds: LedCanvas) -> None:
        turn = self.time.count(1.5, 1.5, 10)
        _, badge = self._winners[turn % len(self._winners)]
        leds.sprite("crown-9", 3, 0, GOLD)
        light_badge(leds, badge, 3, 7, 9)
        for number, y in enumerate(range(1, 16, 3)):
            if number % 2 == self.time.blink(0.3):
                leds.dot(0, y, dimmed(WHITE, 0.7))
                leds.dot(14, 15 - y, dimmed(WHITE, 0.7))


def draw_sparkles(canvas: Canvas, beat: bool, spots: tuple[tuple[int, int], ...]) -> None:
    for number, (x, y) in enumerate(spots):
        canvas.centre("sparkle-9" if number % 2 == beat else "sparkle-5", x, y)
