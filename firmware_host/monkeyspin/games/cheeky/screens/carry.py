"""Cards changing place: a monkey carries them from the left of the screen to the right."""

import math
from collections.abc import Callable
from typing import NamedTuple

from monkeyspin.games.cheeky.screens import sounds
from monkeyspin.games.cheeky.screens.pictures import draw_bananas, draw_tree
from monkeyspin.games.cheeky.screens.scenes import TableScene
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.drawing.stopwatch import between

_LEFT, _RIGHT = 22, 105
_SETS_OFF, _ARRIVES = 0.15, 0.6
"""As shares of the scene."""


class Cards(NamedTuple):
    number: int = 0
    bananas: int = 0

    def plus(self, more: "Cards") -> "Cards":
        return Cards(self.number + more.number, self.bananas + more.bananas)

    def minus(self, gone: "Cards") -> "Cards":
        return Cards(self.number - gone.number, self.bananas - gone.bananas)


class Tree(NamedTuple):
    owner: Badge
    cards: Cards


class Pool(NamedTuple):
    cards: Cards


Place = Tree | Pool | Badge
"""With what is there before the move. A badge stands for the cards in that player's hand."""


class Move(NamedTuple):
    load: Cards
    source: Place | None
    target: Tree | Pool
    section: str | None = None
    """The part of the wheel that caused it."""


class Carry(TableScene):
    """With no cards to carry, an empty outline stands between the two places."""

    def __init__(
        self,
        context: Context,
        player: str,
        move: Move,
        seconds: float,
        lights: tuple[Callable[[LedCanvas], None], Callable[[LedCanvas], None]],
    ) -> None:
        """`lights` draws the board before the cards arrive, and after."""
        super().__init__(context, player)
        self.move, self.due, self._lights = move, seconds, lights
        arrival = sounds.SPLASH if isinstance(move.target, Pool) else sounds.HANG
        self.tune = ((0, _ARRIVES * seconds), *arrival) if move.load.number else tunes.SHRUG

    def _travelled(self) -> float:
        return self.time.progress(_SETS_OFF * self.due, (_ARRIVES - _SETS_OFF) * self.due)

    def draw(self, canvas: Canvas) -> None:
        load, source, target, section = self.move
        travelled = self._travelled() if load.number else 0
        moved = load if travelled == 1 else Cards()
        if source:
            _draw_place(canvas, source, _LEFT, Cards().minus(moved))
        _draw_place(canvas, target, _RIGHT, moved)
        if section:
            canvas.sprite("slice", 48, 39)
            canvas.centre(f"section-{section}", 64, 48)
        if not load.number:
            canvas.centre("no-card", 64, 12)
            canvas.centre("cross", 64, 12)
            _draw_arrow(canvas)
        elif travelled < 1:
            self._draw_carrier(canvas, travelled)
        elif isinstance(target, Pool):
            canvas.overlay("splash", _RIGHT - 16, 1 + 2 * self.time.blink(0.15))
            draw_bananas(canvas, load.bananas, 64, 13, across=3)
            _draw_arrow(canvas)
        else:
            canvas.text(
                f"+{load.bananas}", 64, 5, "centre", "big" if load.bananas < 100 else "text"
            )
            _draw_arrow(canvas)

    def light(self, leds: LedCanvas) -> None:
        before, after = self._lights
        draw = after if self.time.past(_ARRIVES * self.due) else before
        draw(leds)

    def _draw_carrier(self, canvas: Canvas, travelled: float) -> None:
        x = between(50, 92, travelled)
        if isinstance(self.move.target, Pool):
            y = round(7 * travelled**2)
        else:
            y = round(2 * math.sin(travelled * math.pi))
            canvas.pen.line((x + 13, y, _RIGHT - 12, 0), LIT)  # The vine.
        canvas.fill(x - 14, y + 16, 29, 21, DARK)
        canvas.overlay("card-monkey", x - 18, y)
        bananas = self.move.load.bananas
        draw_bananas(canvas, bananas, x + (bananas > 0), y + 26 + (bananas > 0), across=3)


def _draw_place(canvas: Canvas, place: Place, x: int, change: Cards) -> None:
    if isinstance(place, Badge):
        draw_badge(canvas, place, x - 6, 24, 25)
        return
    cards = place.cards.plus(change)
    if isinstance(place, Tree):
        draw_tree(canvas, place.owner, x, 0, 45)
        if cards.number:
            canvas.sprite("monkey-on-branch", x + 6, 26)
        if cards.bananas:
            canvas.sprite("banana-11", x - 18, 27)
    else:
        canvas.sprite("pool-45", x - 22, 25)
        if cards.number:
            canvas.sprite("monkey-swimming", x - 5, 19)
    canvas.number(cards.bananas, x, 47, 40)


def _draw_arrow(canvas: Canvas) -> None:
    canvas.fill(51, 30, 22, 3)
    canvas.pen.polygon(((72, 26), (77, 31), (72, 36)), LIT)
