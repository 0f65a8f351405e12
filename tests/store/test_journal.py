"""The short form of the power cuts, proof that they can fail, and the count of syncs."""

import os
import shutil

import pytest

from monkeyspin.store import journal
from monkeyspin.table.saved import StoreContents
from tests.bench import syncs
from tests.store import specimens
from tests.store.power_cuts import cut_everywhere, record
from tests.store.saves import fill, loaded_from, unfinished
from tests.store.test_upgrade import games_in

needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    return record(tmp_path_factory.mktemp("cuts"), "new")


@needs_strace
def test_a_power_cut_loses_no_save_that_was_shown(recording):
    figures, failures = cut_everywhere(*recording, cuts=3)
    assert failures == []
    assert figures["left a journal"] > 20


@needs_strace
def test_rolling_back_every_journal_would_lose_one(recording, monkeypatch):
    monkeypatch.setattr(journal, "is_needless", lambda *_: False)
    assert any("is lost" in failure for failure in cut_everywhere(*recording, cuts=1)[1])


@needs_strace
@pytest.mark.parametrize("synced", [b"/monkeyspin.db-journal", b"/saves", b"/monkeyspin.db"])
def test_each_of_the_three_syncs_is_needed(recording, synced):
    directory, calls = recording
    rest = [one for one in calls if not (one[0] == "fdatasync" and one[1][0].endswith(synced))]
    assert any(cut_everywhere(directory, rest, cuts=1, seed=seed)[1] for seed in range(10))


@needs_strace
def test_a_decision_is_one_save_of_three_syncs(tmp_path):
    figures = syncs.measure(tmp_path, turns=6, delay=0)
    assert len(figures.syncs_by_decision) > 12
    assert set(figures.syncs_by_decision) == {3}


def test_a_file_that_a_kill_left_whole_is_synced_before_its_journal_goes(tmp_path, monkeypatch):
    path = fill(tmp_path, unfinished())
    left_over, synced = tmp_path / specimens.JOURNAL, []
    left_over.write_bytes(specimens.current().journal)
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd), left_over.exists())))
    assert loaded_from(tmp_path) == StoreContents(unfinished=(unfinished(),))
    assert [(status.st_ino, kept) for status, kept in synced] == [(path.stat().st_ino, True)]
    assert not left_over.exists()


def test_a_journal_of_the_first_release_is_always_rolled_back(tmp_path):
    specimen = specimens.released()
    (tmp_path / specimens.DATABASE).write_bytes(specimen.after)
    (tmp_path / specimens.JOURNAL).write_bytes(specimen.journal)
    assert loaded_from(tmp_path).notice is None
    assert {entry.id: (entry, played) for entry, played in games_in(tmp_path)} == specimen.games
