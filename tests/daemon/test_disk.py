"""The disk is slow, full or read-only, or its file is not what we left."""

import itertools
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from monkeyspin.daemon.saving import DISK_PATIENCE
from monkeyspin.errors import RunError
from monkeyspin.games.cheeky.screens.animations import FreeSpin, SlowingDown
from monkeyspin.store.reading import list_games
from monkeyspin.ui.play.line_up.screen import LineUpScreen
from monkeyspin.ui.widgets.notice import Notice
from monkeyspin.ui.words.common import NOT_SAVED, NOTICES, SAVED_AGAIN
from tests.daemon.watching import (
    at_the_wheel,
    complaints,
    lines_about,
    says,
    shows_sign,
    spin,
    stored_moves,
)
from tests.player import INSTANT, NO_LESSONS, Player
from tests.store.saves import MAIN, SPARE, fill, problem, sql, unfinished


@pytest.fixture
def restart():
    """Starts another box on the same saves, after `harm` has come to their file."""
    made = []

    def start(box, harm=lambda path: None):
        box.close()
        harm(box.state_dir / "monkeyspin.db")
        made.append(Player(box.state_dir, box.config))
        return made[-1]

    yield start
    for box in made:
        box.close()


def film(box, seconds):
    """All that a person could see or hear meanwhile."""
    frames = []
    for _ in range(round(seconds * 10)):
        box.wait(0.1)
        frames.append((box.pixels, box.box.board.leds, box.box.lamps, box.box.tone))
    return frames


def test_the_wheel_keeps_turning_until_its_luck_is_on_disk(player):
    box = at_the_wheel(player)
    box.break_("disk-slow")
    box.flick()
    box.press("push")  # Which skips any other scene.
    pictures = [frame[0] for frame in film(box, DISK_PATIENCE - 1)]
    assert all(one != following for one, following in itertools.pairwise(pictures))
    assert box.showing == FreeSpin
    assert "red spin" not in stored_moves(box.state_dir)

    box.mend("disk-slow")
    assert box.showing == SlowingDown
    assert stored_moves(box.state_dir) == box.moves


@pytest.mark.parametrize("config", [NO_LESSONS, INSTANT], ids=["normal", "instant"])
def test_nothing_gives_luck_away_before_it_is_on_disk(player, config):
    opening = at_the_wheel(player).moves
    boxes = [
        player(config, seed=seed).deal("cheeky-monkeys", "red,blue", opening) for seed in (1, 4)
    ]
    before, after = [], []
    for box in boxes:
        box.settle()
        box.break_("disk-slow")
        box.flick()
        before.append(film(box, 3))
        box.mend("disk-slow")
        box.settle()
        after.append(box.pixels)
    assert before[0] == before[1]
    assert after[0] != after[1]


def test_a_disk_that_hangs_is_waited_for_only_so_long(player, caplog):
    box = at_the_wheel(player)
    box.break_("disk-slow")
    box.flick()
    box.wait(DISK_PATIENCE)
    assert says(box, NOT_SAVED)
    box.settle()
    box.flick()
    assert box.showing == SlowingDown

    box.mend("disk-slow")
    assert says(box, SAVED_AGAIN)
    assert stored_moves(box.state_dir) == box.moves
    assert lines_about(caplog, "save") == [
        "a save has taken 5 s; playing on without it",
        "the slow save has finished",
    ]


def test_a_disk_that_is_always_one_change_behind_still_counts_as_working(player, caplog):
    box = at_the_wheel(player)
    box.press("back")
    box.turn_to("Sound")
    worker, slow = box.simulation.loop.saving.worker, box.simulation.faults["disk-slow"]
    save = worker.output.show

    def push_during_the_save(*arguments):
        slow(True)
        box.wait(1)
        box.press("push")
        save(*arguments)

    worker.output.show = push_during_the_save
    slow(True)
    box.press("push")
    for _ in range(2 * round(DISK_PATIENCE)):
        slow(False)
        worker.work()
        assert not box.session.saved_games.all_saved
        assert not shows_sign(box, "unsaved")
    worker.output.show = save
    assert complaints(caplog) == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("disk-full", "the disk is full"),
        ("disk-read-only", "the disk is read-only"),
        ("saves-newer", "the saves are from a newer version of monkeyspin"),
    ],
)
def test_play_goes_on_unsaved_and_says_so_and_catches_up(player, caplog, fault, cause):
    sound, box = at_the_wheel(player), at_the_wheel(player)
    box.break_(fault)
    caplog.clear()
    file = box.state_dir / "monkeyspin.db"
    content = file.read_bytes()
    box.flick()
    assert says(box, NOT_SAVED)
    box.settle()
    spin(box)
    box.wait(30)
    assert shows_sign(box, "unsaved")
    assert file.read_bytes() == content

    box.mend(fault)
    box.wait(1)
    assert says(box, SAVED_AGAIN)
    box.wait(3)
    assert not shows_sign(box, "unsaved")
    spin(sound)
    spin(sound)
    assert stored_moves(box.state_dir) == box.moves == sound.moves
    assert caplog.messages == [
        f"the store is not working: {cause}",
        "the store works again",
    ]


