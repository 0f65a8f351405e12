"""Damages one of the two files at random, and counts what a reader or the box then lacks.

The long form is `python -m tests.store.sweep`. docs/testing.md gives the method.
"""

import argparse
import logging
import shutil
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from monkeyspin.errors import RunError
from monkeyspin.store import store
from monkeyspin.table.saved import StoreContents
from tests.store.saves import (
    MAIN,
    PAGE,
    SPARE,
    contents,
    games_in,
    leave_hot_journal,
    loaded_from,
    problem,
    save,
    stages,
    unsynced,
)

MOST_MOVES_BACK = 20
LOSSES = ("lost or changed a game", "lost a win", "lost a setting")


def flip_a_bit(data, random):
    return _flipped(data, random.randrange(len(data)), random)


def flip_a_bit_in_a_header(data, random):
    """Few flips would land on these bytes, which do the most harm."""
    at = random.choice([random.randrange(108), _any_page(data, random) + random.randrange(16)])
    return _flipped(data, at, random)


def zero_a_page(data, random):
    return _overwritten(data, _any_page(data, random), bytes(PAGE))


def garble_a_page(data, random):
    return _overwritten(data, _any_page(data, random), random.randbytes(PAGE))


def cut(data, random):
    return data[: random.randrange(len(data))]


def empty_or_delete(data, random):
    return random.choice([b"", bytes(len(data)), None])


def _any_page(data, random):
    return random.randrange(len(data) // PAGE) * PAGE


def _flipped(data, at, random):
    return _overwritten(data, at, bytes([data[at] ^ 1 << random.randrange(8)]))


def _overwritten(data, at, new):
    return data[:at] + new + data[at + len(new) :]


HARMS = (flip_a_bit, flip_a_bit_in_a_header, zero_a_page, garble_a_page, cut, empty_or_delete)
SETUPS = {
    "main": (MAIN, store.CHECKED_AT_START_UP_TO),
    "spare": (SPARE, store.CHECKED_AT_START_UP_TO),
    "large main": (MAIN, 0),
    "large spare": (SPARE, 0),
    "journal": (f"{MAIN}-journal", store.CHECKED_AT_START_UP_TO),
}
"""The file to damage, and the size above which start-up takes the saves for large."""


class Specimen(NamedTuple):
    files: dict
    games: list
    """The game in play comes first."""
    contents: StoreContents


@cache
def specimen(in_mid_save):
    """Thirty games, saved in turns and with undos. The plug is pulled while the spare lags."""
    random = Random(1)
    plays = [stages(("cheeky-monkeys", "spin-monkeys")[n % 2], seed=n % 4) for n in range(30)]
    plays = [[replace(stage, key=f"{n:016x}") for stage in play] for n, play in enumerate(plays)]
    with TemporaryDirectory() as scratch, closing(store.Store(Path(scratch, "live"))) as box:
        save(box, settings={"volume": 2, "language": "de"})
        for share in (0.3, 0.8, 0.6):
            save(box, *(play[int(len(play) * share)] for play in random.sample(plays, 30)))
        save(box, *(play[-1] for n, play in enumerate(plays) if n % 3))
        for stage in plays[0][40:44]:
            save(box, stage)
        copy = shutil.copytree(Path(scratch, "live"), Path(scratch, "copy"))
        if in_mid_save:
            leave_hot_journal(copy / MAIN)
        files = {name: data for name, (data, _) in contents(copy).items()}
        return Specimen(files, games_in(copy), loaded_from(copy))


def sweep(scratch, setup, harm, cases, seed):
    """The figures, and a line for each case that broke a promise."""
    target, checked_at_start = SETUPS[setup]
    figures, failures = Counter(), []
    with unsynced(), patch.object(store, "CHECKED_AT_START_UP_TO", checked_at_start):
        whole = specimen(in_mid_save=setup == "journal")
        for number in range(cases):
            data = harm(whole.files[target], Random(f"{seed} {setup} {harm.__name__} {number}"))
            shutil.rmtree(directory := scratch / "saves", ignore_errors=True)
            directory.mkdir()
            for name, content in {**whole.files, target: data}.items():
                if content is not None:
                    (directory / name).write_bytes(content)
            try:
                found = set(_try(directory, whole, target, data))
                figures.update(found)
                assert found.isdisjoint(LOSSES), found
            except (AssertionError, OSError, RunError) as error:
                failures.append(f"{setup}, {harm.__name__}, case {number}: {error}")
    return figures, failures


def _try(directory, whole, target, data):
    before = contents(directory)
    is_reported = problem(directory) is not None
    with patch("monkeyspin.store.reading.warn"):
        yield from _losses(games_in(directory), whole)
    assert contents(directory) == before, "a reader wrote"

    with closing(store.Store(directory)) as box:
        pass
    if box.mendings:
        yield "mended"
    # A large spare may be brought up to date before its damage is found.
    is_unchecked = target == SPARE and not store.CHECKED_AT_START_UP_TO
    if problem(directory):
        assert not store.CHECKED_AT_START_UP_TO, "it was not mended"
        yield "needed asking"  # Only SQLite's check of the whole file finds it.
        (directory / "recover").touch()
        store.Store(directory).close()
        assert problem(directory) is None, "recovery left damage"
    elif is_reported and is_unchecked and not box.mendings:
        yield "overwritten"
    elif is_reported:
        assert box.mendings, "it did not say so"
        if data is not None and target in (MAIN, SPARE):
            kept = directory / f"{target}.damaged-1"
            assert kept.exists(), "the damaged file was not kept"
            assert is_unchecked or kept.read_bytes() == data, "the damaged file was changed"

    found = [box.contents]
    for name in MAIN, SPARE:  # Each must now do without the other.
        shutil.rmtree(alone := directory.with_name("alone"), ignore_errors=True)
        alone.mkdir()
        shutil.copyfile(directory / name, alone / MAIN)
        yield from _losses(games_in(alone), whole)
        found.append(loaded_from(alone))
    for one in found:
        if one.settings != whole.contents.settings:
            yield "lost a setting"
        if (one.records, one.results) != (whole.contents.records, whole.contents.results):
            yield "lost a win"
        if one.unfinished[1:] != whole.contents.unfinished[1:]:
            yield "lost or changed a game"


def _losses(games, whole):
    if len(games) != len(whole.games) or games[1:] != whole.games[1:]:
        yield "lost or changed a game"
    elif games[0] != whole.games[0]:
        (entry, played), (truth, all_played) = games[0], whole.games[0]
        is_same_game = (entry.id, entry.key, entry.seed) == (truth.id, truth.key, truth.seed)
        is_near = len(all_played) - len(played) <= MOST_MOVES_BACK
        went_back = is_same_game and is_near and played == all_played[: len(played)]
        yield "the game in play went back" if went_back else "lost or changed a game"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.store.sweep")
    parser.add_argument("--cases", type=int, default=40, help="for each file and kind of damage")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=SETUPS)
    args = parser.parse_args()
    logging.disable()
    broken = 0
    with TemporaryDirectory(prefix="monkeyspin-sweep-") as scratch:
        for setup in [args.only] if args.only else SETUPS:
            total = Counter(dict.fromkeys(LOSSES, 0))
            for harm in HARMS:
                figures, failures = sweep(Path(scratch), setup, harm, args.cases, args.seed)
                total.update(figures, cases=args.cases, failed=len(failures))
                print(*(f"  {line}\n" for line in failures), sep="", end="", flush=True)
            print(f"{setup}: {dict(sorted(total.items()))}", flush=True)
            broken += total["failed"]
    sys.exit(bool(broken))


if __name__ == "__main__":
    main()
