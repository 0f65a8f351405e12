"""What happens after a decision: the spin, and its result filling the screen."""

import math
from collections.abc import Callable, Collection, Sequence

from monkeyspin.games.cheeky.screens import lights, sounds, wheel
from monkeyspin.games.cheeky.screens.arrow import SLOWING_SECONDS, Landing, Throw
from monkeyspin.games.cheeky.screens.pictures import draw_bananas, draw_count
from monkeyspin.games.cheeky.screens.view import View
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, Canvas
from monkeyspin.ui.drawing.leds import GOLD, PLAYER_COLOURS, LedCanvas
from monkeyspin.ui.drawing.players import SHAPES
from monkeyspin.ui.drawing.stopwatch import between
from monkeyspin.ui.play.endings import draw_sparkles
from monkeyspin.ui.screen import Scene

WHEEL_FRAMES_A_SECOND = 60


class TableScene(Scene):
    """A scene of one player's turn."""

    def __init__(self, context: Context, player: str) -> None:
        super().__init__(context)
        self.player = player
        self.lamps = frozenset({player})


class FreeSpin(TableScene):
    signs_at = wheel.SIGNS_AT

    def __init__(self, context: Context, view: View, bots: Collection[str], throw: Throw) -> None:
        super().__init__(context, view.player)
        self.view, self.bots, self.throw = view, bots, throw

    def angle(self) -> float:
        return self.throw.angle(self.time.running(WHEEL_FRAMES_A_SECOND))

    def draw(self, canvas: Canvas) -> None:
        wheel.draw_corners(canvas, self.view, self.bots)
        wheel.draw_wheel(canvas, self.view.rules.spinner, self.angle())

    def light(self, leds: LedCanvas) -> None:
        lights.light_table(leds, self.view, self.angle())


class SlowingDown(FreeSpin):
    due = SLOWING_SECONDS + 0.6

    def __init__(
        self, context: Context, view: View, bots: Collection[str], landing: Landing
    ) -> None:
        super().__init__(context, view, bots, landing.throw)
        self.landing = landing
        self.tune = tunes.ticks(landing.crossings(view.rules.spinner))

    def taking_over(self, spin: FreeSpin) -> "SlowingDown":
        """The same stop, reached from where a free spin has got to."""
        throw = Throw(spin.angle(), spin.throw.flick)
        return SlowingDown(self.context, self.view, self.bots, Landing(throw, self.landing.rest))

    def angle(self) -> float:
        return self.landing.angle(self.time.progress(0, SLOWING_SECONDS, WHEEL_FRAMES_A_SECOND))

    def draw(self, canvas: Canvas) -> None:
        lit = self.landing.rest.slice if self.time.past(SLOWING_SECONDS) else None
        wheel.draw_corners(canvas, self.view, self.bots)
        wheel.draw_wheel(canvas, self.view.rules.spinner, self.angle(), lit)


class FirstCards(Scene):
    """Each player's first card turns up at their corner."""

    _EVERY = 0.6

    def __init__(self, context: Context, cards: Sequence[tuple[str, int]]) -> None:
        super().__init__(context)
        self._cards = cards
        self.tune = tunes.counting(self._EVERY, self._EVERY, len(cards))
        self.due = self._EVERY * len(cards) + 1.2

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("card-back", 64, 32)
        dealt = self.time.count(self._EVERY, self._EVERY, len(self._cards))
        for seat, (player, card) in enumerate(self._cards):
            x, y = wheel.CORNERS[player]
            x = 82 if x else 0
            canvas.box(x, y, 46, 30)
            canvas.centre(f"{SHAPES[player]}-15", x + 10, y + 15)
            if seat < dealt:
                draw_bananas(canvas, card, x + 31, y + 15, across=3)