def test_every_game_and_setting_from_a_spell_without_a_disk_is_caught_up(player, restart):
    box = player(NO_LESSONS)
    box.break_("disk-full")
    for pads in (("red", "blue"), ("green", "yellow")):
        box.choose("Cheeky Monkeys")
        for control in (*pads, "push"):
            box.press(control)
        box.settle()
        box.pause_and_choose("Leave game")
    box.open_settings()
    box.choose("Sound")
    box.mend("disk-full")

    box = restart(box)  # Sooner than the next retry, so it is the stop that saves.
    assert [game.players for game in list_games(box.state_dir)] == [
        ("green", "yellow"),
        ("red", "blue"),
    ]
    assert not box.context.settings.sound


def test_a_stop_that_cannot_save_says_so_and_the_same_luck_comes_again(player, restart, caplog):
    box = at_the_wheel(player)
    box.break_("disk-full")
    spin(box)
    again = restart(box)
    assert complaints(caplog)[-1] == "stopping, although the store has not caught up"
    again.press("push")
    again.settle()
    assert again.moves != box.moves
    spin(again)
    assert again.moves == box.moves


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda content: b"", id="empty"),
        pytest.param(lambda content: bytes(len(content)), id="zeros"),
        pytest.param(lambda content: content[:-5000], id="cut short"),
        pytest.param(lambda content: bytes(100) + content[100:], id="no header"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_the_box_says_so(player, restart, damage):
    old = at_the_wheel(player)
    spin(old)
    damaged = damage((old.state_dir / "monkeyspin.db").read_bytes())
    box = restart(old, lambda path: path.write_bytes(damaged))
    assert says(box, NOTICES["recovered"])
    assert (box.state_dir / "monkeyspin.db.damaged-1").read_bytes() == damaged
    assert problem(box.state_dir) is None

    box.press("push")
    assert not says(box, NOTICES["recovered"])
    assert box.moves == old.moves
    assert not says(restart(box), NOTICES["recovered"])


def test_a_notice_outlasts_the_press_that_wakes_the_box(player, restart):
    box = restart(at_the_wheel(player), lambda path: path.write_bytes(b""))
    box.wait(600)
    box.press("red")
    assert says(box, NOTICES["recovered"])
    box.press("red")
    assert not says(box, NOTICES["recovered"])


def test_damage_in_play_is_mended_by_the_next_save(player, caplog):
    box = at_the_wheel(player)
    box.break_("saves-damaged")
    assert "is damaged" in problem(box.state_dir)
    box.flick()
    assert says(box, NOTICES["recovered"])
    box.settle()
    assert problem(box.state_dir) is None
    assert stored_moves(box.state_dir) == box.moves
    assert (box.state_dir / "monkeyspin.db.damaged-1").exists()
    assert len(complaints(caplog)) == 1


def test_a_newer_file_is_left_untouched_and_the_box_plays_on(player, restart):
    old = at_the_wheel(player)
    old.close()
    with closing(sqlite3.connect(old.state_dir / MAIN)) as db:
        db.execute("PRAGMA user_version = 1000")
    content = (old.state_dir / "monkeyspin.db").read_bytes()
    box = restart(old)
    assert says(box, NOTICES["newer"])
    for control in ("push", "red", "blue", "push"):
        box.press(control)
    box.settle()
    spin(box)
    assert "red spin" in box.moves
    assert shows_sign(box, "unsaved")
    box.close()
    assert (box.state_dir / "monkeyspin.db").read_bytes() == content
    assert {path.name for path in box.state_dir.iterdir()} <= {MAIN, SPARE, "daemon.lock"}


@pytest.mark.parametrize(
    "change",
    [{"game": "chess"}, {"players": ("red", "mauve")}, {"players": ()}, {"rules": {"deck": 7}}],
)
def test_a_saved_game_that_makes_no_sense_costs_only_itself(player, restart, change):
    def harm(path):
        fill(path.parent, replace(unfinished(), **change))

    box = restart(at_the_wheel(player), harm)
    box.press("push")
    assert box.showing == Notice
    box.press("push")
    box.choose("Cheeky Monkeys")
    assert box.showing == LineUpScreen


def test_after_a_pulled_plug_and_damage_the_game_goes_back_a_little_with_the_same_luck(
    player, tmp_path
):
    old = at_the_wheel(player)
    opening = old.moves
    spin(old)
    left = shutil.copytree(old.state_dir, tmp_path / "left")
    sql(left, "UPDATE moves SET moves = replace(moves, 'spin', 'spim')")
    with closing(Player(left, old.config)) as box:
        box.press("push")
        box.settle()
        assert box.moves == opening
        spin(box)
        assert stored_moves(left) == old.moves
    assert problem(left) is None


def test_a_second_daemon_is_refused_and_the_first_plays_on(player):
    box = at_the_wheel(player)
    with pytest.raises(RunError, match="another monkeyspin is already using"):
        Player(box.state_dir)
    spin(box)
    assert stored_moves(box.state_dir) == box.moves
