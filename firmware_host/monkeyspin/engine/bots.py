"""Bots, which choose a move from one player's view. Private."""

from collections.abc import Sequence
from importlib import import_module
from random import Random

from monkeyspin.engine.game import AnyGame
from monkeyspin.errors import BadInputError, quoted, suggestion

__all__ = ["LEVELS", "choose", "find_level", "require_bots"]

LEVELS = ("easy", "normal", "hard")

# Imported on first use, so that a game between people pays nothing for them.
_BOTS_OF = {
    "cheeky-monkeys": "monkeyspin.games.cheeky.bots.levels",
    "spin-monkeys": "monkeyspin.games.spin.bots.levels",
}


def choose(
    game: AnyGame, player: str, level: str, view: object, moves: Sequence[str], rng: Random
) -> str:
    """One of `moves`, as a bot of this level would play it.

    The answer depends on nothing but the arguments. A game that has no bots gets a random move.
    """
    level = find_level(level)
    require_bots(game)
    if len(moves) == 1:
        return moves[0]
    if game.id not in _BOTS_OF:
        return rng.choice(moves)
    action: str = import_module(_BOTS_OF[game.id]).decide(level, view, rng)
    return f"{player} {action}"


def require_bots(game: AnyGame) -> None:
    if game.is_companion:
        raise BadInputError(f"{game.id} is played with real cards, so it has no bots")


def find_level(name: str) -> str:
    """The level with this name, in any letter case."""
    level = name.strip().lower()
    if level not in LEVELS:
        raise BadInputError(f"unknown level {quoted(name)}; {suggestion(level, LEVELS)}")
    return level
