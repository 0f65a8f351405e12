"""`monkeyspin history`: the stored games, the one played last first."""

import argparse
import json
from datetime import datetime
from typing import Any

from monkeyspin.app.paths import check_named_directory, state_dir_to_read
from monkeyspin.engine.registry import GAMES
from monkeyspin.engine.words import in_columns
from monkeyspin.store.reading import list_games
from monkeyspin.store.rows import Entry

_HEADINGS = ("ID", "Last played", "Game", "Result", "Scores")


def run(args: argparse.Namespace) -> int:
    check_named_directory(args.state_dir)
    directory = state_dir_to_read(args.state_dir)
    entries = list_games(directory)
    if args.json:
        print(json.dumps([_as_json(entry) for entry in entries], indent=1))
    elif entries:
        print("\n".join(in_columns([_HEADINGS, *map(_as_cells, entries)])))
    else:
        print(f"No games are stored in {directory} yet.")
    return 0


def _as_json(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "game": entry.game,
        "players": entry.players,
        "bots": entry.bots,
        "people": {player: one._asdict() for player, one in entry.result.people.items()},
        "over": entry.over,
        "scores": entry.scores,
        "winners": entry.winners,
        "move_count": entry.move_count,
        "started": entry.started,
        "last_played": entry.last_played,
    }


def _as_cells(entry: Entry) -> tuple[str, ...]:
    title = GAMES[entry.game].title if entry.game in GAMES else entry.game
    result = f"{' and '.join(entry.winners)} won" if entry.over else "unfinished"
    who = {player: name or face for player, (face, name) in entry.result.people.items()}
    who |= {player: f"{level} bot" for player, level in entry.bots.items()}
    scores = ", ".join(f"{player} ({who[player]}) {n}" for player, n in entry.scores.items())
    return str(entry.id), _local_time(entry.last_played), title, result, scores


def _local_time(date: str) -> str:
    try:
        return f"{datetime.fromisoformat(date).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):  # A Pi's clock may have said anything.
        return date
