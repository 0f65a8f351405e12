"""The first screen, and the list of games that can be continued."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from monkeyspin.engine.registry import GAMES, find_game
from monkeyspin.shell.menus.results import results_screen
from monkeyspin.shell.menus.settings import SettingsMenu
from monkeyspin.table.saved import Unfinished
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.effects import Continue
from monkeyspin.ui.listings import badge_in, name_of
from monkeyspin.ui.play.pause import switch_off_item
from monkeyspin.ui.play.presenter import presenter_for
from monkeyspin.ui.screen import Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.hold import Hold
from monkeyspin.ui.words import common as words


class HomeMenu(Carousel):
    shows_charge = True

    def items(self) -> Sequence[Item]:
        context, unfinished = self.context, self.context.history.unfinished
        latest = [
            Item(
                partial(_draw_saved, saved),
                words.CONTINUE,
                Continue(saved.key),
                name_of(saved.game),
            )
            for saved in unfinished[:1]
        ]
        games = [
            Item(game.picture, name_of(game.id), partial(self._set_up, game.id))
            for game in GAMES.values()
            if not game.is_companion
        ]
        older = [Item("cards", words.SAVED_GAMES, self._saved_games)] if unfinished[1:] else []
        return [
            *latest,
            *games,
            Item("cardboard", words.WITH_CARDBOARD, self._companions),
            *older,
            Item("trophy", words.RESULTS, lambda: results_screen(context, self)),
            Item("settings", words.SETTINGS, self._settings),
            switch_off_item(context, self),
        ]

    def _set_up(self, game_id: str) -> Screen:
        game = find_game(game_id)
        return presenter_for(game).set_up(self.context, game)

    def _companions(self) -> Screen:
        games = [find_game(game.id) for game in GAMES.values() if game.is_companion]
        items = [presenter_for(game).companion_items(self.context, game) for game in games]
        return Carousel(self.context, list(chain(*items)), back=self)

    def _saved_games(self) -> Screen:
        items = [
            Item(
                partial(_draw_saved, saved),
                words.MOVES_MADE(saved.decisions),
                Continue(saved.key),
                name_of(saved.game),
            )
            for saved in self.context.history.unfinished
        ]
        return Carousel(self.context, items, back=self)

    def _settings(self) -> Screen:
        menu = SettingsMenu(self.context, back=self)
        return Hold(self.context, "settings", words.SETTINGS, menu, back=self)


def _draw_saved(saved: Unfinished, canvas: Canvas, x: int, y: int) -> None:
    """A play sign over the first four players."""
    canvas.centre("play", x + 1, y - 6)
    shown = saved.players[:4]
    for seat, player in enumerate(shown):
        badge = badge_in(saved.game, saved.players, player)
        draw_badge(canvas, badge, x + 6 * (2 * seat - len(shown) + 1), y + 12, 9)
