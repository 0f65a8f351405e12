"""Who is playing: one push takes those who sat there last, and the knob reaches the others."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from monkeyspin.table.people import FACES
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import Badge, draw_badge, light_badge
from monkeyspin.ui.drawing.scores import ACROSS, places
from monkeyspin.ui.effects import Chirp
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.footer import draw_footer
from monkeyspin.ui.widgets.toggles import following
from monkeyspin.ui.words import common as words


class PickFaces(Screen):
    def __init__(
        self,
        context: Context,
        people: Sequence[str],
        then: Callable[[Mapping[str, str]], Reply],
        back: Reply = None,
    ) -> None:
        """`people` are the seats' colours, and `then` is given the face of each."""
        super().__init__(context, back)
        self.faces = context.usual_faces(people)
        self._then = then
        self._chosen: str | None = None

    def turned(self, direction: int) -> Reply:
        self._chosen = following(self._chosen, [None, *self.faces], direction)
        return Chirp(tunes.CLICK)

    def pushed(self) -> Reply:
        if self._chosen is None:
            return self._then(self.faces)
        items = [
            face_item(self.context, face, partial(self._take, self._chosen, face)) for face in FACES
        ]
        return Carousel(self.context, items, self, chosen=FACES.index(self.faces[self._chosen]))

    def _take(self, player: str, face: str) -> Reply:
        """Whoever had that face changes places with this player."""
        swap = {face: self.faces[player], self.faces[player]: face}
        self.faces = {seat: swap.get(one, one) for seat, one in self.faces.items()}
        self._chosen = None
        return self, Chirp(tunes.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.WHO_PLAYS, 64, 0)
        size = 25 if len(self.faces) <= ACROSS else 15
        for (row, x, _), (player, face) in zip(
            places(len(self.faces)), self.faces.items(), strict=True
        ):
            y = 32 if size == 25 else 22 + 19 * row
            if player == self._chosen:
                canvas.box(x - size // 2 - 3, y - size // 2 - 2, size + 6, size + 4)
            draw_badge(canvas, Badge(face), x, y, size)
        draw_footer(canvas, words.SOMEBODY_ELSE if self._chosen else words.THAT_IS_US)

    def light(self, leds: LedCanvas) -> None:
        """The key to the colours: four faces at a time, by turns."""
        seats = list(self.faces.items())
        shown = seats[ACROSS:] if seats[ACROSS:] and self.time.blink(2.0) else seats[:ACROSS]
        for place, (player, face) in enumerate(shown):
            light_badge(leds, Badge(face, player), 9 * (place % 2), 9 * (place // 2))


def face_item(context: Context, face: str, action: Callable[[], Reply]) -> Item:
    name = context.settings.names.get(face)
    return Item(f"{face}-25", words.AS_IS(name) if name else words.ANIMALS[face], action)
