import random
from itertools import product

import pytest
import serial

from monkeyspin_hw.board import Board
from monkeyspin_hw.config import BoardConfig
from monkeyspin_sim.board import BoardModel
from tests.hw.board_rig import DARK, HEADER, Worker, dot

AWAKE = 2.2  # Seconds from opening the port until the first picture is up.
FRAME = HEADER + dot(0)
CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]


class Rig(Worker):
    def __init__(self, driver_config=None, **keys):
        config = BoardConfig(port="simulated", **keys)
        self.model = BoardModel(config, clock=lambda: self.now)
        super().__init__(Board(driver_config or config, self.model.open_serial))

    def receive_at(self, now, data=FRAME):
        self.now = now
        self.model.receive(data)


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
    rig.show(picture, AWAKE)
    assert rig.model.image().tobytes() == picture


def test_a_driver_that_is_told_the_wrong_wiring_shows_in_the_picture():
    rig = Rig(BoardConfig(port="simulated", layout="straight"))
    rig.show(dot(16), AWAKE)
    assert rig.model.image().tobytes() == dot(31)


def test_colours_look_as_they_were_drawn(rig):
    picture = bytes([255, 140, 0, 128, 128, 128, 60, 90, 255]).ljust(768, b"\0")
    rig.show(picture, AWAKE)
    assert list(rig.model.image().tobytes()) == pytest.approx(list(picture), abs=4)


def test_a_dim_picture_looks_dim(rig):
    rig.show(bytes([40]) * 768, AWAKE)
    assert 40 <= rig.model.image().getpixel((0, 0))[0] < 100


@pytest.mark.parametrize("size", [1, 5, 773, 5000])
def test_frames_are_found_among_noise_in_pieces_of_any_size(rig, size):
    stream = b"Ad?" + HEADER + dot(1) + b"Ada\x00\xff\x00" + dot(2) + HEADER + dot(3) + HEADER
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


@pytest.mark.parametrize(
    ("times", "frames"), [((1.2, 1.6), 1), ((0.9, 2, 11, 20), 0), ((0.9, 2, 12.1), 1)]
)
def test_like_a_mega_it_stays_in_its_bootloader_if_it_is_spoken_to_at_once(rig, times, frames):
    rig.model.open_serial("simulated", 115_200)
    for now in times:
        rig.receive_at(now)
    assert rig.model.frames == frames


def test_like_wled_it_clears_the_first_frame_after_each_silence(rig):
    shown = []
    for now in 0, 2, 5, 5.1:
        rig.receive_at(now)
        shown.append(rig.model.leds)
    assert shown == [DARK, dot(0), DARK, dot(0)]


@pytest.mark.parametrize(("command", "frames"), [(0xB0, 1), (0xB6, 0)])
def test_like_wled_it_changes_its_baud_rate_for_a_stray_byte(rig, command, frames):
    rig.receive_at(0, bytes([command]) + HEADER + dot(0))
    assert rig.model.frames == frames


def test_the_advised_limit_for_wled_leaves_the_picture_alone_and_500_would_dim_it(rig):
    totals = {}
    for limit in 20_000, rig.model.controller.limit_milliamps, 500:
        rig.model.controller.limit_milliamps = limit
        rig.show(b"\xff" * 768, AWAKE)
        totals[limit] = sum(rig.model.leds)
    assert totals[20_000] == totals[850] > 2 * totals[500]


def test_the_driver_s_first_picture_after_a_long_darkness_is_up_within_a_frame(rig):
    rig.show(DARK, 60)
    rig.show(dot(3), 0.1)
    assert rig.model.image().tobytes() == dot(3)


def test_plugging_in_a_board_that_is_plugged_in_changes_nothing(rig):
    rig.model.plug()
    rig.receive_at(0)
    assert rig.model.frames == 1


def test_the_driver_brings_the_picture_back_after_a_replug(rig):
    rig.show(dot(7), 10)
    rig.model.unplug()
    rig.wait(10.1)
    rig.model.plug()
    rig.wait(5)
    assert rig.presence == ["present", "missing", "present"]
    assert rig.model.image().tobytes() == dot(7)
