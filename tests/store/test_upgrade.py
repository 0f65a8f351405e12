"""Version 1 of the schema. tests/releases checks that every game in it means what it did."""

import shutil
from contextlib import closing

import pytest

from monkeyspin.store import schema
from monkeyspin.store.reading import list_games, read_game
from monkeyspin.store.store import Store
from tests.store.saves import RELEASED, contents, loaded_from, problem, save, sql, unfinished
from tests.store.test_recovery import remains_of_every_kill


def released(directory):
    directory.mkdir(exist_ok=True)
    shutil.copyfile(RELEASED, directory / "monkeyspin.db")
    return directory


def games_in(directory):
    found = (read_game(directory, entry.id) for entry in list_games(directory))
    return [(entry._replace(moves_checksum=None), played) for entry, played in found]


def test_readers_leave_it_alone_and_a_start_upgrades_it_whole(tmp_path):
    before = contents(released(tmp_path))
    games = games_in(tmp_path)
    assert problem(tmp_path) is None
    assert contents(tmp_path) == before

    assert loaded_from(tmp_path).notice is None
    assert sql(tmp_path, "PRAGMA user_version") == [(schema.VERSION,)]
    assert games_in(tmp_path) == games
    assert (tmp_path / "monkeyspin.db.old-1").read_bytes() == RELEASED.read_bytes()


def test_a_kill_during_the_upgrade_loses_nothing(tmp_path):
    games = games_in(state := released(tmp_path / "state"))
    for remains in remains_of_every_kill(state, lambda: loaded_from(state)):
        assert loaded_from(remains).notice is None
        assert games_in(remains) == games


def test_on_a_read_only_disk_it_is_played_as_it_is_and_upgraded_later(public_dir, read_only):
    games = games_in(released(public_dir))
    with read_only():
        store = Store(public_dir)
    with closing(store):
        assert store.contents.unfinished
        assert store.contents.notice is None
        save(store, unfinished())
    assert games_in(public_dir)[1:] == games


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET scores = '{' WHERE id = 1",
        "UPDATE games SET scores = replace(scores, ':', ':1') WHERE id = 1",
        "UPDATE games SET finished = 1 - finished, winners = '[]' WHERE id = 1",
        "UPDATE games SET move_count = move_count - 1 WHERE id = 1",
    ],
)
def test_what_the_moves_can_tell_is_mended_before_it_gets_a_checksum(tmp_path, statement):
    games = games_in(released(tmp_path))
    sql(tmp_path, statement)
    assert "is damaged" in problem(tmp_path)
    assert loaded_from(tmp_path).notice == "recovered"
    assert games_in(tmp_path) == games


def test_the_wins_are_counted_anew_whatever_the_old_file_says(tmp_path):
    for name in "intact", "wrong":
        released(tmp_path / name)
    sql(tmp_path / "wrong", "UPDATE wins SET count = count + 1")
    records = loaded_from(tmp_path / "intact").records
    assert records.wins
    assert loaded_from(tmp_path / "wrong").records == records


def test_a_game_with_an_illegal_move_goes_on_from_before_it(tmp_path):
    entry, played = next(game for game in games_in(released(tmp_path)) if not game[0].over)
    last = max(number for number, one in enumerate(played) if one.by_person)
    sql(tmp_path, f"UPDATE moves SET move = 'x' WHERE game_id = {entry.id} AND number = {last}")
    assert f"move {last + 1} of game {entry.id} is not allowed" in problem(tmp_path)
    loaded_from(tmp_path)
    assert read_game(tmp_path, entry.id)[1] == played[:last]
