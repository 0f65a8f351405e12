"""Presses that were not meant, and boxes that lack a control."""

from random import Random

import pytest

from monkeyspin.games.spin.screens.turns import Cover, Hand
from monkeyspin.shell.menus.home import HomeMenu
from monkeyspin.shell.menus.results import Results
from monkeyspin.shell.menus.settings import SettingsMenu
from monkeyspin.ui.drawing.controls import sprite_swaps
from monkeyspin.ui.drawing.sprites import sprite
from monkeyspin.ui.effects import SetBot, ToTable
from monkeyspin.ui.play.animations import Announcement
from monkeyspin.ui.play.lesson import LessonAnimation
from monkeyspin.ui.play.pause import PauseMenu
from monkeyspin.ui.screen import Animation
from monkeyspin.ui.widgets.hold import Hold
from tests.companion_player import SPIN, dial, fill_in
from tests.player import INSTANT, NO_LESSONS

NO_BACK = "[pins]\nback = false\n"
PRESETS = ["waveshare-oled-hat", "adafruit-oled-bonnet", "oled-knob-module"]


def click_and_push(box, direction, seconds):
    box.box.knob.click(direction)
    box.step()
    box.wait(seconds)
    box.press("push")


@pytest.mark.parametrize(("seconds", "title"), [(0.03, "Settings"), (0.1, "Switch off")])
def test_a_click_on_the_way_down_does_not_change_what_is_pushed(player, seconds, title):
    box = player()
    box.turn_to("Settings")
    box.wait(1)
    click_and_push(box, 1, seconds)
    assert box.screen.title.english == title


def test_that_holds_for_a_number_that_is_being_dialled(player):
    box = player(INSTANT).deal(SPIN, "red,blue", ["red end"])
    box.turn(3)
    click_and_push(box, -1, 0.03)
    assert box.screen.chosen == (3, 0, 0)


@pytest.mark.parametrize("direction", [-1, 1])
def test_that_holds_at_the_end_of_a_dial_where_the_click_changes_nothing(player, direction):
    box = player(INSTANT).deal(SPIN, "red,blue", ["red end"])
    click_and_push(box, direction, 0.03)
    assert box.screen.chosen == (0, 0, 0)


def test_a_hold_that_is_left_alone_goes_back_by_itself(player):
    box = player().do("Settings", 14.0)
    assert box.showing is Hold
    assert box.do(1.5).showing is HomeMenu


def test_a_hold_that_is_begun_at_the_last_moment_still_counts(player):
    box = player().do("Settings", 14.5)
    box.hold("push", 1.1)
    assert box.showing is SettingsMenu


def open_hands(player):
    box = player(NO_LESSONS).deal("spin-monkeys", "red,blue", [], options={"open_hands": True})
    while box.table.view().round < 2:
        box.take_a_turn(Random(1))
    return box


def test_pushes_that_go_on_after_a_skip_play_nothing(player):
    box = open_hands(player)
    moves = box.moves
    box.wait(0.8)
    for _ in range(8):
        box.press("push")
        box.wait(0.4)
    assert not isinstance(box.screen, Animation) or box.screen.beat.waits
    assert box.moves == moves
    box.wait(1)
    box.play_until(Hand, Random(1))
    box.take_a_turn(Random(1))
    assert box.moves != moves


def test_undoing_a_secret_choice_takes_a_hold_and_is_told_when_all_are_watching(player):
    box = player(NO_LESSONS, "spin-monkeys", "red,blue")
    while not box.moves or box.moves[-1].split()[:2] != ["red", "play"]:
        box.take_a_turn(Random(1))
    box.play_until(Cover, Random(1))
    moves = box.moves
    box.pause_and_choose("Undo")
    box.wait(0.5)
    box.press("push")
    assert box.moves == moves
    box.hold("push", 2.1)
    assert (box.showing, box.moves) == (Announcement, moves[:-1])

    box = box.restarted()  # Pulling the plug does not hush it up.
    box.press("push")
    while box.table.view().round < 2:
        box.take_a_turn(Random(1))
    assert Announcement not in box.screens_met
    while box.showing is not Announcement:
        assert box.showing is not Hand
        box.wait(1.1)
        box.press("push")
    box.press("push")
    assert (box.showing, box.screen.what, box.beat.player) == (Announcement, "undo", "red")


