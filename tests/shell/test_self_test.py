"""The builder's checks, on a box that is wired otherwise than its config says."""

import pytest
from PIL import Image

from monkeyspin.shell.menus.self_test import SelfTest
from monkeyspin.ui.drawing.players import SHAPES
from monkeyspin.ui.drawing.sprites import sprite
from monkeyspin.ui.words import common as words
from monkeyspin_hw.config import SpinnerConfig
from monkeyspin_sim.contacts import EncoderModel


def open_test(box, name):
    box.open_settings()
    box.choose("Self-test")
    box.choose(name)
    return box


def fit_knob(box, half_step, reverse):
    pins, numbers = box.box.pins, box.box.hardware.pins
    kind = SpinnerConfig("half-step" if half_step else "full-step", reverse)
    box.box.knob = EncoderModel(pins.pin(numbers.spinner_a), pins.pin(numbers.spinner_b), kind)


def test_each_control_lights_up_as_it_is_worked(player):
    box = open_test(player(), "Controls")
    for pad, shape in SHAPES.items():
        box.down(pad)
        assert box.finds(sprite(f"{shape}-15"), inverted=True)
        assert box.box.lamps == {pad}
        box.wait(0.1)
        box.up(pad)
        assert not box.finds(sprite(f"{shape}-15"), inverted=True)
    for control in ("back", "push"):
        before = box.pixels
        box.down(control)
        assert box.pixels != before
        box.wait(0.1)
        box.up(control)
    box.turn(7)
    assert box.reads(7)
    box.press("back")
    box.press("back")
    assert box.showing == SelfTest


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("half_step", [False, True])
def test_the_knob_s_kind_and_direction_are_found_and_kept(player, half_step, reverse):
    box = open_test(player(), "Set up the knob")
    fit_knob(box, half_step, reverse)
    box.turn(6)
    box.press("push")
    box = box.restarted()
    fit_knob(box, half_step, reverse)
    box.turn(2)
    assert box.screen.chosen == 2


def test_a_miscounted_turn_changes_nothing(player):
    box = open_test(player(), "Set up the knob")
    box.turn(1)
    box.press("push")
    assert box.says(words.KNOB_UNCLEAR)
    assert not box.context.saved_settings.stored


def test_the_screen_can_be_flipped_and_stays_so(player):
    box = player()
    upright = box.box.oled.image()
    box = open_test(box, "Flip the screen").restarted()
    assert box.pixels == upright.transpose(Image.Transpose.ROTATE_180).tobytes()


def test_the_screen_pattern_lights_all_four_edges(player):
    image = open_test(player(), "Screen pattern").box.oled.image()
    edges = ((0, 0, 128, 1), (0, 63, 128, 64), (0, 0, 1, 64), (127, 0, 128, 64))
    assert all(image.crop(edge).getextrema() == (255, 255) for edge in edges)


def test_the_board_pattern_differs_from_every_mirror_image_and_turn(player):
    box = open_test(player(), "Board pattern")
    box.wait(0.2)
    shape = box.box.board.image().convert("L").point(bool)
    assert all(shape.transpose(way).tobytes() != shape.tobytes() for way in Image.Transpose)
