"""A game of Cheeky Monkeys as JSON. Nothing in it is secret, so every browser gets the same."""

from collections.abc import Iterator
from itertools import groupby

from monkeyspin.engine.game import Event
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.state import State
from monkeyspin.games.cheeky.screens.arrow import slices
from monkeyspin.table.view import MoveOutcome, TableView
from monkeyspin.ui.pages import Beat, Json, story

_MOVES_SENT = 3

Places = dict[str, tuple[int, ...]]
"""The cards that are "held", in the "pool", and on each player's tree."""


def describe(table: TableView[State], player: str | None) -> Json:
    view = table.view()
    return {
        "wheel": [piece._asdict() for piece in slices(view.rules.spinner)],
        "asks": "steal" if view.phase == "steal" else "keep" if any(view.held) else "spin",
        "scene": _scene(view.player, sum(view.deck), _places(view)),
        "stories": [_tell(outcome) for outcome in table.outcomes[-_MOVES_SENT:]],
    }


def _places(view: State) -> Places:
    piles = {
        "held": view.held,
        "pool": view.pool,
        **dict(zip(view.players, view.trees, strict=True)),
    }
    return {place: view.cards(pile) for place, pile in piles.items()}


def _scene(turn: str, deck: int, places: Places) -> Json:
    """Cards come as pairs of bananas and how many, since a house deck may have thousands."""
    return {
        "turn": turn,
        "deck": deck,
        "places": {
            place: {
                "cards": [(card, len([*same])) for card, same in groupby(sorted(cards))],
                "bananas": sum(cards),
            }
            for place, cards in places.items()
        },
    }


def _tell(outcome: MoveOutcome[State]) -> Json:
    before = outcome.before
    start = _scene(before.player, sum(before.deck), _places(before))
    return story(outcome.number, start, _beats(outcome))


def _beats(outcome: MoveOutcome[State]) -> Iterator[Beat]:
    places, deck = _places(outcome.before), sum(outcome.before.deck)
    for index, event in enumerate(outcome.events):
        kind, details, source, target = _told(event)
        if source and target:
            cards = (details["card"],) if "card" in details else places[source]
            places[target] += cards
            if source == "deck":
                deck -= 1
            else:
                places[source] = _without(places[source], cards)
        scene = _scene(details["player"], deck, places)
        yield Beat(index, kind, {**details, "from": source}, scene)


def _without(cards: tuple[int, ...], taken: tuple[int, ...]) -> tuple[int, ...]:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def _told(event: Event) -> tuple[str, Json, str | None, str | None]:
    """A beat's kind and details, and from where to where cards go: one `card`, or else all."""
    match event:
        case events.Dealt(player, card):
            return "dealt", {"player": player, "card": card}, "deck", player
        case events.Spun(player, section):
            return "spun", {"player": player, "section": section}, None, None
        case events.Drew(player, card):
            return "drew", {"player": player, "card": card}, "deck", "held"
        case events.Hung(player):
            return "hung", {"player": player}, "held", player
        case events.Stole(player, victim, card):
            return "stole", {"player": player, "other": victim, "card": card}, victim, player
        case events.FellInPool(player, cards):
            return "splash" if cards else "nothing_lost", {"player": player}, "held", "pool"
        case events.WonPool(player, cards):
            return "won_pool" if cards else "empty_pool", {"player": player}, "pool", player
        case events.Declined(player) | events.NothingToSteal(player):
            return "no_theft", {"player": player}, None, None
    raise TypeError(f"no beat for {event}")
