"""The rules of the games: pure, immutable, and the standard library only. Private."""

from monkeyspin.errors import BadInputError, quoted, suggestion
from monkeyspin.games.cheeky.engine import CheekyMonkeys
from monkeyspin.games.cheeky_companion.engine import CheekyCompanion
from monkeyspin.games.game import AnyGame
from monkeyspin.games.spin.engine import SpinMonkeys
from monkeyspin.games.spin_companion.engine import SpinCompanion

_REGISTERED: tuple[AnyGame, ...] = (
    CheekyMonkeys(),
    SpinMonkeys(),
    CheekyCompanion(),
    SpinCompanion(),
)

GAMES = {game.id: game for game in _REGISTERED}


def find_game(name: str) -> AnyGame:
    """The game with this id, in any letter case."""
    key = name.strip().lower()
    if key not in GAMES:
        raise BadInputError(f"unknown game {quoted(name)}; {suggestion(key, GAMES)}")
    return GAMES[key]
