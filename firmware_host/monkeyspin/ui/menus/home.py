"""The first screen, and the list of games that can be continued."""

from collections.abc import Sequence
from functools import partial

from monkeyspin.games import GAMES
from monkeyspin.table.saved import SavedGame
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.effects import Continue
from monkeyspin.ui.menus.carousel import Carousel, Item
from monkeyspin.ui.menus.hold import Hold
from monkeyspin.ui.menus.pause import switch_off_item
from monkeyspin.ui.menus.results import results_screen
from monkeyspin.ui.menus.settings import SettingsMenu
from monkeyspin.ui.presenters import name_of, presenter_for
from monkeyspin.ui.screen import Screen
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase


class HomeMenu(Carousel):
    def items(self) -> Sequence[Item]:
        world, unfinished = self.world, self.world.shelf.unfinished
        latest = [
            Item(partial(_draw_saved, saved), words.CONTINUE, Continue(saved), name_of(saved.game))
            for saved in unfinished[:1]
        ]
        games = [
            Item(
                presenter_for(game.id).picture,
                name_of(game.id),
                partial(presenter_for(game.id).set_up, world, game),
            )
            for game in GAMES.values()
            if not game.is_companion
        ]
        older = [Item("cards", words.SAVED_GAMES, self._saved_games)] if unfinished[1:] else []
        return [
            *latest,
            *games,
            Item("cardboard", words.WITH_CARDBOARD, self._companions),
            *older,
            Item("trophy", words.RESULTS, lambda: results_screen(world, self)),
            Item("settings", words.SETTINGS, self._settings),
            switch_off_item(world, self),
        ]

    def _companions(self) -> Screen:
        from monkeyspin.ui.companion.menu import companions_menu  # The box starts without them.

        return companions_menu(self.world, back=self)

    def _saved_games(self) -> Screen:
        items = [
            Item(
                partial(_draw_saved, saved), _progress(saved), Continue(saved), name_of(saved.game)
            )
            for saved in self.world.shelf.unfinished
        ]
        return Carousel(self.world, items, back=self)

    def _settings(self) -> Screen:
        menu = SettingsMenu(self.world, back=self)
        return Hold(self.world, "settings", words.SETTINGS, menu, back=self)


def _progress(saved: SavedGame) -> Phrase:
    return words.MOVES_MADE(sum(not played.move.startswith("chance") for played in saved.played))


def _draw_saved(saved: SavedGame, canvas: Canvas, x: int, y: int) -> None:
    """A play sign over the first four players."""
    canvas.centre("play", x + 1, y - 6)
    shown = saved.players[:4]
    for seat, player in enumerate(shown):
        badge = presenter_for(saved.game).badge_in(saved.players, player)
        draw_badge(canvas, badge, x + 6 * (2 * seat - len(shown) + 1), y + 12, 9)
