import random
from itertools import product

import pytest
import serial

from monkeyspin_hw.board import Board
from monkeyspin_hw.config import BoardConfig
from monkeyspin_sim.board import BoardModel
from tests.hw.board_rig import DARK, HEADER, Worker, dot

CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]


class Rig(Worker):
    def __init__(self, **settings):
        settings = BoardConfig(port="simulated", **settings)
        self.model = BoardModel(settings, clock=lambda: self.now)
        super().__init__(Board(settings, self.model.open_serial))


@pytest.fixture
def rig():
    return Rig()


@pytest.mark.parametrize(
    ("layout", "corner", "rotation"),
    list(product(["serpentine", "straight"], CORNERS, [0, 90, 180, 270])),
)
def test_the_picture_comes_out_upright_on_every_wiring(layout, corner, rotation):
    picture = bytes(random.Random(1).choices([0, 255], k=768))
    rig = Rig(layout=layout, first_corner=corner, rotation=rotation, max_milliamps=20_000)
    rig.show(picture)
    assert rig.model.image().tobytes() == picture


def test_a_driver_that_is_told_the_wrong_wiring_shows_in_the_picture(rig):
    Board(BoardConfig(port="simulated", layout="straight"), rig.model.open_serial).show(dot(16), 0)
    assert rig.model.image().tobytes() == dot(31)


def test_colours_look_as_they_were_drawn(rig):
    picture = bytes([255, 140, 0, 128, 128, 128, 60, 90, 255]).ljust(768, b"\0")
    rig.show(picture)
    assert list(rig.model.image().tobytes()) == pytest.approx(list(picture), abs=4)


def test_a_dim_picture_looks_dim(rig):
    rig.show(bytes([40]) * 768)
    assert 40 <= rig.model.image().getpixel((0, 0))[0] < 100


@pytest.mark.parametrize("size", [1, 5, 773, 5000])
def test_frames_are_found_among_noise_in_pieces_of_any_size(rig, size):
    stream = b"AdA" + HEADER + dot(1) + b"Ada\x00\xff\x00" + dot(2) + HEADER + dot(3) + HEADER
    for start in range(0, len(stream), size):
        rig.model.receive(stream[start : start + size])
    assert (rig.model.frames, rig.model.leds) == (2, dot(3))


def test_it_stays_lit_while_frames_come_and_goes_dark_when_they_stop(rig):
    rig.show(dot(0), 60)
    assert rig.model.leds != DARK
    rig.now += 3
    assert rig.model.leds == DARK


def test_unplugged_it_is_dark_and_cannot_be_opened(rig):
    rig.show(dot(0))
    rig.model.unplug()
    rig.model.receive(HEADER + dot(0))
    assert (rig.model.plugged, rig.model.leds) == (False, DARK)
    with pytest.raises(serial.SerialException, match="could not open"):
        rig.model.open_serial("simulated", 115_200)


def test_a_port_from_before_an_unplug_stays_dead(rig):
    port = rig.model.open_serial("simulated", 115_200)
    rig.model.unplug()
    rig.model.plug()
    with pytest.raises(serial.SerialException, match="unplugged"):
        port.write(b"A")


def test_it_is_deaf_for_two_seconds_after_it_is_plugged_in(rig):
    rig.model.unplug()
    rig.model.plug()
    for now in (0, 1.9, 2):
        rig.now = now
        rig.model.receive(HEADER + dot(0))
    assert rig.model.frames == 1


def test_plugging_in_a_board_that_is_plugged_in_changes_nothing(rig):
    rig.model.plug()
    rig.show(dot(0))
    assert rig.model.frames == 1


def test_the_driver_brings_the_picture_back_after_a_replug(rig):
    rig.show(dot(7), 10)
    rig.model.unplug()
    rig.wait(10.1)
    rig.model.plug()
    rig.wait(5)
    assert rig.presence == ["present", "missing", "present"]
    assert rig.model.image().tobytes() == dot(7)
