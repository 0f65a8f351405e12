"""`monkeyspin export`: a stored game's record."""

import argparse

from monkeyspin.app.stored_games import stored_game
from monkeyspin.engine.record import format_record


def run(args: argparse.Namespace) -> int:
    record, entry = stored_game(args.id, args.state_dir)
    # Never the seed, which would foretell the rest of an unfinished game.
    extra = {"started": entry.started, "last_played": entry.last_played, "bots": entry.bots}
    print(format_record(record, extra), end="")
    return 0
