"""The menu that Back opens in a game, and the screens behind it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from monkeyspin.engine.bots import LEVELS
from monkeyspin.table.line_up import HELPERS_LEVEL
from monkeyspin.table.view import Undo
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.drawing.sprites import enlarged
from monkeyspin.ui.effects import AskAdvice, Home, SetBot, SwitchOff, TakeBack, ToTable, Watch
from monkeyspin.ui.play.open_game import OpenGame
from monkeyspin.ui.play.phones import PhonesMenu
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.story.beat import Beat
from monkeyspin.ui.widgets.carousel import Carousel, Item, Submenu
from monkeyspin.ui.widgets.hold import Hold
from monkeyspin.ui.widgets.notice import Refusal
from monkeyspin.ui.widgets.toggles import following, pace_item, sound_item
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phones import WITH_PHONES
from monkeyspin.ui.words.phrase import Phrase


class PauseMenu(Carousel):
    shows_charge = True

    def __init__(self, context: Context, game: OpenGame[object]) -> None:
        super().__init__(context, back=ToTable())
        self._game = game

    def opened(self) -> Reply:
        # Back during the last move's story: a finished game has nothing to pause.
        return ToTable() if self._game.table.over else None

    def items(self) -> Sequence[Item]:
        return [
            Item("play", words.RESUME, ToTable()),
            Item("undo", words.UNDO, self._undo),
            *self.own_items(),
            Item("more", words.MORE, lambda: Submenu(self.context, self._more, back=self)),
            Item("home", words.QUIT, Home()),
        ]

    def own_items(self) -> list[Item]:
        return [
            Item("replay", words.RECAP, lambda: self._watch(self._game.story.recap())),
            Item("hint", words.HINT, self._hint),
        ]

    def _more(self, menu: Screen) -> list[Item]:
        context, game = self.context, self._game
        seats = Item("seats", words.SEATS, partial(Seats, context, game, menu))
        return [
            Item("help", words.HELP, lambda: self._watch(game.help())),
            sound_item(context),
            pace_item(context),
            *([] if game.table.game.listing.is_companion else [seats]),
            *(
                [Item("phones", WITH_PHONES, partial(PhonesMenu, context, menu))]
                if context.room
                else []
            ),
            switch_off_item(context, menu),
        ]

    def _undo(self) -> Reply:
        undo = self._game.table.undo
        if undo is None:
            return self._sorry("undo", words.NOTHING_TO_UNDO)
        return ConfirmUndo(self.context, self._game, undo, self)

    def _watch(self, beats: Sequence[Beat[Any]]) -> Reply:
        return Watch(beats) if beats else self._sorry("replay", words.NOTHING_HAPPENED)

    def _hint(self) -> Reply:
        player = self._game.next_player()
        if player not in self._game.table.seats:
            return self._sorry("hint", words.NO_HINT)
        return FindHint(self.context, player)

    def _sorry(self, picture: str, why: Phrase) -> Screen:
        return Refusal(self.context, picture, why, self)


def switch_off_item(context: Context, menu: Screen) -> Item:
    return Item(
        "power",
        words.SWITCH_OFF,
        lambda: Hold(context, "power", words.SWITCH_OFF, SwitchOff(), menu),
    )


class ConfirmUndo(Hold):
    """Shows whose move goes, and of what kind. What could give an edge takes a hold."""

    seconds = 2.0
    guard = 0.3

    def __init__(self, context: Context, game: OpenGame[object], undo: Undo, back: Screen) -> None:
        picture, title = game.undo_pictures.get(undo.verb, ("undo", words.LAST_MOVE))
        super().__init__(context, picture, title, TakeBack(), back)
        self._badge = game.badge(undo.player)
        self._needs_hold, self._decisions = undo.gives_an_edge, undo.decisions

    def opened(self) -> Reply:
        return None  # It has to be seen before it is confirmed.

    def pushed(self) -> Reply:
        return super().pushed() if self._needs_hold else TakeBack()

    def draw(self, canvas: Canvas) -> None:
        canvas.say(self.title, 64, 0)
        if self._decisions > 1:
            canvas.centre("undo", 13, 25)
            canvas.text(f"\N{MULTIPLICATION SIGN}{self._decisions}", 13, 39, "centre")
        else:
            canvas.centre("undo", 13, 31)
        draw_badge(canvas, self._badge, 39, 31, 15)
        canvas.centre(self.picture, 63, 31)
        if self._needs_hold:
            self.draw_ring(canvas, 105)
        else:
            canvas.prompt("knob-push", 97, 23)
            canvas.say(words.UNDO_QUESTION, 64, 53)


class FindHint(Screen):
    """The hint itself is shown by the player's own screen, so that a hand keeps its cover."""

    level = LEVELS[-1]

    def __init__(self, context: Context, player: str) -> None:
        super().__init__(context)
        self._player = player

    def opened(self) -> Reply:
        return AskAdvice(self._player, self.level)

    def answered(self, answer: str) -> Reply:
        return ToTable(hint=answer)

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("hint", 64, 32)


class HelperThinks(FindHint):
    """The helper has thought during the last move's story, so this is seldom seen."""

    level = HELPERS_LEVEL

    def answered(self, answer: str) -> Reply:
        return ToTable()

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(enlarged("helper", 3), 45, 15)


class Seats(Carousel):
    """Each push hands the seat on: from a person, through the bots' levels, and back.

    Between a person and a bot that takes a hold, since it could give somebody an edge.
    """

    def __init__(self, context: Context, game: OpenGame[object], back: Screen) -> None:
        super().__init__(context, back=back)
        self._game = game

    def items(self) -> Sequence[Item]:
        bots = self._game.table.bots
        return [
            Item(
                partial(self._draw_seat, player),
                words.LEVELS.get(bots[player], words.OWN_BOT) if player in bots else words.PERSON,
                partial(self._hand_on, player),
                words.SEATS,
            )
            for player in self._game.table.players
        ]

    def _hand_on(self, player: str) -> Reply:
        level = self._game.table.bots.get(player)
        seat = SetBot(player, following(level, [None, *LEVELS]))
        if level and seat.level:
            return seat
        title = words.TO_A_BOT if seat.level else words.TO_A_PERSON
        return Hold(self.context, "seats", title, (seat, self), self)

    def _draw_seat(self, player: str, canvas: Canvas, x: int, y: int) -> None:
        draw_badge(canvas, self._game.badge(player), x, y, 25)
