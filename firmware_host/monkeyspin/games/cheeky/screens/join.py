"""Joining: each player taps a pad, youngest first, and the knob adds bots."""

from collections.abc import Callable, Mapping, Sequence

from monkeyspin.engine.bots import LEVELS
from monkeyspin.games.cheeky.screens import sounds, words
from monkeyspin.games.cheeky.screens.wheel import CORNERS
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import PLAYER_COLOURS, LedCanvas, dimmed
from monkeyspin.ui.drawing.players import PADS, SHAPES, draw_pad
from monkeyspin.ui.effects import Chirp
from monkeyspin.ui.screen import Reply, Screen


class Join(Screen):
    signs_at = (89, 0)

    def __init__(
        self,
        context: Context,
        start: Callable[[Sequence[str], Mapping[str, str]], Reply],
        with_bots: bool = True,
    ) -> None:
        super().__init__(context)
        self._start = start
        self._with_bots = with_bots
        self._people: list[str] = []
        self._dialled = 0
        """0 is no bots. Then come one bot at each level, two at each, and three."""

    def _bots(self) -> dict[str, str]:
        """Somebody who is alone gets an easy bot without having to ask."""
        free = [pad for pad in PADS if pad not in self._people]
        dialled = self._dialled or (self._with_bots and len(self._people) == 1)
        more, level = divmod(dialled - 1, len(LEVELS))
        return dict.fromkeys(free[: more + 1], LEVELS[level])

    def _ready(self) -> bool:
        return bool(self._people) and len(self._people) + len(self._bots()) >= 2

    def _join(self, people: list[str]) -> None:
        self._people = people
        self.lamps = frozenset(people)
        self._dialled = min(self._dialled, self._most_dialled())

    def _most_dialled(self) -> int:
        room = len(PADS) - len(self._people) if self._people and self._with_bots else 0
        return room * len(LEVELS)

    def tapped(self, pad: str) -> Reply:
        if pad in self._people:
            return None  # Children tap twice. Back takes a player off.
        self._join([*self._people, pad])
        return Chirp(sounds.JOIN)

    def turned(self, direction: int) -> Reply:
        least = 1 if self._with_bots and len(self._people) == 1 else 0
        dialled = max(self._dialled, least) + direction
        if not least <= dialled <= self._most_dialled():
            return None
        self._dialled = dialled if dialled > least else 0
        return Chirp(tunes.CLICK)

    def pushed(self) -> Reply:
        bots = self._bots()
        return self._start([*self._people, *bots], bots) if self._ready() else None

    def back(self) -> Reply:
        if not self._people:
            return super().back()
        self._join(self._people[:-1])
        return None

    def draw(self, canvas: Canvas) -> None:
        bots = self._bots()
        pointing = not self._ready() and canvas.nudging(at_once=True)
        for pad, (x, y) in CORNERS.items():
            if pad in self._people:
                canvas.box(x, y, 28, 30, LIT)
                canvas.centre(f"{SHAPES[pad]}-15", x + 14, y + 10, DARK)
                canvas.text(self._people.index(pad) + 1, x + 14, y + 18, "centre", ink=DARK)
            elif pad in bots:
                canvas.box(x, y, 28, 30)
                canvas.centre("robot-15", x + 14, y + 10)
                canvas.centre(f"{SHAPES[pad]}-7", x + 14, y + 23)
            else:
                draw_pad(canvas, pad, x + 14, y + 15, pressed=pointing)
        if not self._ready():
            canvas.centre("hand-down", 64, 11 + 3 * pointing)
            canvas.say(words.JOIN, 64, 27)
            return
        canvas.centre("monkey-happy", 64, 14)
        canvas.prompt("knob-push", 56, 31)
        if bots:
            canvas.say(words.BOT_LEVELS[next(iter(bots.values()))], 64, 53)
        elif self._most_dialled():
            canvas.sprite("knob-turn-small", 48, 53)
            canvas.text("+", 62, 53)
            canvas.sprite("robot-9", 70, 54)

    def light(self, leds: LedCanvas) -> None:
        seated = [*self._people, *self._bots()]
        for place, pad in enumerate(PADS):
            colour = dimmed(PLAYER_COLOURS[pad], 1.0 if pad in seated else 0.25)
            leds.sprite(f"{SHAPES[pad]}-7", 9 * (place % 2), 9 * (place // 2), colour)
