"""A player's three decisions: to spin, to keep or spin again, and what to steal."""

from collections.abc import Mapping
from itertools import compress, zip_longest

from PIL import ImageOps

from monkeyspin.games.cheeky.screens import lights, pictures, sounds, wheel, words
from monkeyspin.games.cheeky.screens.gestures import AsksForSpin
from monkeyspin.games.cheeky.screens.pictures import corner, from_the_edge
from monkeyspin.games.cheeky.screens.table import BESIDE_THE_WHEEL, draw_table
from monkeyspin.games.cheeky.screens.view import SpinnerGame, scores_in
from monkeyspin.ui import tunes
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import SHAPES, draw_badge, draw_pad
from monkeyspin.ui.drawing.sprites import sprite
from monkeyspin.ui.effects import Chirp, Play
from monkeyspin.ui.knob import Flick
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item


class Decision(Screen):
    guard = 0.3
    teaches = ""
    """The name of the lesson that a player's first such decision counts as."""

    def __init__(self, game: SpinnerGame) -> None:
        super().__init__(game.context)
        self.game = game
        self.view, self.badges, self.angle = game.table.view(), game.badges, game.angle
        self.player = self.pupil = self.view.player
        self.lamps = frozenset({self.player})
        if self.context.needs_lesson(self.teaches, self.player):
            self.lesson = self.teaches

    def pointing(self, canvas: Canvas) -> bool:
        """Whether to point at what to touch: at once in a first turn, else on hesitation."""
        return canvas.nudging(at_once=self.lesson is not None)

    def light(self, leds: LedCanvas) -> None:
        lights.light_table(leds, self.view, self.badges)


class Spin(Decision, AsksForSpin):
    signs_at = wheel.SIGNS_AT
    teaches = "spin"
    tune = sounds.YOUR_TURN

    def __init__(self, game: SpinnerGame) -> None:
        super().__init__(game)
        self.cannot_flick = self.player in game.cannot_flick
        self.has_pad = self.player in self.context.controls

    def spin(self, flick: Flick) -> Reply:
        if self.cannot_flick:
            self.game.cannot_flick.add(self.player)
        else:
            self.game.cannot_flick.discard(self.player)
        return Play(f"{self.player} spin", meanwhile=self.game.free_spin(flick))

    def cue(self) -> Mapping[str, object]:
        nudges = {"nudges": self.nudges, "direction": self.nudge_direction}
        return {"arrow": "rest", "angle": self.angle, **nudges}

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self.view, self.badges, self.angle + self.wobble(), calling=True)
        x, y = BESIDE_THE_WHEEL
        canvas.centre(self.control(), x, y)
        if self.pointing(canvas):
            canvas.invert(x - 10, y - 10, 20, 20)


