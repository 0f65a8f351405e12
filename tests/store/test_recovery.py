import logging
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from monkeyspin.store import pages, writing
from monkeyspin.store.checking import ignore
from monkeyspin.store.reading import list_games, read_game
from monkeyspin.store.store import Store
from monkeyspin.table.saved import Played, StoreContents
from tests.store.saves import (
    PAGE,
    fill,
    finished,
    kept_aside,
    leave_hot_journal,
    loaded_from,
    overwrite,
    problem,
    save,
    sql,
    stages,
    unfinished,
)

SETTINGS = {"volume": 2}


def fill_with_many(directory):
    games = [finished(str(n)) if n % 3 else unfinished(str(n), 40) for n in range(12)]
    return fill(directory, *games, settings=SETTINGS)


def assert_only_true_games(directory):
    """Whatever was recovered is the game that was played, as it stood at some decision."""
    assert problem(directory) is None
    for listed in list_games(directory):
        entry, played = read_game(directory, listed.id)
        if entry.lost_moves:
            played += finished().played[len(played) :]
        assert replace(entry.with_moves(played), key=stages()[0].key) in stages()


@pytest.mark.parametrize(
    "data", [b"", b"SQLite format 3\0", bytes(3 * PAGE), Random(1).randbytes(3 * PAGE)], ids=len
)
def test_a_hopeless_file_is_kept_aside_and_the_box_starts_afresh(tmp_path, data):
    (tmp_path / "monkeyspin.db").write_bytes(data)
    assert loaded_from(tmp_path) == StoreContents(notice="recovered")
    assert kept_aside(tmp_path) == [data]
    assert loaded_from(tmp_path) == StoreContents()


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_kept_aside_never_overwrites_an_earlier_one(tmp_path, monkeypatch, has_links):
    def refuse(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    for data in (b"first", b"second"):
        (tmp_path / "monkeyspin.db").write_bytes(data)
        loaded_from(tmp_path)
    assert kept_aside(tmp_path) == [b"first", b"second"]


@pytest.mark.parametrize(
    ("offset", "data"),
    [(0, bytes(PAGE)), (18, b"\7"), (24, Random(2).randbytes(76)), (3000, b"\xff" * 1000)],
    ids=["first page", "write version", "rest of header", "schema"],
)
def test_damage_to_the_first_page_loses_nothing(tmp_path, offset, data):
    path = fill_with_many(tmp_path)
    kept, games = loaded_from(tmp_path), list_games(tmp_path)
    overwrite(path, offset, data)
    assert loaded_from(tmp_path) == replace(kept, notice="recovered")
    assert list_games(tmp_path) == games


@pytest.mark.parametrize("share", [0.6, 0.9, 0.9999])
def test_a_file_cut_short_gives_up_the_games_in_what_is_left(tmp_path, share):
    path = fill_with_many(tmp_path)
    os.truncate(path, int(path.stat().st_size * share))
    kept = loaded_from(tmp_path)
    assert (kept.notice, kept.settings) == ("recovered", SETTINGS)
    assert read_game(tmp_path, 2)[1] == finished().played
    assert_only_true_games(tmp_path)


@pytest.mark.parametrize(
    ("statement", "lost"),
    [
        ("UPDATE games SET rules = '{\"deck' WHERE key = 'a'", True),
        ("UPDATE games SET seed = 'x' WHERE key = 'a'", True),
        ("UPDATE games SET seed = seed - 1 WHERE key = 'a'", True),
        ("UPDATE games SET bots = CAST(x'ff' AS TEXT) WHERE key = 'a'", True),
        ("INSERT INTO settings VALUES ('bad', '[', 0)", False),
        ("UPDATE wins SET count = 'many'", False),
        ("DELETE FROM wins", False),
        ("DROP TABLE wins", False),
    ],
)
def test_a_bad_row_costs_no_other(tmp_path, statement, lost):
    won = finished("c", winners=("red",))
    fill(tmp_path, unfinished("a"), unfinished("b"), won, settings=SETTINGS)
    kept = loaded_from(tmp_path)
    sql(tmp_path, statement)
    left = kept.unfinished[:1] if lost else kept.unfinished
    assert loaded_from(tmp_path) == replace(kept, unfinished=left, notice="recovered")


@pytest.mark.parametrize("copy", [bytes.index, bytes.rindex])
@pytest.mark.parametrize("text", [b'["red","blue"]', b"volume"])
def test_either_copy_of_a_game_or_a_setting_will_do(tmp_path, text, copy):
    path = fill(tmp_path, unfinished(), settings=SETTINGS)
    overwrite(path, copy(path.read_bytes(), text) + 3, b"a")
    assert loaded_from(tmp_path) == StoreContents(SETTINGS, (unfinished(),), notice="recovered")


def test_damage_that_leaves_a_move_legal_is_noticed(tmp_path):
    before, after = next(
        pair for pair in pairwise(stages()) if pair[1].played[-1].move == "red bank"
    )
    fill(tmp_path, after)
    sql(tmp_path, f"UPDATE moves SET move = 'red spin' WHERE number = {len(before.played)}")
    assert "game 1 has a changed move" in problem(tmp_path)
    assert loaded_from(tmp_path).unfinished == (before,)


def test_a_result_and_its_win_outlive_the_moves(tmp_path):
    fill(tmp_path, finished(winners=("red",)))
    kept, [entry] = loaded_from(tmp_path), list_games(tmp_path)
    sql(tmp_path, "DELETE FROM moves WHERE number = 7")
    assert loaded_from(tmp_path) == replace(kept, notice="recovered")
    now, played = read_game(tmp_path, 1)
    assert (now.move_count, now.lost_moves) == (entry.move_count, entry.move_count - 7)
    assert played == finished().played[:7]
    assert problem(tmp_path) is None


@pytest.mark.parametrize("mended_by", ["Continue", "recover"])
def test_an_illegal_move_with_a_good_checksum_is_reported_and_mended(tmp_path, mended_by):
    game = unfinished()
    fill(tmp_path, replace(game, played=(*game.played, Played("red fly", True), Played("x"))))
    assert f"move {len(game.played) + 1} of game 1 is not allowed" in problem(tmp_path)
    if mended_by == "Continue":
        fill(tmp_path, game)
    else:
        (tmp_path / "recover").touch()
    assert loaded_from(tmp_path).unfinished == (game,)
    assert problem(tmp_path) is None


def test_a_game_that_this_version_lacks_is_reported_but_never_dropped(tmp_path):
    game = replace(unfinished(), game="snap")
    fill(tmp_path, game)
    assert "this version cannot set up game 1" in problem(tmp_path)
    (tmp_path / "recover").touch()
    assert loaded_from(tmp_path).unfinished == (game,)


def test_a_damaged_version_number_has_a_way_back(tmp_path):
    overwrite(fill(tmp_path, unfinished()), 60, b"\1")
    assert loaded_from(tmp_path).notice == "newer"
    assert f"create the file {tmp_path / 'recover'}" in problem(tmp_path)
    (tmp_path / "recover").touch()
    assert loaded_from(tmp_path) == StoreContents(unfinished=(unfinished(),), notice="recovered")


@pytest.mark.parametrize("size", [b"\0\0\0\2", b"\x40\0\0\x0b"], ids=["short", "huge"])
def test_a_journal_with_the_wrong_size_in_it_never_touches_the_file(tmp_path, size):
    path, journal = fill_with_many(tmp_path), tmp_path / "monkeyspin.db-journal"
    games = list_games(tmp_path)
    leave_hot_journal(path)
    overwrite(journal, 16, size)
    originals = [journal.read_bytes(), path.read_bytes()]
    assert loaded_from(tmp_path).notice == "recovered"
    assert kept_aside(tmp_path) == originals
    assert list_games(tmp_path) == games


def test_a_gap_in_the_moves_winds_the_game_back_to_before_it(tmp_path):
    fill(tmp_path, unfinished(decisions=20))
    earlier = unfinished(decisions=8)
    sql(tmp_path, f"DELETE FROM moves WHERE number = {len(earlier.played)}")
    assert loaded_from(tmp_path) == StoreContents(unfinished=(earlier,), notice="recovered")
    assert problem(tmp_path) is None


def test_moves_lost_under_a_running_daemon_are_written_again(tmp_path, store):
    save(store, unfinished(decisions=10))
    sql(tmp_path, "DELETE FROM moves WHERE number = 5")
    os.utime(tmp_path / "monkeyspin.db", (0, 0))  # However coarse the file system's clock is.
    save(store, unfinished(decisions=11))
    assert read_game(tmp_path, None)[1] == unfinished(decisions=11).played


def test_recovery_is_logged_once_and_quotes_no_move(tmp_path, caplog):
    fill(tmp_path, unfinished())
    sql(tmp_path, "UPDATE moves SET move = 'red secret' || CAST(x'ff' AS TEXT) WHERE number = 6")
    caplog.set_level(logging.DEBUG)
    loaded_from(tmp_path)
    [message] = caplog.messages
    assert "damaged" in message
    assert "secret" not in message


def test_a_fault_that_recovery_cannot_mend_does_not_pile_up_copies(tmp_path, store, monkeypatch):
    monkeypatch.setattr(writing, "write_settings", lambda db, _: db.execute("SELECT nonsense"))
    for _ in range(3):
        with pytest.raises(OSError, match="SQLITE_ERROR"):
            save(store, settings={})
    assert len(kept_aside(tmp_path)) == 1


def test_the_page_reader_finds_just_what_sqlite_does(tmp_path):
    random, path = Random(3), tmp_path / "any.db"
    sizes = [0, 1, 900, 1000, 1100, 4050, 4060, 4070, 9000, *[30] * 300]
    rows = [
        (n, random.getrandbits(n % 64) * (-1) ** n, "é" * (size // 2))
        for n, size in enumerate(sizes)
    ]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA secure_delete = ON")
        for name, kind in (("plain", ""), ("keyed", "WITHOUT ROWID")):
            db.execute(f"CREATE TABLE {name} (id INTEGER PRIMARY KEY, number, text) {kind}")
            db.executemany(f"INSERT INTO {name} VALUES (?, ?, ?)", rows)
    assert sorted(pages.scan(path, ignore)) == sorted(rows * 2)


def test_a_save_cut_off_by_a_kill_is_not_damage(tmp_path):
    path = fill(tmp_path, unfinished())
    leave_hot_journal(path)
    assert loaded_from(tmp_path) == StoreContents(unfinished=(unfinished(),))
    assert kept_aside(tmp_path) == []


_MODULES_THAT_WRITE = {
    f"monkeyspin.store.{name}" for name in ("database", "files", "journal", "store", "upkeep")
}


def remains_of_every_kill(directory, action):
    """Copies of the directory as it is after each call into C, where a kill might have left it."""
    seen = {}

    def look(frame, event, argument):
        if event == "c_return" and frame.f_globals.get("__name__") in _MODULES_THAT_WRITE:
            files = sorted(path for path in directory.iterdir() if path.name != "daemon.lock")
            state = tuple((path.name, path.stat().st_size) for path in files)
            if state not in seen:
                seen[state] = directory.with_name(f"killed-{len(seen)}")
                shutil.copytree(directory, seen[state], ignore=shutil.ignore_patterns("*.lock"))

    sys.setprofile(look)
    try:
        action()
    finally:
        sys.setprofile(None)
    assert len(seen) >= 4
    return seen.values()


def test_a_kill_during_the_first_save_is_not_damage(tmp_path):
    directory, game = tmp_path / "state", unfinished()
    with closing(Store(directory)) as store:
        for remains in remains_of_every_kill(directory, lambda: save(store, game)):
            assert loaded_from(remains) in (StoreContents(), StoreContents(unfinished=(game,)))
            fill(remains, game)
            assert {path.name for path in remains.iterdir()} == {"daemon.lock", "monkeyspin.db"}


def test_a_kill_during_recovery_loses_nothing(tmp_path):
    path = fill(tmp_path / "state", unfinished())
    overwrite(path, 0, bytes(PAGE))
    damaged = path.read_bytes()
    for remains in remains_of_every_kill(path.parent, lambda: loaded_from(path.parent)):
        assert loaded_from(remains).unfinished == (unfinished(),)
        assert set(kept_aside(remains)) == {damaged}


def test_a_kill_during_recovery_from_a_journal_loses_nothing(tmp_path):
    path = fill(tmp_path / "state", unfinished())
    leave_hot_journal(path)  # Now only the journal holds the game.
    overwrite(path.with_name("monkeyspin.db-journal"), 16, b"\0\0\0\2")
    for remains in remains_of_every_kill(path.parent, lambda: loaded_from(path.parent)):
        assert loaded_from(remains).unfinished == (unfinished(),)


def test_the_first_save_mends_an_old_result_that_was_not_loaded_from_a_large_file(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("monkeyspin.store.upkeep.CHECKED_WHOLE_UP_TO", 0)
    path = fill(tmp_path, *(finished(f"game {number:02}") for number in range(25)))
    games = list_games(tmp_path)
    overwrite(path, path.read_bytes().index(b"game 00"), b"G")
    fill(tmp_path, settings=SETTINGS)
    assert len(kept_aside(tmp_path)) == 1
    assert list_games(tmp_path) == games


@pytest.mark.parametrize("name", ["games_by_state", "unfinished_by_length", "games"])
def test_start_up_notices_an_unfinished_game_missing_from_a_large_file(tmp_path, monkeypatch, name):
    monkeypatch.setattr("monkeyspin.store.upkeep.CHECKED_WHOLE_UP_TO", 0)
    path = fill(tmp_path, *(unfinished(str(n), 30 - n) for n in range(30)))
    kept = loaded_from(tmp_path)
    [(page,)] = sql(tmp_path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    low_byte_of_cell_count = (page - 1) * PAGE + 4
    overwrite(path, low_byte_of_cell_count, bytes([path.read_bytes()[low_byte_of_cell_count] - 1]))
    assert loaded_from(tmp_path) == replace(kept, notice="recovered")
