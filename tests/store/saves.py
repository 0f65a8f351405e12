"""Games to store, and ways to treat a store badly."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

from monkeyspin.engine.registry import find_game
from monkeyspin.errors import RunError
from monkeyspin.store import database, reading
from monkeyspin.store.store import Store
from monkeyspin.table.saved import Changes
from monkeyspin.table.table import Table

PAGE = 4096
RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "monkeyspin.db"


@cache
def stages(game_id="cheeky-monkeys", seed=1):
    """One real game, as it would be saved after each decision."""
    game, random = find_game(game_id), Random(seed)
    table = Table(
        game, game.read_rules({}), ["red", "blue"], 2**63 - 1, {"blue": "hard"}, {"open": True}
    )
    saved = [table.saved()]
    while not table.over:
        player = table.to_move[0]
        table.play(random.choice(table.moves(player)), by_person=player == "red")
        saved.append(table.saved())
    return saved


def unfinished(key="a", decisions=10):
    return replace(stages()[decisions], key=key)


def finished(key="a", **changes):
    return replace(stages()[-1], key=key, **changes)


def save(store, *games, settings=None):
    store.show(Changes(1, games, settings), now=0.0)


def fill(directory, *games, settings=None):
    """Make a store that holds these games, and return its file."""
    with closing(Store(directory, wall_clock=lambda: 1_700_000_000)) as store:
        save(store, *games, settings=settings)
    return directory / "monkeyspin.db"


def loaded_from(directory):
    with closing(Store(directory)) as store:
        return store.contents


def problem(directory):
    """What the doctor finds wrong, and how to mend it."""
    try:
        reading.check(directory)
    except RunError as error:
        return str(error)
    return None


def sql(directory, statement):
    with closing(sqlite3.connect(directory / "monkeyspin.db", isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def with_pragmas(*pragmas):
    """A context in which each of the store's connections has these settings too."""
    return patch.object(database, "_PRAGMAS", (*database._PRAGMAS, *pragmas))


def unsynced():
    return with_pragmas("synchronous = OFF")


@contextmanager
def watching(look):
    """`look` is handed the connection of each save, before the save begins."""

    def transaction(db):
        look(db)
        return database.transaction(db)

    with patch("monkeyspin.store.store.transaction", transaction):
        yield


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def contents(directory):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in directory.iterdir()}


def kept_aside(directory):
    return [path.read_bytes() for path in sorted(directory.glob("*.damaged-*"))]


_DIE_IN_MID_SAVE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")  # So that the changes spill into the file before any commit.
db.execute("DELETE FROM games")
db.execute("INSERT INTO settings VALUES ('padding', zeroblob(200000), 0)")
os._exit(0)
"""


def leave_hot_journal(path):
    before = path.read_bytes()
    subprocess.run([sys.executable, "-S", "-c", _DIE_IN_MID_SAVE, path], check=True)
    assert path.read_bytes() != before
