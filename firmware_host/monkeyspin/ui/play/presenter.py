"""How one game appears on the box. This plain way serves any game that brings no screens."""

from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

from monkeyspin.engine.game import AnyGame
from monkeyspin.table.table import BotRequest, MoveOutcome, Table
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import FUR, LedCanvas
from monkeyspin.ui.drawing.players import Badge
from monkeyspin.ui.effects import Play, Start
from monkeyspin.ui.listings import badge_in, name_of
from monkeyspin.ui.play import endings
from monkeyspin.ui.play.bot_turn import BotTurn
from monkeyspin.ui.play.pause import PauseMenu
from monkeyspin.ui.screen import Scene, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.dial import Dial
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase


class Presenter:
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {}
    """For each verb of a move, the sprite and words that say what undo takes back."""

    def __init__(self, context: Context, table: Table) -> None:
        self.context = context
        self.table = table
        self.hint: str | None = None

    @classmethod
    def rules(cls, context: Context, game: AnyGame) -> Any:
        """The rules for a new game: the config's, with any settings made on the box."""
        return context.config.rules_for(game)

    @classmethod
    def set_up(cls, context: Context, game: AnyGame) -> Screen:
        """The first of the screens that lead to a `Start`."""
        return Dial(
            context,
            words.PLAYERS,
            range(2, len(game.colours) + 1),
            lambda count: Start(game, cls.rules(context, game), game.colours[:count]),
        )

    @classmethod
    def companion_items(cls, context: Context, game: AnyGame) -> list[Item]:
        """The ways to start a companion, for the menu "With the cardboard"."""
        return [Item(game.listing.picture, name_of(game.id), partial(cls.set_up, context, game))]

    def badge(self, player: str) -> Badge:
        return badge_in(self.table.game.id, self.table.players, player)

    def next_player(self) -> str:
        """Who gets the box next, of those who may move."""
        return self.table.to_move[0]

    def screen(self) -> Screen:
        """Whatever the game is waiting for."""
        if self.table.over:
            return endings.Winners(self.context, self)
        player = self.next_player()
        if level := self.table.bots.get(player):
            return self.bot_turn(player, level)
        return self.decision(player)

    def decision(self, player: str) -> Screen:
        """Where a person makes their move."""
        scores = " : ".join(map(str, self.table.scores().values()))
        items = [
            Item(
                "hint" if move == self.hint else self.table.game.listing.picture,
                words.AS_IS(move),
                Play(move),
                words.AS_IS(scores),
            )
            for move in self.table.moves(player)
        ]
        return Carousel(self.context, items)

    def bot_turn(self, player: str, level: str) -> Screen:
        return BotTurn(self.context, self.table.question(player, level), self.badge(player))

    def hint_question(self, player: str) -> BotRequest:
        return self.table.question(player, "hard")

    def scenes(self, outcome: MoveOutcome) -> list[Scene]:
        """What to show of a move, before the next screen."""
        return []

    def outcome(self, outcome: MoveOutcome, showing: Screen) -> list[Scene]:
        """The scenes of a move that has just been saved, to follow on from what is `showing`."""
        return self.scenes(outcome)

    def ending(self) -> list[Scene]:
        return endings.celebrate(self.context, self)

    def recap(self) -> list[Scene]:
        """What just happened, once more."""
        return self.scenes(self.table.outcomes[-1])

    def help(self) -> list[Scene]:
        return []

    def pause_menu(self) -> Screen:
        return PauseMenu(self.context, self)

    def light(self, leds: LedCanvas) -> None:
        """The LED board for screens that have no picture of their own for it."""
        leds.centre("monkey-small", FUR)


def presenter_for(game: AnyGame) -> type[Presenter]:
    listing = game.listing
    return listing.load(listing.presenter) if listing.presenter else Presenter
