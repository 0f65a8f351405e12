"""Which screens show which game."""

from functools import cache
from importlib import import_module

from monkeyspin.engine.registry import GAMES
from monkeyspin.ui.play.presenter import Presenter
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase

# Each is in its folder's `presenter` module. The box starts without those that it does not show.
_PRESENTERS = {
    "cheeky-monkeys": ("cheeky", "CheekyPresenter"),
    "spin-monkeys": ("spin", "SpinPresenter"),
    "cheeky-monkeys-companion": ("cheeky.companion", "CheekyCompanionPresenter"),
    "spin-monkeys-companion": ("spin.companion", "SpinCompanionPresenter"),
}


@cache
def presenter_for(game: str) -> type[Presenter]:
    if game not in _PRESENTERS:
        return Presenter
    folder, name = _PRESENTERS[game]
    presenter: type[Presenter] = getattr(
        import_module(f"monkeyspin.games.{folder}.screens.presenter"), name
    )
    return presenter


def name_of(game: str) -> Phrase:
    return presenter_for(game).name or words.AS_IS(GAMES[game].title if game in GAMES else game)
