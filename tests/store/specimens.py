"""Saves for the sweep to damage, and a map of which rows lie at which of their bytes."""

import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from monkeyspin.store import pages, rows, writing
from monkeyspin.store.database import READ, opened
from monkeyspin.store.reading import list_games, read_game
from monkeyspin.store.store import Store
from tests.store.saves import PAGE, RELEASED, fill, save, stages

DATABASE, JOURNAL = "monkeyspin.db", "monkeyspin.db-journal"
_JOURNAL_HEADER = 512


@dataclass
class Specimen:
    before: bytes
    after: bytes
    journal: bytes
    """The one that SQLite wrote on the way from `before` to `after`."""
    games: dict
    later: dict
    """The games that are different in `after`."""
    settings: dict
    has_checksums: bool

    @property
    def copies(self):
        """Of a game's row, and of a setting."""
        return 2 if self.has_checksums else 1

    def cut_off(self, random):
        """The files after a power cut, when the save had written any number of its pages."""
        written = random.randrange(len(self.after) // PAGE + 1) * PAGE
        return {DATABASE: self.after[:written] + self.before[written:], JOURNAL: self.journal}


@cache
def current():
    """Twelve games, of which four are unfinished, saved in turns and with undos."""
    random = Random(1)
    plays = [stages(("cheeky-monkeys", "spin-monkeys")[n % 2], seed=n) for n in range(12)]
    plays = [[replace(stage, key=f"{n:016x}") for stage in play] for n, play in enumerate(plays)]

    def play_on(directory, keep_journal):
        write = writing.write_game
        with (
            closing(Store(directory)) as store,
            patch.object(writing, "write_game", lambda *args: (write(*args), keep_journal())),
        ):
            save(store, plays[0][-2])

    with TemporaryDirectory() as scratch:
        directory = Path(scratch)
        fill(directory, settings={"volume": 2, "language": "de", "lessons_seen": ["spin"]})
        for share in (0.3, 0.8, 0.6):
            fill(directory, *(play[int(len(play) * share)] for play in random.sample(plays, 12)))
        fill(directory, *(play[-1] for n, play in enumerate(plays) if n % 3))
        return _observe(directory, play_on, has_checksums=True)


@cache
def released():
    """The file that version 0.1.0 wrote. The save that is cut off copies one of its games."""

    def add_a_game(directory, keep_journal):
        with closing(sqlite3.connect(directory / DATABASE)) as db, db:
            _, _, _, *rest = row = db.execute("SELECT * FROM games WHERE NOT finished").fetchone()
            db.execute(f"INSERT INTO games VALUES (99, 'new', 9999{', ?' * len(rest)})", rest)
            copy = "SELECT 99, number, move, by_person FROM moves WHERE game_id = ?"
            db.execute(f"INSERT INTO moves {copy}", row[:1])
            keep_journal()

    with TemporaryDirectory() as scratch:
        shutil.copyfile(RELEASED, Path(scratch, DATABASE))
        return _observe(Path(scratch), add_a_game, has_checksums=False)


def _observe(directory, next_save, has_checksums):
    def games():
        return {entry.id: read_game(directory, entry.id) for entry in list_games(directory)}

    path, link = directory / DATABASE, directory / "journal"
    before, earlier = path.read_bytes(), games()
    with opened(path, READ) as db:
        settings = rows.select_settings(db)
    next_save(directory, lambda: os.link(directory / JOURNAL, link))  # It outlives the commit.
    later = {number: game for number, game in games().items() if game != earlier.get(number)}
    after = path.read_bytes()
    return Specimen(before, after, link.read_bytes(), earlier, later, settings, has_checksums)


def rows_at(data, where, name):
    """The rows with a byte of their own, or of their pointer, in the range `where`."""
    return [
        row
        for row, spans in _rows_in(data, name)
        if any(start < where.stop and where.start < stop for start, stop in spans)
    ]


@cache
def _rows_in(data, name):
    first, step = (_JOURNAL_HEADER + 4, PAGE + 8) if name == JOURNAL else (PAGE, PAGE)
    found = []
    for start in range(first, len(data) - PAGE + 1, step):
        page = data[start : start + PAGE]
        kind, count = page[0], int.from_bytes(page[3:5])
        for pointer in range(count) if kind in (2, 10, 13) else ():
            pointer = (12 if kind == 2 else 8) + 2 * pointer
            offset = int.from_bytes(page[pointer : pointer + 2])
            cell = BytesIO(page[offset + 4 * (kind == 2) :])
            size = pages._varint(cell)
            if kind == 13:
                pages._varint(cell)
            end = offset + 4 * (kind == 2) + cell.tell() + size
            spans = [(start + pointer, start + pointer + 2), (start + offset, start + end)]
            if name == JOURNAL:  # A page there is nothing without its number and its first byte.
                spans.append((start - 4, start + 1))
            found.append((_name_of(pages._read_cell(None, page, kind, offset)), spans))
    return found


def _name_of(columns):
    match columns:
        case _ if len(columns) >= 15:
            return "games", columns[0]
        case (int(game), int(number), str(), *_):
            return "moves", game, number
        case (str(name), str(), *_):
            return "settings", name
    return ("other",)