def test_a_seat_changes_hands_only_with_a_hold_and_the_table_is_told(player):
    box = player(NO_LESSONS, "cheeky-monkeys", "red,blue:hard")
    box.settle()
    box.pause_and_choose("Seats")
    box.turn(1)
    box.press("push")
    box.wait(2)
    assert box.table.bots == {"blue": "hard"}
    box.hold("push", 1.1)
    box.do("back", "back", "back")
    assert (box.table.bots, box.screen.what, box.beat.player) == ({}, "seat", "blue")


def test_the_leds_stand_still_in_a_lesson_or_a_pause_in_mid_story(player):
    box, rng = player("", "cheeky-monkeys", "red,blue"), Random(1)
    box.settle()
    box.wait(3)
    box.take_a_turn(rng)
    while box.showing is not LessonAnimation:
        before = box.box.board.leds
        box.wait(0.05)
    box.wait(0.5)
    assert box.box.board.leds == before
    in_the_lesson = box.box.board.image().tobytes()
    box.press("back")
    box.wait(0.5)
    assert (box.showing, box.box.board.image().tobytes()) == (PauseMenu, in_the_lesson)


def test_with_no_back_a_held_push_goes_back_and_a_turn_leaves_a_hold(player):
    box = player(INSTANT + NO_BACK, "cheeky-monkeys", "red,blue")
    moves = box.moves
    box.hold("push", 0.8)
    assert (box.showing, box.moves) == (PauseMenu, moves)
    box.choose("Leave game")
    box.choose("Settings")
    assert box.showing is Hold
    box.turn(1)
    assert box.showing is HomeMenu
    box.press("push")
    box.hold("push", 1.1)
    assert box.showing is SettingsMenu
    box.hold("push", 5)
    assert (box.showing, box.program.running) == (HomeMenu, True)


def test_each_stand_in_fits_the_place_of_the_control_that_it_replaces():
    for name, stand_in in sprite_swaps(()).items():
        assert sprite(stand_in).size == sprite(name).size


@pytest.mark.parametrize("preset", PRESETS)
def test_the_menus_and_a_whole_spin_companion_game_on_each_preset(player, preset):
    box = player(f'{INSTANT}[box]\npreset = "{preset}"\n')
    has_knob = box.box.knob is not None
    assert box.finds(sprite("knob-turn-small")) == has_knob != box.finds(sprite("stick-turn-small"))
    box.do("With the cardboard", "Order, turns, score").seat(2)
    for detents in 1, 0, 0, 0, 5, 2:  # A random turn, a round with no tie-break, the end.
        dial(box, detents)
    fill_in(box, [1, 0, 0, 0, 0, 1])
    dial(box, 0)
    assert [move.split()[1] for move in box.moves[:8]] == [
        *("skip", "turn", "angle", "next", "order", "skip", "end", "fruit"),
    ]
    assert box.table.winners() == ["blue"]
    box.press("back")
    box.choose("Results")
    assert box.showing is Results


def test_back_switches_off_when_it_is_let_go_and_never_when_it_has_stuck(player):
    box = player(INSTANT)
    box.break_("stuck-back")
    box.wait(12)
    assert box.finds(sprite("sign-stuck"))
    box.mend("stuck-back")
    box.wait(1)
    assert box.program.running
    box.hold("back", 3)
    assert not box.program.running


def test_a_hold_goes_back_by_itself_even_while_it_is_mashed(player):
    box = player().do("Settings")
    opened = box.clock.now
    while box.screens_met.count(HomeMenu) < 2:
        assert box.clock.now < opened + 16
        box.do(0.2, 1).hold("push", 0.3)
    assert box.clock.now > opened + 14
    assert SettingsMenu not in box.screens_met


def test_back_does_not_start_the_last_announcement_of_a_game_again_and_again(player):
    box = player(f"{NO_LESSONS}[spin-monkeys]\nmax_rounds = 1", "spin-monkeys", "red,blue:easy")
    rng = Random(1)
    box.settle()
    while "red" not in box.table.to_move or box.table.view("red").car.at is None:
        box.take_a_turn(rng)
        box.settle()
    box.director.carry_out((SetBot("red", "easy"), ToTable()))
    while not box.table.over:
        box.wait(0.5)
    for _ in range(8):
        box.press("back")
        box.wait(0.5)
    assert box.showing == HomeMenu
