"""Cuts the power at each system call of a run of saves, and checks what a start makes of it.

The long form is `python -m tests.store.power_cuts`. docs/testing.md gives the method.
"""

import argparse
import logging
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from monkeyspin.errors import RunError
from monkeyspin.store.reading import list_games, read_game
from monkeyspin.store.store import Store
from tests.store.disk_model import Disk, traced
from tests.store.saver import SAVES
from tests.store.saves import MAIN, RELEASES, SPARE, contents, problem, unsynced

STARTS = ("new", *RELEASES)


def record(scratch, start):
    """The system calls of the saves. Their directory is then put back as it was before them."""
    directory = scratch / "saves"
    _prepare(directory, start)
    calls = list(traced(scratch / "trace", "tests.store.saver", directory))
    shutil.rmtree(directory)
    _prepare(directory, start)
    return directory, calls


def _prepare(directory, start):
    directory.mkdir()
    if start in RELEASES:
        shutil.copyfile(RELEASES[start], directory / MAIN)


def cut_everywhere(directory, calls, cuts, seed=1):
    """The figures, and a line for each failure. There are `cuts` for each sync and each save."""
    disk, random, left = Disk(directory), Random(seed), directory.with_name("left")
    truths, shown = _truths(directory, left), 0
    figures, failures = Counter(), []
    for number, (call, texts, line) in enumerate(calls):
        is_shown = texts[1:] == [b"saved\n"]
        shown += is_shown
        # Just before a sync, the most is at stake: any earlier cut leaves a part of the same.
        for _ in range(cuts if is_shown or "sync" in call else 0):
            shutil.rmtree(left, ignore_errors=True)
            left.mkdir()
            disk.cut(random, left, garbles := random.random() < 0.25)
            allowed = truths[shown : shown + 2 - is_shown]
            try:
                figures.update(_try(left, allowed, garbles, client_first=random.random() < 0.5))
            except (AssertionError, RunError) as error:
                failures.append(f"at call {number}, {call}, after {shown} saves: {error}")
        disk.follow(call, texts, line)
    assert shown == len(SAVES)
    return figures, failures


def _truths(directory, scratch):
    """The games and the settings before the first save, and after each."""
    shutil.rmtree(scratch, ignore_errors=True)
    with unsynced(), closing(Store(shutil.copytree(directory, scratch))) as store:
        truths = [(_games(scratch), store.contents.settings)]
        for changes in SAVES:
            store.show(changes, 0.0)
            truths.append((_games(scratch), changes.settings or truths[-1][1]))
    return truths


def _games(directory):
    found = (read_game(directory, entry.id) for entry in list_games(directory))
    return [entry.with_moves(played) for entry, played in found]


def _try(directory, truths, garbles, client_first):
    """A save that was not yet shown may be there or not, and so may its settings."""
    yield "cuts"
    games, settings = zip(*truths, strict=True)
    if any(directory.glob("*.db-journal")):
        yield "left a journal"
    if client_first:
        yield "opened by sqlite3 first"
        for path in filter(Path.exists, (directory / MAIN, directory / SPARE)):
            with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path)) as db:
                db.execute("SELECT * FROM sqlite_master")
    found = contents(directory)
    with patch("monkeyspin.store.reading.warn"):
        read = _games(directory)
    assert contents(directory) == found, "a reader wrote"
    with unsynced(), closing(Store(directory)) as store:
        if store.contents.notice:
            assert garbles, "it was taken for damage"
            yield "mended"
        assert store.contents.settings in settings, "the settings are wrong"
    assert _games(directory) in games, "a save that was shown is lost"
    assert read == _games(directory), "a reader saw other games"
    assert problem(directory) is None, "it is damaged"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.store.power_cuts")
    parser.add_argument("--cuts", type=int, default=40, help="for each sync and each save")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    logging.disable()
    broken = 0
    for start in STARTS:
        with TemporaryDirectory(prefix="monkeyspin-cuts-") as scratch:
            figures, failures = cut_everywhere(*record(Path(scratch), start), args.cuts, args.seed)
        print(*failures, f"{start}: {dict(figures)}, {len(failures)} failed", sep="\n", flush=True)
        broken += len(failures)
    sys.exit(bool(broken))


if __name__ == "__main__":
    main()
