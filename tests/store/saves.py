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
from monkeyspin.store import database, reading, recovery
from monkeyspin.store.store import Store
from monkeyspin.table.saved import Changes
from monkeyspin.table.table import Table

PAGE = 4096
MAIN, SPARE = database.DATABASE_NAME, database.SPARE_NAME
RELEASES = {v: Path(__file__).parents[1] / "releases" / v / MAIN for v in ("0.1.0", "0.2.0")}
RELEASED = RELEASES["0.1.0"]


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
    """As the daemon's worker would."""
    changes = Changes(1, games, settings)
    if store.show(changes, now=0.0) == 0.0:
        store.show(changes, now=0.0)


def games_in(directory):
    """Each with its moves, as the commands find them."""
    found = (reading.read_game(directory, entry.id) for entry in reading.list_games(directory))
    return list(found)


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


def sql(directory, statement, name=MAIN):
    with closing(sqlite3.connect(directory / name, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def with_pragmas(*pragmas):
    """A context in which each of the store's connections has these settings too."""
    return patch.object(database, "_PRAGMAS", (*database._PRAGMAS, *pragmas))


@contextmanager
def unsynced():
    with with_pragmas("synchronous = OFF"), patch.object(recovery, "sync", lambda _: None):
        yield


@contextmanager
def watching(look):
    """`look` is handed the connection of each save, before the save begins."""

    real = database.transaction

    def transaction(db):
        look(db)
        return real(db)

    with patch.object(database, "transaction", transaction):
        yield


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def contents(directory):
    files = (path for path in directory.iterdir() if path.name != "daemon.lock")
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def kept_aside(directory):
    return [path.read_bytes() for path in sorted(directory.glob("*.damaged-*"))]


_DIE_IN_MID_SAVE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")  # So that the changes spill into the file before any commit.
db.execute("DELETE FROM games")
db.execute("CREATE TABLE padding AS SELECT zeroblob(200000)")
os._exit(0)
"""


def leave_hot_journal(path):
    before = path.read_bytes()
    subprocess.run([sys.executable, "-S", "-c", _DIE_IN_MID_SAVE, path], check=True)
    assert path.read_bytes() != before