class KeepOrSpin(Spin):
    """Two choices, with the cards at stake between them. Keeping is on the side of one's pad."""

    signs_at = (76, 54)
    teaches = "keep"
    tune = ()
    _PANEL = 41

    def __init__(self, game: SpinnerGame) -> None:
        super().__init__(game)
        self._corner = self.player if self.has_pad else "yellow"
        """The pad at whose corner keeping is drawn. With no pad, that is the bottom left."""
        self.other_side = 1 if pictures.on_the_right(self._corner) else -1
        self._hinted_verb = (game.hint_for(self.player) or "").rpartition(" ")[2]
        self.other_chosen = self._hinted_verb == "bank" and not self.has_pad

    def take_other(self) -> Reply:
        return Play(f"{self.player} bank")

    def tapped(self, pad: str) -> Reply:
        return self.take_other() if pad == self.player else None

    def draw_stakes(self, canvas: Canvas) -> None:
        view = self.view
        pictures.draw_stack(canvas, 43, 0, sum(view.held), view.rules.bananas(view.held))
        pictures.draw_deck(canvas, sum(view.deck), 53, 53)

    def draw(self, canvas: Canvas) -> None:
        self.draw_stakes(canvas)
        keep_x = from_the_edge(self._corner, self._PANEL // 2)
        at_top = corner(self._corner, 0, 0)[1] == 0
        picture_top, control_y = (29, 14) if at_top else (1, 50)
        self._draw_keep(canvas, keep_x, picture_top, control_y)
        self._draw_spin(canvas, 127 - keep_x, picture_top, control_y)

    def _draw_keep(self, canvas: Canvas, x: int, picture_top: int, y: int) -> None:
        pictures.draw_tree(canvas, self.badges[self.player], x, picture_top, 34)
        if self.has_pad:
            pressed = self.other_chosen or self._hinted_verb == "bank" or self.pointing(canvas)
            pad_x = from_the_edge(self.player, 12)
            draw_pad(canvas, self.player, pad_x, y, pressed)
            if self.other_chosen:
                canvas.centre("knob-push-small", pad_x - 21 * self.other_side, y)
            else:
                canvas.overlay("hand", pad_x - 6 - 13 * self.other_side, y - pressed)
        elif self.other_chosen:
            self._draw_chosen(canvas, "knob-push", x, y)
        else:
            canvas.centre("chevron-left", x - 12, y)
            canvas.centre("knob-turn", x + 2, y)

    def _draw_spin(self, canvas: Canvas, x: int, picture_top: int, y: int) -> None:
        _draw_gamble(canvas, x, picture_top + 17)
        x += round(60 * self.wobble())
        if self.other_chosen and not self.has_pad:
            canvas.centre("knob-turn", x - 2, y)
            canvas.centre("chevron-right", x + 12, y)
        elif self.other_chosen:
            canvas.centre("knob-flick", x, y)
        elif self._hinted_verb == "spin" or not self.has_pad:
            self._draw_chosen(canvas, self.control(), x, y)
        else:
            canvas.centre(self.control(), x, y)

    def _draw_chosen(self, canvas: Canvas, control: str, x: int, y: int) -> None:
        canvas.box(x - 15, y - 11, 31, 23, LIT)
        canvas.centre(control, x, y - self.pointing(canvas), DARK)


def _draw_gamble(canvas: Canvas, x: int, y: int) -> None:
    """41x35: the wheel, under what a spin may bring, which is another banana or the pool."""
    canvas.centre("spinner", x, y + 6)
    canvas.centre("section-banana", x - 14, y - 11)
    canvas.centre("section-pool", x + 14, y - 11)
    canvas.pen.line((x - 2, y - 9, x + 2, y - 16), LIT)


class Steal(Decision):
    """Each rival's best card lies at their pad, which takes it.

    The knob goes through the best cards, then the lesser ones, and last comes taking nothing.
    """

    signs_at = (64, 27)
    teaches = "steal"
    _TILE = 63, 31

    def __init__(self, game: SpinnerGame) -> None:
        super().__init__(game)
        view = self.view
        offers = [
            [(victim, card) for card in compress(view.rules.cards, tree)][::-1]
            for victim, tree in zip(view.players, view.trees, strict=True)
            if victim != self.player and any(tree)
        ]
        offers.sort(key=lambda cards: -cards[0][1])
        self._best = dict(cards[0] for cards in offers)
        thefts = [theft for rank in zip_longest(*offers) for theft in rank if theft]
        self.choices: list[tuple[str, int] | None] = [*thefts, None]
        self.chosen = 0
        self.lamps = frozenset(self._best)
        self._by_knob = not self.lamps <= self.context.controls
        if hint := game.hint_for(self.player):
            self._by_knob = True
            self.chosen = list(map(self._move, self.choices)).index(hint)

    def _move(self, theft: tuple[str, int] | None) -> str:
        return f"{self.player} steal {theft[0]} {theft[1]}" if theft else f"{self.player} pass"

    def _offers(self) -> dict[str, int]:
        theft = self.choices[self.chosen]
        return self._best | dict([theft] if theft else [])

    def turned(self, direction: int) -> Reply:
        self._by_knob, self.chosen = True, (self.chosen + direction) % len(self.choices)
        return Chirp(tunes.CLICK)

    def pushed(self) -> Reply:
        if not self._by_knob:  # It may have been meant to hurry the last scene.
            self._by_knob = True
            return None
        if theft := self.choices[self.chosen]:
            return Play(self._move(theft))
        self.chosen = 0
        items = [
            Item("take-card", words.STEAL_ONE, self),
            Item("no-card", words.TAKE_NOTHING, Play(self._move(None))),
        ]
        return Carousel(self.context, items, back=self)

    def tapped(self, pad: str) -> Reply:
        return Play(self._move((pad, self._offers()[pad]))) if pad in self._best else None

    def draw(self, canvas: Canvas) -> None:
        theft = self.choices[self.chosen]
        pointed_at = (theft[0] if theft else self.player) if self._by_knob else None
        if pointed_at:
            canvas.box(*corner(pointed_at, *self._TILE), *self._TILE)
        self._draw_thief(canvas, declining=pointed_at == self.player)
        for victim, card in self._offers().items():
            self._draw_victim(canvas, victim, card, victim == pointed_at)

    def _draw_thief(self, canvas: Canvas, declining: bool) -> None:
        player, y = self.player, corner(self.player, *self._TILE)[1] + 15
        near, middle, far = (from_the_edge(player, x) for x in (14, 37, 53))
        draw_badge(canvas, self.badges[player], near, y, 25)
        if self._by_knob:
            canvas.centre("cross" if declining else "section-cheeky", middle, y)
            canvas.centre("knob-push-small" if declining else "knob-turn-small", far, y)
        else:
            taking = sprite("take-card")  # Its arrow must point at the thief.
            taking = taking if pictures.on_the_right(player) else ImageOps.mirror(taking)
            canvas.stamp(taking, from_the_edge(player, 45) - 16, y - 12)

    def _draw_victim(self, canvas: Canvas, victim: str, card: int, pointed_at: bool) -> None:
        top = corner(victim, *self._TILE)[1]
        control_x, face_x, card_x = (from_the_edge(victim, x) for x in (11, 30, 50))
        draw_badge(canvas, self.badges[victim], face_x, top + 10, 15)
        canvas.text(scores_in(self.view)[victim], face_x, top + 18, "centre")
        pictures.draw_card(canvas, card, card_x, top + 15, upright=True)
        if pointed_at:
            canvas.prompt("knob-push", control_x - 8, top + 7)
        elif victim in self.context.controls:
            has_finger = victim == self._finger_at()
            pressed = has_finger and self.pointing(canvas)
            canvas.disc(control_x, top + 9, 8, LIT if pressed else DARK)
            canvas.centre(f"{SHAPES[victim]}-9", control_x, top + 9, DARK if pressed else LIT)
            if has_finger:
                canvas.overlay("hand", control_x - 4, top + 16 - pressed)

    def _finger_at(self) -> str | None:
        """One finger tries each pad in turn. With a finger on each, the rivals would press."""
        pads = [victim for victim in self._best if victim in self.context.controls]
        hops = 0 if self.context.instant else self.time.count(1.0, 1.0, 12)
        return None if self._by_knob else pads[hops % len(pads)]
