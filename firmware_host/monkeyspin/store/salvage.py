"""Filling a new database with all that is still sound in a damaged one."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from monkeyspin.errors import BadInputError
from monkeyspin.store import pages, rows, writing
from monkeyspin.store.database import DamagedError, transaction
from monkeyspin.store.rows import Entry
from monkeyspin.table.saved import Played
from monkeyspin.table.table import Table


def salvage(damaged: Path, db: Connection) -> None:
    with transaction(db):
        for row in pages.scan(damaged):
            with suppress(DamagedError):
                _take_row(db, row)
        for (game_id,) in db.execute("SELECT id FROM games").fetchall():
            [entry] = rows.select_entries(db, "WHERE id = ?", game_id)
            _mend_game(db, entry)
        db.execute("DELETE FROM moves WHERE number < 0 OR game_id NOT IN (SELECT id FROM games)")


def _take_row(db: Connection, row: pages.Row) -> None:
    """Only its columns say which table a row is from. The indexes and wins are worked out anew."""
    match rows.shape(row):
        case rows.GAME_ROW:
            writing.write_entry(db, _to_entry(row))
        case rows.MOVE_ROW:
            db.execute("REPLACE INTO moves VALUES (?, ?, ?, ?)", row)
        case rows.SETTING_ROW:
            rows.to_setting(row)
            db.execute("REPLACE INTO settings VALUES (?, ?)", row)


def _to_entry(row: pages.Row) -> Entry:
    try:
        return rows.to_entry(row)
    except DamagedError:  # Perhaps only in the scores and winners, which the moves will tell.
        return rows.to_entry((*row[:-2], "{}", "[]"))


def _mend_game(db: Connection, entry: Entry) -> None:
    unbroken = _moves_before_gap(db, entry)
    played = rows.select_moves(db, entry._replace(move_count=unbroken))
    if unbroken != entry.move_count or not entry.scores:
        try:
            entry, played = _replayed(entry, played)
        except BadInputError:
            db.execute("DELETE FROM games WHERE id = ?", (entry.id,))
            return
        writing.write_entry(db, entry)
    writing.write_moves(db, entry.id, played, start=unbroken)
    writing.add_wins(db, entry, 1)


def _moves_before_gap(db: Connection, entry: Entry) -> int:
    query = "SELECT number FROM moves WHERE game_id = ? AND number < ?"
    present = {number for (number,) in db.execute(query, (entry.id, entry.move_count))}
    return next(number for number in count() if number not in present)


def _replayed(entry: Entry, played: tuple[Played, ...]) -> tuple[Entry, tuple[Played, ...]]:
    """The game as it stands after these moves. Its seed gives back any luck that follows them."""
    game = Table.restore(entry.with_moves(played)).saved()
    entry = entry._replace(
        move_count=len(game.played), over=game.over, scores=dict(game.scores), winners=game.winners
    )
    return entry, game.played
