"""Damages saves at random, and checks what the doctor and a start make of them.

The long form is `python -m tests.store.sweep`. docs/saves.md gives the method.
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
from unittest.mock import patch

from monkeyspin.errors import BadInputError, RunError
from monkeyspin.store import store, upkeep
from monkeyspin.store.reading import list_games, read_game
from monkeyspin.table.table import Table
from monkeyspin.ui.effects import Continue
from tests.player import INSTANT, Player
from tests.store import specimens
from tests.store.saves import PAGE, contents, problem, save, unfinished, unsynced
from tests.store.specimens import DATABASE, JOURNAL


def flip_a_bit(data, random):
    at = random.randrange(len(data))
    return _overwritten(data, at, bytes([data[at] ^ 1 << random.randrange(8)]))


def flip_a_bit_in_a_header(data, random):
    """Few flips would land on these bytes, which do the most harm."""
    at = random.choice([random.randrange(108), _any_page(data, random) + random.randrange(16)])
    return _overwritten(data, at, bytes([data[at] ^ 1 << random.randrange(8)]))


def zero_a_page(data, random):
    return _overwritten(data, _any_page(data, random), bytes(PAGE))


def garble_a_page(data, random):
    return _overwritten(data, _any_page(data, random), random.randbytes(PAGE))


def cut(data, random):
    length = random.randrange(len(data))
    return data[:length], range(length, len(data))


def _any_page(data, random):
    return random.randrange(len(data) // PAGE) * PAGE


def _overwritten(data, at, new):
    return data[:at] + new + data[at + len(new) :], range(at, at + len(new))


HARMS = (flip_a_bit, flip_a_bit_in_a_header, zero_a_page, garble_a_page, cut)
SETUPS = {
    "database": (specimens.current, DATABASE, upkeep.CHECKED_WHOLE_UP_TO),
    "large database": (specimens.current, DATABASE, 0),
    "journal": (specimens.current, JOURNAL, 0),
    "0.1.0 database": (specimens.released, DATABASE, 0),
    "0.1.0 journal": (specimens.released, JOURNAL, 0),
}
"""The saves, the file to damage, and the size above which start-up takes a file for large."""

_opened = set()


def sweep(scratch, setup, harm, cases, seed):
    """The figures, and a line for each case that broke a promise."""
    make, target, checked_whole = SETUPS[setup]
    figures, failures = Counter(), []
    with unsynced(), patch.object(upkeep, "CHECKED_WHOLE_UP_TO", checked_whole):
        specimen = make()
        for number in range(cases):
            random = Random(f"{seed} {setup} {harm.__name__} {number}")
            files = specimen.cut_off(random) if target == JOURNAL else {DATABASE: specimen.before}
            data, where = harm(files[target], random)
            touched = specimens.rows_at(files[target], where, target)
            shutil.rmtree(directory := scratch / "saves", ignore_errors=True)
            directory.mkdir()
            for name, content in {**files, target: data}.items():
                (directory / name).write_bytes(content)
            try:
                figures.update(_try(directory, specimen, touched, target))
            except (AssertionError, BadInputError, OSError, RunError) as error:
                failures.append(f"{setup}, {harm.__name__}, case {number}, {where}: {error}")
    return figures, failures


def _try(directory, specimen, touched, target):
    found = contents(directory)
    if problem(directory) is None:
        games = _open_every_game(directory)
        if specimen.has_checksums:
            assert not set(_losses(games, specimen, [], target)), "the doctor missed a change"
    else:
        yield "reported"
    assert contents(directory) == found, "the doctor wrote"

    continued = _continue_every_game(directory)
    with closing(store.Store(directory)) as box:
        if not (is_newer := box.contents.notice == "newer"):
            if not any(directory.glob("*.db.*-1")):
                found = contents(directory)
            save(box, unfinished("played after the damage"))
    listed = None if is_newer else list_games(directory)
    if problem(directory):
        yield "needed asking"
        if not any(directory.glob("*.db.*-1")):
            found = contents(directory)
        (directory / "recover").touch()
        store.Store(directory).close()
        assert problem(directory) is None, "recovery left damage"

    games = _open_every_game(directory)
    if not is_newer:
        standings = [(game.key, game.scores, game.winners) for game in listed]
        assert standings == [(g.key, g.scores, g.winners) for g in list_games(directory)]
        in_play = {entry.key: played for entry, played in games.values() if not entry.over}
        del in_play["played after the damage"]
        assert continued == in_play, "a game could not be continued until recovery was asked for"
    losses = set(_losses(games, specimen, touched, target))
    with closing(store.Store(directory)) as box:
        for name, value in specimen.settings.items():
            if box.contents.settings.get(name) != value:
                assert touched.count(("settings", name)) >= specimen.copies, f"{name} is lost"
                losses.add("lost a setting")
    if any(directory.glob("*.damaged-1")):
        for name in found.keys() & {DATABASE, JOURNAL}:
            aside = directory / f"{name}.damaged-1"
            assert aside.read_bytes() == found[name][0], f"{name} was not kept"
    else:
        assert not losses or any(directory.glob("*.old-1")), "the original was not kept"
    yield from losses or ["lost nothing"]


def _continue_every_game(directory):
    """On the whole box, and on a copy, since it saves. Gives the moves that each goes on from."""
    copy, continued = directory.with_name("copy"), {}
    shutil.rmtree(copy, ignore_errors=True)
    with closing(Player(shutil.copytree(directory, copy), INSTANT)) as box:
        for game in list(box.session.saved_games.unfinished):
            box.director.carry_out(Continue(game.key))
            while box.director.game.is_waiting:
                box.step()
            assert box.director.game.presenter, "the box refused a game"
            assert box.table.saved().played[: len(game.played)] == game.played, "moves were dropped"
            continued[game.key] = game.played
        assert not box.simulation.loop._exceptions, "a screen failed"
    return continued


def _open_every_game(directory):
    games = {}
    for listed in list_games(directory):
        entry, played = games[listed.id] = read_game(directory, listed.id)
        _open(entry.with_moves(played))
    return games


def _open(game):
    if (text := repr(game)) not in _opened:  # Most are the same in every case.
        restored = Table.restore(game).saved()
        assert restored.played[: len(game.played)] == game.played, "a game cannot be opened"
        _opened.add(text)


def _losses(games, specimen, touched, target):
    """Names what was lost, and fails if the damage does not account for it."""
    for number, (entry, played) in specimen.games.items():
        truths = [(entry, played), *[specimen.later.get(number)] * (target == JOURNAL)]
        if number in games and games[number] in truths:
            continue
        now, left = games.get(number, (None, ()))
        if now and (_with_bookkeeping_of(now, entry), left) == (entry, played):
            continue  # The upgrade has added a checksum.
        if touched.count(("games", number)) >= specimen.copies:
            yield "lost or changed a game"
            continue
        assert getattr(now, "key", None) == entry.key, f"game {number} is lost"
        hit = [row[2] for row in touched if row[:2] == ("moves", number)]
        if target == JOURNAL and number in specimen.later:
            hit.append(len(played))
        assert hit, f"game {number} has changed"
        assert left[: min(hit)] == played[: min(hit)], f"game {number} lost good moves"
        if specimen.has_checksums:
            longest = (truths[-1] or truths[0])[1]
            assert left == longest[: len(left)], f"game {number} has moves that nobody made"
        if (entry.over and specimen.has_checksums) or now.lost_moves:
            assert _with_bookkeeping_of(now, entry) == entry, f"game {number} lost its result"
        assert now.over or not entry.over, f"game {number} lost its result"
        yield "lost moves"


def _with_bookkeeping_of(entry, original):
    return entry._replace(lost_moves=original.lost_moves, moves_checksum=original.moves_checksum)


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
            total = Counter()
            for harm in HARMS:
                figures, failures = sweep(Path(scratch), setup, harm, args.cases, args.seed)
                total.update(figures, cases=args.cases, failed=len(failures))
                print(*(f"  {line}\n" for line in failures), sep="", end="", flush=True)
            print(f"{setup}: {dict(sorted(total.items()))}", flush=True)
            broken += total["failed"]
    sys.exit(bool(broken))


if __name__ == "__main__":
    main()
