"""The menu behind "With the cardboard"."""

from functools import partial

from monkeyspin.engine.registry import GAMES
from monkeyspin.games.cheeky.companion.screens.presenter import CheekyCompanionPresenter
from monkeyspin.games.cheeky.screens import words as cheeky
from monkeyspin.games.spin.companion.screens.presenter import SpinCompanionPresenter
from monkeyspin.games.spin.screens import words as spin
from monkeyspin.ui.context import Context
from monkeyspin.ui.screen import Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.words import companions as words


def companions_menu(context: Context, back: Screen) -> Screen:
    join = partial(CheekyCompanionPresenter.set_up, context, GAMES["cheeky-monkeys-companion"])
    seat = partial(SpinCompanionPresenter.set_up, context, GAMES["spin-monkeys-companion"])
    items = [
        Item("spinner", words.SPINNER_ONLY, join, cheeky.NAME),
        Item("score-pad", words.WITH_SCORE, partial(join, keep_score=True), cheeky.NAME),
        Item("car-24", words.SPIN_HELPER, seat, spin.NAME),
    ]
    return Carousel(context, items, back)
