"""Left alone, the box comes to rest, dims and sleeps."""

from random import Random

import pytest

from monkeyspin.games.cheeky.screens.turns import KeepOrSpin
from tests.player import NO_LESSONS


@pytest.fixture
def holding(player):
    box = player(NO_LESSONS, "cheeky-monkeys", "red,blue", seed=3)
    box.play_until(KeepOrSpin, Random(0))
    return box


def test_the_screen_dims_after_a_minute_and_sleeps_after_five(player):
    box = player()
    oled, full = box.box.oled, box.box.oled.brightness
    box.wait(59)
    assert oled.brightness == full
    box.wait(2)
    assert oled.lit
    assert oled.brightness < full
    box.wait(238)
    assert oled.lit
    box.wait(2)
    assert not oled.lit
    assert not any(box.box.board.leds)


def test_a_sleeping_box_puts_its_lamps_out_and_has_nothing_to_wake_for(holding):
    assert holding.box.lamps
    holding.wait(400)
    assert not holding.box.lamps
    assert holding.simulation.loop.step() == float("inf")


@pytest.mark.parametrize(
    "wake",
    [
        lambda box: box.press(box.screen.player),
        lambda box: box.press("back"),
        lambda box: box.hold("back", 5),
        lambda box: box.flick(1, 1.0),
    ],
)
def test_the_input_that_wakes_it_does_nothing_else(holding, wake):
    moves, picture = holding.moves, holding.pixels
    holding.wait(400)
    wake(holding)
    assert holding.box.oled.lit
    assert (holding.moves, holding.pixels) == (moves, picture)


def test_an_input_while_it_is_only_dim_counts(holding):
    holding.wait(100)
    holding.press(holding.screen.player)
    assert holding.moves[-1].endswith("bank")


def test_a_game_of_bots_keeps_the_box_awake(player):
    box = player("[play]\ndim_after = 5\nsleep_after = 6", "cheeky-monkeys", "red:easy,blue:easy")
    for _ in range(30):
        box.jump(1)
        assert box.box.oled.lit


def test_hints_come_to_rest_within_twenty_seconds(holding):
    oled = holding.box.oled
    holding.wait(5)
    before_the_hints = oled.data_bytes
    holding.wait(15)
    at_rest = oled.data_bytes
    holding.wait(35)
    assert before_the_hints < at_rest == oled.data_bytes
