"""The one list of the games. Only their listings are imported here, which cost next to nothing."""

from functools import cache
from importlib import import_module
from pathlib import Path

from monkeyspin.engine.game import AnyGame
from monkeyspin.engine.listing import Listing
from monkeyspin.errors import BadInputError, quoted, suggestion

_PACKAGES = [import_module(f"monkeyspin.games.{folder}") for folder in ("cheeky", "spin")]

GAMES: dict[str, Listing] = {
    listing.id: listing for package in _PACKAGES for listing in package.LISTINGS
}
"""By id, in the order of the menus."""

GAME_FOLDERS = [Path(package.__path__[0]) for package in _PACKAGES]
"""Each may hold the game's `art` and its `locale`."""


def find_game(name: str) -> AnyGame:
    """The game with this id, in any letter case."""
    key = name.strip().lower()
    if key not in GAMES:
        raise BadInputError(f"unknown game {quoted(name)}; {suggestion(key, GAMES)}")
    return _loaded(GAMES[key])


@cache
def _loaded(listing: Listing) -> AnyGame:
    game: AnyGame = listing.load(listing.rules)()
    return game
