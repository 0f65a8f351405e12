"""Cards changing place: a monkey carries them from the left of the screen to the right."""

import math

from monkeyspin.games.cheeky.rules.data import HELD, POOL
from monkeyspin.games.cheeky.screens import lights
from monkeyspin.games.cheeky.screens.pictures import draw_bananas, draw_tree
from monkeyspin.games.cheeky.screens.view import SpinnerGame
from monkeyspin.games.cheeky.story.scene import Scene, View, pile_at
from monkeyspin.games.cheeky.story.story import CARDS_ARRIVE
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import draw_badge, draw_mood
from monkeyspin.ui.drawing.stopwatch import between
from monkeyspin.ui.screen import Animation
from monkeyspin.ui.story.beat import Beat

_LEFT, _RIGHT = 22, 105
_SETS_OFF = 0.15
"""As a share of the beat."""
SECTIONS = {
    "hung": None,
    "stole": "cheeky",
    "splash": "pool",
    "won_pool": "question",
}
"""For each kind of beat, the part of the wheel that caused it."""


class Carry(Animation):
    def __init__(self, game: SpinnerGame, beat: Beat[Scene]) -> None:
        super().__init__(game.context, beat)
        self._badges = game.badges
        self.source, self.target = beat.details["from"], beat.details["to"]
        self.bananas = beat.details["bananas"]

    def _travelled(self) -> float:
        return self.time.progress(_SETS_OFF * self.due, (CARDS_ARRIVE - _SETS_OFF) * self.due)

    def draw(self, canvas: Canvas) -> None:
        travelled = self._travelled()
        view = (self.beat.scene if travelled == 1 else self.beat.before).view
        self._draw_place(canvas, view, self.source, _LEFT)
        self._draw_place(canvas, view, self.target, _RIGHT)
        if section := SECTIONS[self.beat.kind]:
            canvas.sprite("slice", 48, 39)
            canvas.centre(f"section-{section}", 64, 48)
        if travelled < 1:
            self._draw_carrier(canvas, travelled)
        elif self.target == POOL:
            canvas.overlay("splash", _RIGHT - 16, 1 + 2 * self.time.blink(0.15))
            draw_bananas(canvas, self.bananas, 64, 13, across=3)
            _draw_arrow(canvas)
        else:
            canvas.text(
                f"+{self.bananas}", 64, 5, "centre", "big" if self.bananas < 100 else "text"
            )
            _draw_arrow(canvas)
        for mood, x in ("sad", 1), ("glad", 118):
            if travelled and (player := self.beat.details[mood]):
                draw_mood(canvas, self._badges[player], mood == "glad", x, 36, self.time)

    def light(self, leds: LedCanvas) -> None:
        has_arrived = self.time.past(CARDS_ARRIVE * self.due)
        if has_arrived and self.beat.kind == "splash":
            lights.light_section(leds, "pool")
        else:
            scene = self.beat.scene if has_arrived else self.beat.before
            lights.light_trees(leds, scene.view, self._badges)

    def _draw_carrier(self, canvas: Canvas, travelled: float) -> None:
        x = between(50, 92, travelled)
        if self.target == POOL:
            y = round(7 * travelled**2)
        else:
            y = round(2 * math.sin(travelled * math.pi))
            canvas.pen.line((x + 13, y, _RIGHT - 12, 0), LIT)  # The vine.
        canvas.fill(x - 14, y + 16, 29, 21, DARK)
        canvas.overlay("card-monkey", x - 18, y)
        bananas = self.bananas
        draw_bananas(canvas, bananas, x + (bananas > 0), y + 26 + (bananas > 0), across=3)

    def _draw_place(self, canvas: Canvas, view: View, place: str, x: int) -> None:
        """A player's face stands for the cards in their hand."""
        if place == HELD:
            draw_badge(canvas, self._badges[view.player], x - 6, 24, 25)
            return
        pile = pile_at(view, place)
        bananas = view.rules.bananas(pile)
        if place == POOL:
            canvas.sprite("pool-45", x - 22, 25)
            if any(pile):
                canvas.sprite("monkey-swimming", x - 5, 19)
        else:
            draw_tree(canvas, self._badges[place], x, 0, 45)
            if any(pile):
                canvas.sprite("monkey-on-branch", x + 6, 26)
            if bananas:
                canvas.sprite("banana-11", x - 18, 27)
        canvas.number(bananas, x, 47, 40)


def _draw_arrow(canvas: Canvas) -> None:
    canvas.fill(51, 30, 22, 3)
    canvas.pen.polygon(((72, 26), (77, 31), (72, 36)), LIT)
