"""The rules of the games: pure, immutable, and the standard library only. Private."""

from monkeyspin.engine.game import AnyGame
from monkeyspin.errors import BadInputError, quoted, suggestion
from monkeyspin.games.cheeky.companion.rules.engine import CheekyCompanion
from monkeyspin.games.cheeky.rules.engine import CheekyMonkeys
from monkeyspin.games.spin.companion.rules.engine import SpinCompanion
from monkeyspin.games.spin.rules.engine import SpinMonkeys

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
