"""`monkeyspin export`: a stored game's record."""

import argparse
import re
import sys

from monkeyspin.app.paths import check_named_directory, state_dir_to_read
from monkeyspin.engine.record import Record, format_record
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError, RunError, quoted
from monkeyspin.store.reading import read_game


def run(args: argparse.Namespace) -> int:
    game_id = _parse_id(args.id)
    check_named_directory(args.state_dir)
    directory = state_dir_to_read(args.state_dir)
    found = read_game(directory, game_id)
    if found is None and game_id is None:
        raise BadInputError(f"no games are stored in {directory} yet")
    if found is None:
        raise BadInputError(f"no game {game_id} in {directory}; 'monkeyspin history' lists them")

    entry, played = found
    try:
        game = find_game(entry.game)
        rules = game.read_rules(entry.rules)
    except BadInputError as error:  # The stored game is at fault, not the command line.
        raise RunError(f"this version cannot read game {entry.id}: {error}") from error
    record = Record(game, entry.players, rules, tuple(one.move for one in played))
    # Never the seed, which would foretell the rest of an unfinished game.
    extra = {"started": entry.started, "last_played": entry.last_played, "bots": entry.bots}
    if entry.lost_moves:
        lost = f"game {entry.id} lost its last {entry.lost_moves} moves to damage"
        print(f"monkeyspin: {lost}, so its record stops short", file=sys.stderr)
    print(format_record(record, extra), end="")
    return 0


def _parse_id(text: str) -> int | None:
    """A game's number, or None for the last one."""
    word = text.strip().lower()
    if word == "last":
        return None
    if re.fullmatch(r"[0-9]{1,18}", word):  # Any more digits may not fit SQLite's integers.
        return int(word)
    raise BadInputError(
        f"{quoted(text)} is not a game's ID; give a number from 'monkeyspin history', or 'last'"
    )
