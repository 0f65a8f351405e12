"""Which screens show which game."""

from monkeyspin.games import GAMES
from monkeyspin.ui.cheeky.presenter import CheekyPresenter
from monkeyspin.ui.presenter import Presenter
from monkeyspin.ui.spin.presenter import SpinPresenter
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase

_PRESENTERS: dict[str, type[Presenter]] = {
    "cheeky-monkeys": CheekyPresenter,
    "spin-monkeys": SpinPresenter,
}


def presenter_for(game: str) -> type[Presenter]:
    if game in GAMES and GAMES[game].is_companion:
        from monkeyspin.ui.companion.menu import PRESENTERS  # The box starts without them.

        return PRESENTERS[game]
    return _PRESENTERS.get(game, Presenter)


def name_of(game: str) -> Phrase:
    return presenter_for(game).name or words.AS_IS(GAMES[game].title if game in GAMES else game)
