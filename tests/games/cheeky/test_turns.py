"""Joining, spinning, keeping and stealing, with hands that do not always mean it."""

import pytest

from monkeyspin.games.cheeky.screens.join import Join
from monkeyspin.games.cheeky.screens.scenes import SlowingDown
from monkeyspin.games.cheeky.screens.turns import Spin
from monkeyspin.shell.menus.home import HomeMenu
from monkeyspin.ui.drawing.sprites import sprite
from tests.player import INSTANT, NO_LESSONS

DEALT = ["chance card 1", "chance card 2", "chance card 3"]
HOLDING = [*DEALT, "red spin", "chance spinner banana", "chance card 6"]
BLUE_HAS_TWO_KINDS = [
    *DEALT,
    *("red spin", "chance spinner pool"),
    *("blue spin", "chance spinner banana", "chance card 6", "blue bank"),
    *("green spin", "chance spinner cheeky"),
]


@pytest.fixture
def at(player):
    def deal(moves, config=NO_LESSONS):
        box = player(config).deal("cheeky-monkeys", "red,blue,green", moves)
        box.settle()
        return box

    return deal


def joined(box, *controls):
    for control in ("push", *controls):
        box.turn(control) if isinstance(control, int) else box.press(control)
    box.press("push")
    return box


@pytest.mark.parametrize(
    ("controls", "players", "bots"),
    [
        (["green", "red"], "green red", {}),
        (["green", "green", "red", "green"], "green red", {}),
        (["green", "blue", "back", "red"], "green red", {}),
        (["blue"], "blue red", {"red": "easy"}),
        (["blue", 2], "blue red", {"red": "hard"}),
        (["blue", 3], "blue red yellow", {"red": "easy", "yellow": "easy"}),
        (["blue", "red", 2], "blue red yellow", {"yellow": "normal"}),
        (["blue", "red", 2, -9], "blue red", {}),
        (["blue", 20, "red", "green", "yellow"], "blue red green yellow", {}),
    ],
)
def test_joining(player, controls, players, bots):
    table = joined(player(), *controls).table
    assert (table.players, table.bots) == (tuple(players.split()), bots)


def test_no_game_starts_until_somebody_has_joined(player):
    box = joined(player(), 3)
    assert box.showing == Join
    box.press("back")
    assert box.showing == HomeMenu


@pytest.mark.parametrize(
    ("detents", "seconds_each", "spins"),
    [(3, 0.29, 1), (-3, 0.29, 1), (2, 0.01, 0), (9, 0.31, 0), (40, 0.01, 1)],
)
def test_a_flick_is_three_detents_within_six_tenths_of_a_second(at, detents, seconds_each, spins):
    box = at(DEALT)
    box.turn(detents, seconds_each)
    assert box.moves.count("red spin") == spins


def test_fiddling_to_and_fro_is_no_flick(at):
    box = at(DEALT)
    for _ in range(5):
        box.turn(2, 0.02)
        box.turn(-2, 0.02)
    assert box.moves == DEALT


def test_browsing_a_menu_is_no_part_of_a_flick(at):
    box = at(DEALT)
    box.press("back")
    box.turn(2, 0.02)
    box.press("back")
    box.turn(1, 0.02)
    assert box.moves == DEALT


def test_a_pause_does_not_lose_the_spin_s_result(at):
    box = at(DEALT)
    box.flick()
    box.press("back")
    box.press("back")
    assert box.showing == SlowingDown


def test_a_recap_leaves_the_arrow_where_it_was(at):
    box = at([*HOLDING, "red bank"])
    box.wait(1)
    picture = box.pixels
    box.pause_and_choose("What happened?")
    box.settle()
    box.wait(1)
    assert box.pixels == picture


def test_a_nudge_wobbles_the_arrow_which_springs_back(at):
    box = at(DEALT)
    box.wait(1)
    at_rest = box.pixels
    box.turn(1, 0.01)
    assert box.pixels != at_rest
    box.wait(0.5)
    assert box.pixels == at_rest


@pytest.mark.parametrize("config", [NO_LESSONS, INSTANT])
def test_a_knob_that_is_never_let_go_spins_once(at, config):
    box = at(DEALT, config)
    box.turn(200, 0.05)
    assert sum(move.endswith(" spin") for move in box.moves) == 1


def test_push_spins_only_where_that_is_set(at):
    for setting, spins in (("false", 0), ("true", 1)):
        box = at(DEALT, f"{NO_LESSONS}push_to_spin = {setting}")
        box.press("push")
        assert box.moves.count("red spin") == spins


def test_only_the_player_s_own_pad_keeps(at):
    box = at(HOLDING)
    for pad in ("blue", "yellow", "green", "push"):
        box.press(pad)
    assert box.moves == HOLDING
    box.press("red")
    assert box.moves == [*HOLDING, "red bank"]


def test_with_nothing_in_hand_a_pad_does_nothing(at):
    box = at(DEALT)
    box.press("red")
    assert box.moves == DEALT


def test_a_held_pad_blocks_nothing_and_does_not_repeat(at):
    box = at(HOLDING)
    box.down("blue")
    box.press("red")
    box.settle()
    box.flick()
    box.settle()
    assert box.moves[len(HOLDING) : len(HOLDING) + 2] == ["red bank", "blue spin"]
    assert box.moves.count("blue bank") == 0


def test_pads_and_knob_do_nothing_while_the_arrow_turns(at):
    box = at(HOLDING)
    box.flick()
    drawn = box.moves
    while box.showing == SlowingDown:
        box.press("red")
        box.flick(-1, 1.0)
    assert box.moves == drawn


def test_a_push_hurries_the_scenes_and_a_second_skips_them(at):
    def seconds_to_the_next_decision(pushes):
        box = at(HOLDING)
        box.press("red")
        start = box.clock.now
        for _ in range(pushes):
            box.press("push")
        box.wait_for(Spin)
        return box.clock.now - start

    plain, hurried, skipped = map(seconds_to_the_next_decision, range(3))
    assert hurried == pytest.approx(plain / 4, abs=0.05)
    assert skipped < 0.3


@pytest.mark.parametrize(
    ("detents", "pad", "move"),
    [
        (0, "blue", "green steal blue 6"),
        (1, "blue", "green steal blue 2"),
        (2, "blue", "green steal blue 6"),
        (1, "red", "green steal red 1"),
        (0, "green", "green pass"),
    ],
)
def test_the_thief_taps_the_victim_s_pad(at, detents, pad, move):
    box = at(BLUE_HAS_TWO_KINDS)
    box.press("yellow")
    box.turn(detents)
    box.press(pad)
    assert box.moves == [*BLUE_HAS_TWO_KINDS, move]


def test_the_bananas_on_offer_can_be_counted(at):
    box = at(BLUE_HAS_TWO_KINDS)
    assert len(box.places_of(sprite("banana-7"))) == 1 + 6
    box.turn(1)
    assert len(box.places_of(sprite("banana-7"))) == 1 + 2


def test_nobody_is_ever_played_for(at):
    for moves in (DEALT, HOLDING, BLUE_HAS_TWO_KINDS):
        box = at(moves)
        box.wait(24 * 3600)
        assert box.moves == moves
