import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from monkeyspin.errors import RunError
from monkeyspin.store import database
from monkeyspin.store.reading import list_games
from monkeyspin.store.store import Store
from monkeyspin.table.saved import StoreContents
from tests.store.saves import (
    fill,
    finished,
    kept_aside,
    leave_hot_journal,
    loaded_from,
    overwrite,
    problem,
    save,
    unfinished,
    watching,
)

deletes_open_files = pytest.mark.skipif(os.name == "nt", reason="Windows cannot delete the lock")


def fill_disk(db):
    # The limit stops at the file's present size, and most saves fit in that. On a real disk they
    # would still need room for a journal, so ask for more room than the file has to spare.
    db.execute("PRAGMA max_page_count = 1")
    db.execute("CREATE TABLE ballast AS SELECT zeroblob(1000000)")


FAULTS = {"full": fill_disk, "read-only": lambda db: db.execute("PRAGMA query_only = ON")}


@pytest.mark.parametrize("from_the_start", [True, False])
@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_every_save_fails_during_a_fault_and_then_it_catches_up(
    tmp_path, store, fault, from_the_start
):
    if from_the_start:
        save(store)
    else:
        save(store, finished(played=finished().played * 10))
        save(store, unfinished(decisions=1))  # This leaves the file with pages to spare.
    for games in ([unfinished(decisions=2)], [unfinished(decisions=3)], []):
        with watching(FAULTS[fault]), pytest.raises(OSError, match=f"^the disk is {fault}$"):
            save(store, *games)

    save(store, unfinished(decisions=4))
    store.close()
    assert loaded_from(tmp_path) == StoreContents(unfinished=(unfinished(decisions=4),))


def test_it_catches_up_when_the_directory_can_be_made_at_last(tmp_path):
    in_the_way, directory = tmp_path / "card", tmp_path / "card" / "state"
    in_the_way.touch()
    with closing(Store(directory)) as store:
        assert store.contents == StoreContents(notice="unreadable")
        with pytest.raises(NotADirectoryError):
            save(store, unfinished())
        in_the_way.unlink()
        save(store, unfinished())
        with pytest.raises(RunError):
            Store(directory)
    assert loaded_from(directory).unfinished == (unfinished(),)


@pytest.mark.parametrize(
    ("harm", "notice"),
    [
        (lambda path: None, None),
        (leave_hot_journal, None),
        (lambda path: overwrite(path, 0, bytes(100)), "recovered"),
    ],
    ids=["sound", "killed", "damaged"],
)
def test_a_read_only_disk_is_read_and_saved_to_when_it_recovers(
    public_dir, read_only, harm, notice
):
    harm(fill(public_dir, unfinished("a")))
    with read_only():
        store = Store(public_dir)
        assert store.contents == StoreContents(unfinished=(unfinished("a"),), notice=notice)
        with pytest.raises(OSError, match=r"read-only|Permission denied|unable to open"):
            save(store, unfinished("b"))
    save(store, unfinished("b"))
    store.close()
    assert loaded_from(public_dir) == StoreContents(unfinished=(unfinished("b"), unfinished("a")))
    assert len(kept_aside(public_dir)) == (notice == "recovered")


def test_saves_that_could_not_be_read_at_the_start_are_not_overwritten(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_SECONDS_TO_WAIT_FOR_LOCK", 0)
    with closing(Store(tmp_path)) as store:
        save(store, unfinished("a"), settings={"volume": 2, "pace": 1})
    with closing(sqlite3.connect(tmp_path / "monkeyspin.db")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        store = Store(tmp_path)
    with closing(store):
        assert store.contents == StoreContents(notice="unreadable")
        save(store, unfinished("b"), settings={"pace": 3})
    assert loaded_from(tmp_path) == StoreContents(
        {"volume": 2, "pace": 3}, (unfinished("b"), unfinished("a"))
    )


def test_nor_are_the_stars_and_names_that_share_a_setting_with_new_ones(tmp_path, monkeypatch):
    def settings(**values):
        return {name: {"value": value, "config": {}} for name, value in values.items()}

    monkeypatch.setattr(database, "_SECONDS_TO_WAIT_FOR_LOCK", 0)
    before = settings(names={"cat": "Ada"}, stars={"cat": {"first": 3}, "owl": {"first": 1}})
    with closing(Store(tmp_path)) as store:
        save(store, settings=before)
    with closing(sqlite3.connect(tmp_path / "monkeyspin.db")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        store = Store(tmp_path)
    with closing(store):
        stars = {"cat": {"first": 1, "second": 2}, "owl": {"first": 2}}
        save(store, settings=settings(names={"owl": "Bo"}, stars=stars))
    assert loaded_from(tmp_path).settings == settings(
        names={"cat": "Ada", "owl": "Bo"},
        stars={"cat": {"first": 3, "second": 2}, "owl": {"first": 2}},
    )


@pytest.mark.parametrize("killed", [False, True])
def test_read_permission_is_enough_for_a_reader(public_dir, read_only, killed):
    path = fill(public_dir, unfinished())
    if killed:
        leave_hot_journal(path)
    with read_only():
        assert len(list_games(public_dir)) == 1
        assert problem(public_dir) is None


@pytest.mark.parametrize(
    "harm",
    [
        pytest.param(lambda path: path.unlink(), id="deleted"),
        pytest.param(lambda path: path.write_bytes(b""), id="emptied"),
        pytest.param(lambda path: overwrite(path, 0, bytes(path.stat().st_size)), id="zeroed"),
        pytest.param(lambda path: shutil.rmtree(path.parent), id="all", marks=deletes_open_files),
    ],
)
def test_the_game_in_play_and_the_settings_outlive_their_file(tmp_path, harm):
    directory = tmp_path / "state"
    with closing(Store(directory)) as store:
        save(store, unfinished("a"), settings={"volume": 2})
        harm(directory / "monkeyspin.db")
        save(store, unfinished("b"))
    assert loaded_from(directory) == StoreContents(
        {"volume": 2}, (unfinished("b"), unfinished("a"))
    )


def test_the_journal_of_a_deleted_file_is_not_played_into_a_new_one(tmp_path):
    path = fill(tmp_path, unfinished("old"))
    leave_hot_journal(path)
    path.unlink()
    fill(tmp_path, unfinished("new"))
    assert loaded_from(tmp_path) == StoreContents(unfinished=(unfinished("new"), unfinished("old")))


def test_a_second_daemon_is_refused_until_the_first_closes(tmp_path, store):
    with pytest.raises(RunError, match="another monkeyspin is already using"):
        Store(tmp_path)
    store.close()
    store.close()
    assert loaded_from(tmp_path) == StoreContents()


@deletes_open_files
def test_a_daemon_that_lost_its_directory_to_another_does_not_write_there(tmp_path):
    directory = tmp_path / "state"
    with closing(Store(directory)) as first:
        shutil.rmtree(directory)
        with closing(Store(directory)), pytest.raises(OSError, match="another monkeyspin"):
            save(first, unfinished())


def test_a_kill_releases_the_lock(tmp_path):
    script = (
        "import pathlib, sys; from monkeyspin.store.lock import DirectoryLock;"
        "lock = DirectoryLock(pathlib.Path(sys.argv[1])); lock.hold(); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) as daemon:
        daemon.stdout.readline()
        with pytest.raises(RunError):
            Store(tmp_path)
        daemon.kill()
    assert loaded_from(tmp_path) == StoreContents()
