"""What happens after a decision: the spin, and the card that it turns over."""

from collections.abc import Mapping, Sequence

from monkeyspin.games.cheeky.screens import lights, wheel, words
from monkeyspin.games.cheeky.screens.arrow import Landing, Rest, Throw
from monkeyspin.games.cheeky.screens.pictures import (
    MOST_PICTURED,
    corner,
    draw_card,
    from_the_edge,
    strike_out,
)
from monkeyspin.games.cheeky.screens.table import draw_table
from monkeyspin.games.cheeky.screens.view import Badges, View
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import GOLD, PLAYER_COLOURS, LedCanvas
from monkeyspin.ui.drawing.players import ROBOT, Badge, draw_badge, draw_name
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

    def __init__(self, context: Context, view: View, badges: Badges, throw: Throw) -> None:
        super().__init__(context, view.player)
        self.view, self.badges, self.throw = view, badges, throw

    def angle(self) -> float:
        return self.throw.angle(self.time.running(WHEEL_FRAMES_A_SECOND))

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self.view, self.badges, self.angle())

    def light(self, leds: LedCanvas) -> None:
        if self.badges[self.player].face == ROBOT:  # Its spins are so brief that they would flash.
            lights.light_table(leds, self.view, self.badges)
        else:
            lights.light_wheel(leds, self.view.rules.spinner, self.angle())

    def cue(self) -> Mapping[str, object]:
        speed = self.throw.flick.direction * self.throw.speed
        return {"arrow": "free", "angle": self.throw.start, "speed": speed}


class SlowingDown(FreeSpin):
    def __init__(
        self, context: Context, view: View, badges: Badges, landing: Landing, at_rest: float
    ) -> None:
        """`at_rest` is the seconds for which the section is then lit."""
        super().__init__(context, view, badges, landing.throw)
        self.landing = landing
        self.due = landing.seconds + at_rest
        self.tune = tunes.ticks(landing.crossings(view.rules.spinner))

    def take_over(self, spin: FreeSpin) -> None:
        """Reach the same stop from where a free spin has got to."""
        self.throw = Throw(spin.angle(), spin.throw.flick)
        self.landing = Landing(self.throw, self.landing.rest, self.landing.seconds)
        self.tune = tunes.ticks(self.landing.crossings(self.view.rules.spinner))

    def angle(self) -> float:
        progress = self.time.progress(0, self.landing.seconds, WHEEL_FRAMES_A_SECOND)
        return self.landing.angle(progress)

    def draw(self, canvas: Canvas) -> None:
        lit = self.landing.rest.slice if self.time.past(self.landing.seconds) else None
        draw_table(canvas, self.view, self.badges, self.angle(), lit)

    def cue(self) -> Mapping[str, object]:
        return {
            "arrow": "landing",
            "angle": self.throw.start,
            "distance": self.throw.flick.direction * self.landing.distance,
            "braking": self.landing.braking,
            "share": self.landing.seconds / self.due,
        }


class FirstCards(Scene):
    """Each player's first card turns up at their corner, and the board shows their colours."""

    _EVERY = 0.45

    def __init__(self, context: Context, badges: Badges, cards: Sequence[int]) -> None:
        super().__init__(context)
        self._badges, self._cards = badges, cards
        self.event_index, self.event_count = 0, len(cards)
        self.tune = tunes.counting(self._EVERY, self._EVERY, len(cards))
        self.due = self._EVERY * len(cards) + 1.2

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("card-back", 64, 32)
        dealt = self.time.count(self._EVERY, self._EVERY, len(self._cards))
        for seat, (player, badge) in enumerate(self._badges.items()):
            y = corner(player, 0, 29)[1] + 14
            draw_badge(canvas, badge, from_the_edge(player, 12), y, 25)
            if seat < dealt:
                draw_card(canvas, self._cards[seat], from_the_edge(player, 37), y, upright=True)

    def light(self, leds: LedCanvas) -> None:
        lights.light_key(leds, self._badges)


class CardReveal(TableScene):
    """The card turns over, and its bananas appear one by one with a beep each."""

    _TURNED, _EVERY, _ADMIRED = 0.25, 0.22, 0.5

    def __init__(self, context: Context, badge: Badge, card: int) -> None:
        super().__init__(context, badge.colour)
        self._badge, self.card = badge, card
        self._beeps = min(card, MOST_PICTURED)
        self.tune = tunes.counting(self._TURNED, self._EVERY, self._beeps) if card else tunes.SHRUG
        self.due = self._TURNED + max(1, self._beeps) * self._EVERY + self._ADMIRED

    def _counted(self) -> int:
        beeps = self.time.count(self._TURNED, self._EVERY, self._beeps)
        return self.card if beeps == self._beeps else beeps

    def draw(self, canvas: Canvas) -> None:
        draw_badge(canvas, self._badge, 14, 28, 25)
        turning = self.time.progress(0, self._TURNED)
        width, height = between(26, 96, turning), between(34, 64, turning)
        canvas.box(80 - width // 2, 32 - height // 2, width, height)
        draw_name(canvas, self._badge.name, 15, 44, 30)
        if turning < 1:
            canvas.centre("monkey-small", 80, 32)
            return
        counted = self._counted()
        rows = 1 if self._beeps <= 3 else 2
        for banana in range(min(counted, MOST_PICTURED)):
            canvas.sprite("banana-16", 39 + 19 * (banana % 3), 34 - 10 * rows + 21 * (banana // 3))
        if not self.card:
            canvas.centre("section-banana-24", 66, 32)
            strike_out(canvas, 66, 32, 13)
        canvas.number(counted, 111, 24, 26)

    def light(self, leds: LedCanvas) -> None:
        counted = self._counted()
        if not self.time.past(self._TURNED):
            lights.light_section(leds, "banana")
        else:
            leds.sprite("banana-7", 0, 4, GOLD)
            wide, colour = counted >= 10, PLAYER_COLOURS[self.player]
            leds.text(counted, 9, 5 if wide else 2, colour, "badge" if wide else "text")


class CardOnTheTable(TableScene):
    """A bot's card joins those beside the wheel, so that the picture need not change."""

    signs_at = wheel.SIGNS_AT
    tune = tunes.CONFIRM

    def __init__(
        self, context: Context, holding: View, badges: Badges, rest: Rest, seconds: float
    ) -> None:
        super().__init__(context, holding.player)
        self._view, self._badges, self._rest, self.due = holding, badges, rest, seconds

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self._view, self._badges, self._rest.angle, self._rest.slice)

    def light(self, leds: LedCanvas) -> None:
        lights.light_table(leds, self._view, self._badges)


class CheekyMonkey(TableScene):
    """Announces a theft, before the thief chooses."""

    due = 0.7
    tune = tunes.MISCHIEF

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("monkey-cheeky-big", 64, 32)
        draw_sparkles(canvas, self.time.blink(0.2), ((20, 12), (108, 10), (110, 52), (18, 52)))

    def light(self, leds: LedCanvas) -> None:
        lights.light_section(leds, "cheeky")


class DeckIsEmpty(Scene):
    """Says why the game is about to end."""

    due = 1.5
    tune = tunes.CHEER

    def __init__(self, context: Context, badges: Badges) -> None:
        super().__init__(context)
        self._badges = badges

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("card-back", 36, 24)
        strike_out(canvas, 36, 24, 19)
        canvas.centre("chevron-right", 66, 24)
        canvas.centre("finish", 92, 24)
        canvas.say(words.NO_CARDS_LEFT, 64, 52)

    def light(self, leds: LedCanvas) -> None:
        lights.light_key(leds, self._badges)
