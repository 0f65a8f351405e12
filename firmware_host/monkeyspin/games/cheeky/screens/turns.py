"""A player's three decisions: to spin, to keep or spin again, and what to steal."""

import math
from itertools import compress

from monkeyspin.games.cheeky.screens import lights, sounds, wheel
from monkeyspin.games.cheeky.screens.arrow import wobble
from monkeyspin.games.cheeky.screens.pictures import draw_bananas, draw_count, draw_stack
from monkeyspin.games.cheeky.screens.view import SpinnerGame
from monkeyspin.ui.drawing.canvas import DARK, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import SHAPES, draw_pad
from monkeyspin.ui.effects import Play
from monkeyspin.ui.knob import PLAIN_FLICK, Flick
from monkeyspin.ui.screen import Reply, Screen

_WOBBLE_SECONDS = 0.4


class Decision(Screen):
    guard = 0.3
    teaches = ""

    def __init__(self, game: SpinnerGame) -> None:
        super().__init__(game.context)
        self.game = game
        self.view = game.table.view()
        self.angle = game.angle
        self.player = self.view.player
        self.by_person = self.player not in game.table.bots
        self.lamps = frozenset({self.player})
        if self.by_person and self.context.needs_lesson(self.teaches):
            self.lesson = self.teaches

    def pointing(self, canvas: Canvas) -> bool:
        """Whether a hand points at what to touch: at once in a first turn, else on hesitation."""
        return self.by_person and canvas.nudging(at_once=self.lesson is not None)

    def light(self, leds: LedCanvas) -> None:
        lights.light_table(leds, self.view, self.angle)


class Spin(Decision):
    takes_flicks = True
    signs_at = wheel.SIGNS_AT
    teaches = "spin"
    tune = sounds.YOUR_TURN
    _nudged_at = -math.inf
    _nudge = 0

    def turned(self, direction: int) -> Reply:
        self._nudged_at, self._nudge = self.time.now, direction
        return None

    def flicked(self, flick: Flick) -> Reply:
        return Play(f"{self.player} spin", meanwhile=self.game.free_spin(flick))

    def pushed(self) -> Reply:
        return self.flicked(PLAIN_FLICK) if self.context.settings.push_to_spin else self.turned(1)

    def wobble(self) -> float:
        return wobble(self._nudge, self.time.progress(self._nudged_at, _WOBBLE_SECONDS))

    def control(self) -> str:
        return "knob-push" if self.context.settings.push_to_spin else "knob-flick"

    def draw(self, canvas: Canvas) -> None:
        wheel.draw_corners(canvas, self.view, self.game.table.bots)
        wheel.draw_wheel(canvas, self.view.rules.spinner, self.angle + self.wobble())
        if not (self._nudge or self.context.instant or self.time.past(0.7)):
            canvas.disc(wheel.CENTRE_X, wheel.CENTRE_Y, 17, DARK)
            canvas.centre(f"{SHAPES[self.player]}-25", wheel.CENTRE_X, wheel.CENTRE_Y)
        elif self.pointing(canvas):
            canvas.disc(wheel.CENTRE_X, wheel.CENTRE_Y, 15)
            canvas.centre(self.control(), wheel.CENTRE_X, wheel.CENTRE_Y, DARK)
        if self.by_person:
            pushes = self.context.settings.push_to_spin
            canvas.sprite("knob-push-small" if pushes else "knob-turn-small", 29, 53)


class KeepOrSpin(Spin):
    """The knob and the wheel on the left, what is at risk between, the pad and the tree right."""

    signs_at = Screen.signs_at
    teaches = "keep"
    tune = ()

    def tapped(self, pad: str) -> Reply:
        return Play(f"{pad} bank") if pad == self.player else None

    def draw_stakes(self, canvas: Canvas) -> None:
        view, bananas = self.view, self.view.rules.bananas
        draw_stack(canvas, 38, 0, sum(view.held), bananas(view.held))
        draw_count(canvas, "pool-13", bananas(view.pool), 34, 53)
        draw_count(canvas, "deck-9", sum(view.deck), 69, 53)
        canvas.text(bananas(view.trees[view.seat]), 113, 24, "centre")

    def draw(self, canvas: Canvas) -> None:
        self.draw_stakes(canvas)
        canvas.centre("spinner", 14, 12)
        canvas.centre("tree-24", 113, 12)
        canvas.centre(self.control(), 14 + round(60 * self.wobble()), 49)
        canvas.centre("chevron-left", 32, 12)
        canvas.centre("chevron-right", 96, 12)
        pointing, hint = self.pointing(canvas), self.game.hint
        at_knob = hint.endswith("spin") if hint else self.time.blink(2.0)
        draw_pad(canvas, self.player, 113, 49, pressed=pointing and not at_knob)
        if not self.by_person:
            canvas.overlay("robot-9", 95, 31)
        elif pointing or hint:
            canvas.overlay("hand-down", 9 if at_knob else 93, 26 + 2 * pointing)


class Steal(Decision):
    """Each rival's best card lies at their pad. The knob goes down to the lesser ones."""

    signs_at = (71, 0)
    teaches = "steal"

    def __init__(self, game: SpinnerGame) -> None:
        super().__init__(game)
        view = self.view
        self._cards = {
            victim: [*compress(view.rules.cards, tree)][::-1]
            for victim, tree in reversed([*zip(view.players, view.trees, strict=True)])
            if victim != self.player and any(tree)
        }
        self._ranks = max(map(len, self._cards.values()))
        self._rank = 0
        self._suggested = max(self._cards, key=lambda victim: self._cards[victim][0])
        if game.hint:
            self._follow(game.hint.split()[2:])
        self.lamps = frozenset(self._cards)

    def _follow(self, theft: list[str]) -> None:
        self._suggested = theft[0] if theft else self.player
        self._rank = self._cards[theft[0]].index(int(theft[1])) if theft else 0

    def _offer(self, victim: str) -> int:
        cards = self._cards[victim]
        return cards[min(self._rank, len(cards) - 1)]

    def turned(self, direction: int) -> Reply:
        self._rank = (self._rank + direction) % self._ranks
        return None

    def tapped(self, pad: str) -> Reply:
        if pad in self._cards:
            return Play(f"{self.player} steal {pad} {self._offer(pad)}")
        return Play(f"{pad} pass") if pad == self.player else None

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("monkey-cheeky", 64, 24)
        canvas.centre(f"{SHAPES[self.player]}-9", 64, 45)
        if self._ranks > 1 and self.by_person:
            canvas.sprite("knob-turn-small", 59, 53)
        pointing = self.pointing(canvas)
        for player in (self.player, *self._cards):
            right, y = wheel.CORNERS[player][0] > 0, wheel.CORNERS[player][1]
            x = 82 if right else 0
            if player == self.player:
                canvas.centre(f"{SHAPES[player]}-9", x + 16, y + 15)
                canvas.centre("cross", x + 30, y + 15)
            else:
                canvas.box(x, y, 46, 30)
                canvas.centre(f"{SHAPES[player]}-15", x + 10, y + 15)
                draw_bananas(canvas, self._offer(player), x + 31, y + 15, across=3)
            if player == self._suggested and (pointing or self.game.hint):
                canvas.overlay("hand", x + 8, y + 17 - 2 * pointing)
