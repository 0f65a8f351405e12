"""The menu behind "With the cardboard"."""

from functools import partial

from monkeyspin.games import GAMES
from monkeyspin.ui.cheeky_companion.presenter import CheekyCompanionPresenter
from monkeyspin.ui.menus.carousel import Carousel, Item
from monkeyspin.ui.screen import Screen
from monkeyspin.ui.spin_companion.presenter import SpinCompanionPresenter
from monkeyspin.ui.words import cheeky, spin
from monkeyspin.ui.words import companions as words
from monkeyspin.ui.world import World


def companions_menu(world: World, back: Screen) -> Screen:
    join = partial(CheekyCompanionPresenter.set_up, world, GAMES["cheeky-monkeys-companion"])
    seat = partial(SpinCompanionPresenter.set_up, world, GAMES["spin-monkeys-companion"])
    items = [
        Item("spinner", words.SPINNER_ONLY, join, cheeky.NAME),
        Item("score-pad", words.WITH_SCORE, partial(join, keep_score=True), cheeky.NAME),
        Item("car-24", words.SPIN_HELPER, seat, spin.NAME),
    ]
    return Carousel(world, items, back)
