"""Filling a new database with all that is intact in a damaged one and its journal."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from sqlite3 import Connection

from monkeyspin.errors import BadInputError
from monkeyspin.store import pages, rows, writing
from monkeyspin.store.checking import Progress, replayed, with_progress
from monkeyspin.store.database import DamagedError, journal_of
from monkeyspin.store.rows import Entry, Row
from monkeyspin.table.saved import Played
from monkeyspin.table.table import Table

_SPARE_GAME_COLUMNS = 19


def salvage(damaged: Path, db: Connection, progress: Progress) -> None:
    entries = _take_rows(pages.scan(damaged, progress), db)
    with suppress(FileNotFoundError):  # The journal has the last word, as it would in a rollback.
        entries |= _take_rows(pages.scan_journal(damaged, journal_of(damaged).read_bytes()), db)
    latest = {entry.key: entry for entry in sorted(entries.values(), key=lambda one: one.sequence)}
    for entry in with_progress(latest.values(), len(latest), progress):
        _mend_game(db, entry)
    db.execute("DELETE FROM moves WHERE number < 0 OR game_id NOT IN (SELECT id FROM games)")


def _take_rows(found: Iterable[pages.Row], db: Connection) -> dict[int, Entry]:
    """Write the moves and settings, and return the games by id. The wins are counted anew."""
    entries: dict[int, Entry] = {}
    last: Row | None = None
    for row in _intact(found):
        # Without a checksum, a row with a damaged number could displace that of another game.
        may_displace = row.has_checksum or (last is not None and _follows(row, last))
        last = row
        with suppress(DamagedError):
            if row.table == "games":
                entry = _to_entry(row)
                rival = entries.setdefault(entry.id, entry)
                if may_displace and (entry.key != rival.key or entry.sequence > rival.sequence):
                    entries[entry.id] = entry
            elif row.table == "moves":
                query = "SELECT 1 FROM moves WHERE game_id = ? AND number = ?"
                if may_displace or not db.execute(query, row.values[:2]).fetchone():
                    writing.write_row(db, "moves", row.values)
            elif row.table == "settings":
                rows.parsed(row.values[1])
                writing.write_row(db, "settings", row.values)
    return entries


def _intact(found: Iterable[pages.Row]) -> Iterator[Row]:
    for columns in found:
        with suppress(DamagedError):  # An index repeats the id at the end of each row.
            yield rows.verified(columns[:-1] if len(columns) == _SPARE_GAME_COLUMNS else columns)


def _follows(row: Row, last: Row) -> bool:
    """Whether it is numbered next after the row before it, which a damaged number seldom is."""
    first, second, *_ = row.values
    if row.table == "games":
        return bool(last.values[0] == first - 1)
    return row.table == "moves" and (
        last.values[:2] == (first, second - 1) or (second, last.values[0]) == (0, first - 1)
    )


def _to_entry(row: Row) -> Entry:
    try:
        return rows.to_entry(row.values)
    except DamagedError:  # Perhaps only in the result, which the moves will tell.
        return rows.to_entry((*row.values[:-3], False, "{}", "[]"))


def _mend_game(db: Connection, entry: Entry) -> None:
    """A result that can be read stands. Any other game goes on from its last good decision."""
    found = played = _moves_before_gap(db, entry)
    try:
        if not entry.over or entry.moves_checksum != rows.moves_checksum(played):
            as_replayed, played = replayed(entry, played)
            if as_replayed.over or not (entry.over and entry.winners):
                game = Table.restore(entry.with_moves(played)).saved()  # Draws any luck due.
                entry, played = replayed(entry, game.played)
            else:
                entry = entry._replace(move_count=max(entry.move_count, len(played) + 1))
    except BadInputError:
        if entry.moves_checksum is None:  # Its set-up is damaged. With a checksum, it is only new.
            return
    writing.write_entry(db, entry, played, writing.shared_length(found, played))


def _moves_before_gap(db: Connection, entry: Entry) -> tuple[Played, ...]:
    query = "SELECT number, move, by_person FROM moves WHERE game_id = ?"
    moves = {number: Played(move, bool(by)) for number, move, by in db.execute(query, (entry.id,))}
    length = len(moves) if entry.moves_checksum is None else entry.move_count
    return tuple(moves[number] for number in takewhile(moves.__contains__, range(length)))
