"""What the box reads when it is switched on. Every query is bounded, and walks an index."""

from sqlite3 import Connection

from monkeyspin.store import rows
from monkeyspin.store.database import require
from monkeyspin.table.saved import (
    RESULTS_AT_HAND,
    UNFINISHED_AT_HAND,
    SavedGame,
    StoreContents,
)

LONGEST_UNFINISHED = 25
"""This many are loaded for their length, so that games just begun cannot push out a long one."""


def read_contents(db: Connection) -> StoreContents:
    latest = "WHERE finished = 1 ORDER BY sequence DESC LIMIT ?"
    finished = rows.select_entries(db, latest, RESULTS_AT_HAND)
    last = rows.select_entries(db, "ORDER BY sequence DESC LIMIT 1")
    return StoreContents(
        settings=rows.select_settings(db),
        unfinished=_unfinished(db),
        results=tuple(entry.result for entry in finished),
        last_was_finished=any(entry.over for entry in last),
        records=rows.select_records(db),
    )


def _unfinished(db: Connection) -> tuple[SavedGame, ...]:
    longest = "SELECT id FROM games WHERE finished = 0 ORDER BY move_count DESC, id DESC LIMIT ?"
    entries = rows.select_entries(db, f"WHERE id IN ({longest})", LONGEST_UNFINISHED)
    entries += rows.select_entries(
        db,
        f"WHERE finished = 0 AND id NOT IN ({longest}) ORDER BY sequence DESC LIMIT ?",
        LONGEST_UNFINISHED,
        UNFINISHED_AT_HAND - LONGEST_UNFINISHED,
    )
    for order in "move_count", "sequence":  # Damage to either index could hide a game.
        listed = f"SELECT id FROM games WHERE finished = 0 ORDER BY {order} LIMIT ?"
        count = len(db.execute(listed, (UNFINISHED_AT_HAND,)).fetchall())
        require(count == len(entries), "an unfinished game is missing")
    entries.sort(key=lambda entry: entry.sequence, reverse=True)
    return tuple(entry.with_moves(rows.select_moves(db, entry)) for entry in entries)
