"""Cuts the power at each system call of a run of saves, and checks what a start makes of it.

The long form is `python -m tests.store.power_cuts`. docs/saves.md gives the method.
"""

import argparse
import logging
import shutil
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from monkeyspin.errors import RunError
from monkeyspin.store.reading import list_games, read_game
from monkeyspin.store.store import Store
from tests.store.disk_model import Disk, traced
from tests.store.saver import SAVES
from tests.store.saves import RELEASED, contents, problem, unsynced

STARTS = {
    "new": lambda directory: None,
    "0.1.0": lambda directory: shutil.copyfile(RELEASED, directory / "monkeyspin.db"),
}


def record(scratch, start):
    """The system calls of the saves. Their directory is then put back as it was before them."""
    directory = scratch / "saves"
    directory.mkdir()
    STARTS[start](directory)
    calls = list(traced(scratch / "trace", "tests.store.saver", directory))
    shutil.rmtree(directory)
    directory.mkdir()
    STARTS[start](directory)
    return directory, calls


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
            try:
                figures.update(_try(left, truths[shown : shown + 2 - is_shown], garbles))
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


def _try(directory, truths, garbles):
    """A save that was not yet shown may be there or not, and so may its settings."""
    yield "cuts"
    games, settings = zip(*truths, strict=True)
    found = contents(directory)
    if "monkeyspin.db-journal" in found:
        yield "left a journal"
    is_readable = not (garbles and problem(directory))
    read = is_readable and _games(directory)
    assert contents(directory) == found, "a reader wrote"
    with unsynced(), closing(Store(directory)) as store:
        if store.contents.notice:
            assert garbles, "it was taken for damage"
            yield "recovered"
        assert store.contents.settings in settings, "the settings are wrong"
    assert _games(directory) in games, "a save that was shown is lost"
    assert not is_readable or read == _games(directory), "a reader saw other games"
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
