"""Cheeky Monkeys: spin the arrow, draw bananas, and keep them before they fall in the pool."""

from monkeyspin.engine.listing import Listing

GAME = Listing(
    id="cheeky-monkeys",
    title="Cheeky Monkeys",
    package=__name__,
    rules="rules.engine:CheekyMonkeys",
    web="web.view:describe",
    bots="bots.levels:decide",
    presenter="screens.presenter:CheekyPresenter",
    settings="screens.house_rules:HouseRules",
    picture="monkey-hanging",
)
COMPANION = Listing(
    id="cheeky-monkeys-companion",
    title="Cheeky Monkeys with the cardboard",
    package=__name__,
    rules="companion.rules.engine:CheekyCompanion",
    presenter="companion.screens.presenter:CheekyCompanionPresenter",
    short_title="Cheeky (cardboard)",
    is_companion=True,
)
LISTINGS = (GAME, COMPANION)
