"""Checking a whole database: its structure, its checksums, and whether its games can be played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import TypeVar

from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from monkeyspin.store import rows, schema
from monkeyspin.store.database import DamagedError, require
from monkeyspin.store.rows import Entry
from monkeyspin.table.saved import Played, Records

Progress = Callable[[float], None]
"""Is told, again and again, what share of a pass over the saves is done."""

_Item = TypeVar("_Item")


def ignore(share: float) -> None:
    """The Progress for when nobody is watching."""


def with_progress(items: Iterable[_Item], total: int, progress: Progress) -> Iterator[_Item]:
    for done, item in enumerate(items):
        progress(done / max(total, done + 1))
        yield item


def games_in(db: Connection, progress: Progress) -> Iterator[tuple[Entry, tuple[Played, ...]]]:
    [total] = db.execute("SELECT count(*) FROM games").fetchone()
    for entry in with_progress(rows.all_entries(db), total, progress):
        yield entry, rows.select_moves(db, entry)


def check_structure(db: Connection, table: str | None = None) -> None:
    answer = db.execute(f"PRAGMA integrity_check({table or 1})").fetchone()
    require(answer == ("ok",), "it fails SQLite's integrity check")


def check(db: Connection, progress: Progress = ignore, *, replay: bool = False) -> None:
    """Raises DamagedError. Without `replay`, only games that have no checksums are replayed."""
    records = Records()
    for entry, played in games_in(db, progress):
        if entry.over:
            records.add(entry.result)
        if replay or entry.moves_checksum is None:
            try:
                as_replayed, legal = replayed(entry, played)
            except BadInputError:
                fault = OSError if entry.moves_checksum is not None else DamagedError
                raise fault(f"this version cannot set up game {entry.id}") from None
            require(legal == played, f"move {len(legal) + 1} of game {entry.id} is not allowed")
            require(entry.lost_moves or as_replayed == entry, f"game {entry.id} does not add up")
    # Version 1 counted by colour, and its upgrade counts anew.
    is_current = db.execute("PRAGMA user_version").fetchone() == (schema.VERSION,)
    require(rows.select_records(db) == records or not is_current, "the wins do not add up")
    rows.select_settings(db)
    check_structure(db)


def replayed(entry: Entry, played: Sequence[Played]) -> tuple[Entry, tuple[Played, ...]]:
    """The game as it stands before its first illegal move. Raises BadInputError for its set-up."""
    game = find_game(entry.game)
    state = game.start(game.read_rules(entry.rules), entry.players)
    count = 0
    for move, _ in played:
        try:
            state, _ = game.apply(state, move)
        except BadInputError:
            break
        count += 1
    over, scores, winners = not game.to_move(state), game.scores(state), game.winners(state)
    entry = entry._replace(move_count=count, over=over, scores=scores, winners=tuple(winners))
    return entry, tuple(played[:count])