class CardReveal(TableScene):
    """The card turns over, and its bananas appear one by one with a beep each."""

    _TURNED, _FIRST, _EVERY, _PICTURED = 0.4, 0.7, 0.35, 6

    def __init__(self, context: Context, player: str, card: int) -> None:
        super().__init__(context, player)
        self._card = card
        self._beeps = min(card, self._PICTURED)
        self.tune = tunes.counting(self._FIRST, self._EVERY, self._beeps) if card else tunes.SHRUG
        self.due = self._FIRST + self._beeps * self._EVERY + 0.7

    def _counted(self) -> int:
        beeps = self.time.count(self._FIRST, self._EVERY, self._beeps)
        return self._card if beeps == self._beeps else beeps

    def draw(self, canvas: Canvas) -> None:
        if (turning := self.time.progress(0, self._TURNED)) < 1:
            width = between(26, 128, turning)
            height = between(34, 64, turning)
            canvas.box(64 - width // 2, 32 - height // 2, width, height)
            canvas.centre("monkey-small", 64, 32)
            return
        counted = self._counted()
        canvas.box(0, 0, 128, 64)
        if self._card:
            canvas.centre("monkey-wow" if counted >= 6 else "monkey-hanging", 24, 32)
        else:
            canvas.centre("monkey-oops", 24, 32)
        rows = 1 if self._beeps <= 3 else 2
        for banana in range(min(counted, self._PICTURED)):
            canvas.sprite("banana-16", 46 + 18 * (banana % 3), 33 - 10 * rows + 21 * (banana // 3))
        if counted or not self._card:
            canvas.number(counted, 113 if self._card else 80, 24, 24)

    def light(self, leds: LedCanvas) -> None:
        counted = self._counted()
        if not self.time.past(self._FIRST):
            lights.light_section(leds, "banana")
        else:
            leds.sprite("banana-7", 0, 4, GOLD)
            wide, colour = counted >= 10, PLAYER_COLOURS[self.player]
            leds.text(counted, 9, 5 if wide else 2, colour, "badge" if wide else "text")


class Splash(TableScene):
    """What was held falls in the pool."""

    due = 2.4

    def __init__(self, context: Context, player: str, cards: int, lost: int, pool: int) -> None:
        super().__init__(context, player)
        self._cards, self._lost, self._pool = cards, lost, pool
        self.tune = sounds.SPLASH if cards else tunes.SHRUG

    def draw(self, canvas: Canvas) -> None:
        falling = self.time.progress(0.5, 0.6)
        canvas.centre("monkey-oops" if self._cards else "monkey-happy", 18, 20)
        canvas.centre(f"{SHAPES[self.player]}-15", 18, 50)
        canvas.centre("pool-big", 68, 54)
        if not self._cards:
            canvas.centre("section-pool-24", 68, 26)
        elif falling < 1:
            _draw_small_card(canvas, self._lost, 68, between(13, 44, falling))
        elif self.time.blink(0.2) or self.time.past(1.9):
            canvas.overlay("splash", 52, 28)
        else:
            canvas.overlay("splash", 52, 31)
        canvas.number(self._pool + (self._lost if falling == 1 else 0), 114, 45)

    def light(self, leds: LedCanvas) -> None:
        lights.light_section(leds, "pool")


class Fanfare(TableScene):
    """A section of the spinner, large."""

    due = 1.2

    def __init__(self, context: Context, player: str, section: str) -> None:
        super().__init__(context, player)
        self._section = section
        self.tune = tunes.MISCHIEF if section == "cheeky" else sounds.JACKPOT

    def draw(self, canvas: Canvas) -> None:
        beat = self.time.blink(0.2)
        canvas.centre("monkey-cheeky-big" if self._section == "cheeky" else "question-big", 64, 32)
        draw_sparkles(canvas, beat, ((20, 12), (108, 10), (110, 52), (18, 52)))

    def light(self, leds: LedCanvas) -> None:
        lights.light_section(leds, self._section)


class NothingThere(TableScene):
    """An empty pool, bare trees, or a theft that was declined."""

    due = 1.5
    tune = tunes.SHRUG

    def __init__(self, context: Context, player: str, place: str) -> None:
        super().__init__(context, player)
        self._place = place

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("monkey-happy", 24, 32)
        canvas.centre(self._place, 88, 44)
        canvas.number(0, 88, 8)


class Haul(TableScene):
    """Bananas fly from somewhere to a player's tree, and the score goes up."""

    due = 1.9
    tune = sounds.HANG

    def __init__(
        self,
        context: Context,
        player: str,
        bananas: int,
        score: int,
        source: str | None,
        light: Callable[[LedCanvas], None],
    ) -> None:
        """`score` is from before they arrive. `source` is the sprite of where they were."""
        super().__init__(context, player)
        self._bananas, self._score, self._source, self._light = bananas, score, source, light

    def draw(self, canvas: Canvas) -> None:
        flying = self.time.progress(0.4, 0.6)
        if self._source:
            canvas.centre(self._source, 28, 51)
        canvas.sprite("tree-big", 54, 9)
        canvas.centre(f"{SHAPES[self.player]}-15", 112, 18)
        canvas.number(self._score + (self._bananas if flying == 1 else 0), 112, 32, 30)
        if flying < 1:
            hop = round(8 * math.sin(flying * math.pi))
            _draw_small_card(canvas, self._bananas, between(24, 74, flying), 22 - hop)
        else:
            canvas.text(f"+{self._bananas}", 26, 12, "centre", "big")

    def light(self, leds: LedCanvas) -> None:
        self._light(leds)


def _draw_small_card(canvas: Canvas, bananas: int, x: int, y: int) -> None:
    canvas.fill(x - 16, y - 13, 33, 27, DARK)
    canvas.box(x - 15, y - 12, 31, 25)
    if bananas <= 6:
        draw_bananas(canvas, bananas, x + 1, y + 1, across=3)
    else:
        draw_count(canvas, "banana-7", bananas, x - 11, y - 5)
