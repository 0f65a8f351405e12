"""Setting up a game for whoever has joined by phone, with any others on the box, and bots."""

from collections.abc import Callable, Sequence
from functools import partial

from monkeyspin.engine.bots import LEVELS
from monkeyspin.engine.game import AnyGame
from monkeyspin.engine.registry import GAMES, find_game
from monkeyspin.table.people import FACES
from monkeyspin.table.room_view import WITH_PHONES
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, WIDTH, Canvas
from monkeyspin.ui.drawing.players import ROBOT, Badge, draw_badge
from monkeyspin.ui.drawing.rows import in_a_row
from monkeyspin.ui.effects import Start
from monkeyspin.ui.play.phones import JoinCode, new_code_item, room_of
from monkeyspin.ui.play.presenter import presenter_for
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.notice import Notice
from monkeyspin.ui.words import common
from monkeyspin.ui.words import phones as words

_ROOM_FOR_FACES = common.AS_IS("")
"""An empty title, which keeps the top row free."""


class Lobby(JoinCode):
    """A push goes on to the game. With only a table screen, there is nothing to set up."""

    def __init__(self, context: Context, back: Screen) -> None:
        super().__init__(context, back)
        game = next(find_game(game.id) for game in GAMES.values() if game.phones)
        self._line_up = LineUp(context, game, self)

    def pushed(self) -> Reply:
        return self.turned(1) if room_of(self.context).guests else super().pushed()

    def turned(self, direction: int) -> Reply:
        self._line_up.choose_next_step()
        return self._line_up


class LineUp(Carousel):
    """Guests may still come and go while it is up."""

    def __init__(self, context: Context, game: AnyGame, lobby: Screen) -> None:
        super().__init__(context, back=lobby)
        self._game, self._lobby = game, lobby
        self._added: list[str] = []

    def seats(self) -> list[str]:
        """Each person's face and each bot's level. Phones come first if there are too many."""
        guests = [guest.person.face for guest in room_of(self.context).guests]
        seats = guests + [one for one in self._added if one not in guests]
        return seats[: len(self._game.colours)]

    def choose_next_step(self) -> None:
        """Start, or for somebody who is alone, Add a bot."""
        self.chosen = 0 if len(self.seats()) >= 2 else 1

    def items(self) -> Sequence[Item]:
        items = [
            Item("play", words.START, self._start),
            Item("add-bot", words.ADD_BOT, partial(self._offer, self._bots)),
            Item("add-person", words.ADD_PERSON, partial(self._offer, self._people)),
            Item("cross", words.REMOVE, self._remove),
            new_code_item(self.context, self._lobby, self),
        ]
        return [item._replace(title=_ROOM_FOR_FACES) for item in items]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        seats = self.seats()
        canvas.fill(0, 0, WIDTH, 12, DARK)
        for seat, x in zip(seats, in_a_row(len(seats), WIDTH // 2, 13), strict=True):
            draw_badge(canvas, Badge(seat if seat in FACES else ROBOT), x, 5, 9)

    def _start(self) -> Reply:
        seats = dict(zip(self._game.colours, self.seats(), strict=False))
        if len(seats) < 2:
            return Notice(self.context, "monkey-asleep", words.TOO_FEW, self)
        presenter = presenter_for(self._game)
        start = Start(
            self._game,
            presenter.rules(self.context, self._game),
            tuple(seats),
            bots={player: seat for player, seat in seats.items() if seat in LEVELS},
            options={WITH_PHONES: True},
            faces={player: seat for player, seat in seats.items() if seat in FACES},
        )
        return presenter.set_up_for(self.context, start, back=self)

    def _offer(self, choices: Callable[[], list[Item]]) -> Screen:
        if len(self.seats()) == len(self._game.colours):
            return Notice(self.context, "monkey-asleep", words.TABLE_FULL, self)
        return Carousel(self.context, choices(), back=self)

    def _bots(self) -> list[Item]:
        return [
            Item(f"{ROBOT}-25", common.LEVELS[level], partial(self._add, level)) for level in LEVELS
        ]

    def _people(self) -> list[Item]:
        names = self.context.settings.names
        return [
            Item(
                f"{face}-25",
                common.AS_IS(names[face]) if names.get(face) else common.ANIMALS[face],
                partial(self._add, face),
            )
            for face in FACES
            if face not in self.seats()
        ]

    def _add(self, seat: str) -> Screen:
        self._added.append(seat)
        self.chosen = 0
        return self

    def _remove(self) -> None:
        del self._added[-1:]
