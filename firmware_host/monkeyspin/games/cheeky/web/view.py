"""A scene of Cheeky Monkeys as JSON. Nothing in it is secret, so every browser gets the same."""

from monkeyspin.games.cheeky.rules.data import HELD, POOL
from monkeyspin.games.cheeky.story.arrow import slices
from monkeyspin.games.cheeky.story.scene import Scene, View, pile_at
from monkeyspin.ui.pages import Json, Pages


def describe(scene: Scene) -> Json:
    view = scene.view
    return {
        "wheel": [piece._asdict() for piece in slices(view.rules.spinner)],
        "arrow": scene.arrow.angle,
        "turn": view.player,
        "deck": sum(view.deck),
        "places": {place: _cards(view, place) for place in (HELD, POOL, *view.players)},
    }


def _cards(view: View, place: str) -> Json:
    """They come as pairs of bananas and how many, since a house deck may have thousands."""
    pile = pile_at(view, place)
    cards = [(card, count) for card, count in zip(view.rules.cards, pile, strict=True) if count]
    return {"cards": cards, "bananas": view.rules.bananas(pile), "count": sum(pile)}


PAGES = Pages("cheeky", describe)
