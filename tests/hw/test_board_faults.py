"""The faults of real boards, through pyserial's real POSIX port on a pty."""

import os
import select
from contextlib import suppress

import pytest
import serial

from monkeyspin_hw.board import Board
from tests.hw.board_rig import DARK, Controller, Worker, dot, plain_settings

pytest.importorskip("termios", reason="these tests need a pty")

# Greys whose true levels include every byte that WLED would obey.
GREYS = bytes(value for value in range(256) for _ in range(3))


class Cable(Worker):
    """A driver and a controller on a pty, under a name that outlasts it as /dev/serial's do."""

    def __init__(self, path, **settings):
        board = Board(plain_settings(port=str(path), **settings), serial.Serial)
        super().__init__(board, after_call=self.deliver)
        self.reading = True
        self.master = None
        self._path = path

    def plug(self, deaf_for=0.0):
        self.master, self.slave = os.openpty()
        self._path.symlink_to(os.ttyname(self.slave))
        self.controller = Controller()
        self.controller.deaf_until = self.now + deaf_for

    def unplug(self):
        self._path.unlink()
        os.close(self.master)
        os.close(self.slave)
        self.master = None

    def deliver(self):
        # Linux hands a pty's bytes over in the background, but select() waits for that to finish.
        while self.reading and self.master and select.select([self.master], [], [], 0)[0]:
            self.controller.hear(os.read(self.master, 4096), self.now)


@pytest.fixture
def cable(tmp_path):
    cable = Cable(tmp_path / "board", max_milliamps=20_000)
    yield cable
    with suppress(FileNotFoundError):
        cable.unplug()
    cable.board.close()


def test_a_board_that_is_missing_at_the_start_is_picked_up(cable):
    cable.show(dot(1), 30.5)
    cable.plug(deaf_for=2)
    cable.wait(5)
    assert (cable.presence, cable.controller.leds) == (["missing", "present"], dot(1))


def test_a_reader_that_stalls_is_missing_once_and_then_gets_the_newest_picture(cable):
    cable.plug()
    cable.reading = False
    for pixel in range(255):
        cable.show(dot(pixel), 0.1)
        if "missing" in cable.presence:
            break
    cable.show(dot(255), 1)
    assert cable.presence == ["present", "missing"]

    cable.reading = True
    cable.deliver()
    cable.wait(5)
    assert cable.presence == ["present", "missing", "present"]
    assert (cable.controller.leds, cable.controller.commands) == (dot(255), [])


def test_after_an_unplug_in_mid_frame_the_picture_returns_by_itself(cable):
    cable.plug()
    cable.show(dot(1), 10.5)
    cable.reading = False
    cable.show(dot(2))
    assert 0 < len(os.read(cable.master, 300)) <= 300
    cable.unplug()
    cable.wait(10.1)

    cable.reading = True
    cable.plug(deaf_for=2)
    cable.wait(5)
    assert (cable.presence, cable.controller.leds) == (["present", "missing", "present"], dot(2))


def test_a_replug_between_two_frames_is_mended_within_five_seconds(cable):
    cable.plug()
    cable.show(dot(1), 10.01)
    cable.unplug()
    cable.plug(deaf_for=4)  # two seconds until the port is open again, and two for the reset
    cable.wait(5)
    assert cable.controller.leds == dot(1)


@pytest.mark.parametrize("picture", [dot(1), DARK], ids=["lit", "dark"])
def test_a_board_that_is_deaf_after_its_reset_gets_the_picture(cable, picture):
    cable.plug(deaf_for=3)
    cable.show(picture, 5)
    assert cable.controller.lost > 0
    assert cable.controller.leds == picture
    assert (cable.due is None) == (picture == DARK)


def test_a_board_that_wakes_in_mid_frame_hears_no_commands(cable):
    cable.plug(deaf_for=2.005)
    cable.show(GREYS, 3)
    assert 0 < cable.controller.lost % 774 < 100
    assert (cable.controller.commands, len(cable.controller.shown)) == ([], 2)


def test_a_board_that_drops_bytes_while_it_lights_the_leds_loses_none(cable):
    cable.plug()
    cable.show(DARK, 2)
    for pixel in range(100):
        cable.show(dot(pixel), 0.01)
    cable.wait(0.1)
    assert (cable.controller.lost, cable.controller.leds) == (0, dot(99))
    assert len(cable.controller.shown) >= 12


def test_a_board_that_talks_is_never_left_with_a_full_buffer(cable):
    cable.plug()
    cable.show(dot(1), 2.3)
    os.write(cable.master, b"Ada\n")
    assert select.select([cable.slave], [], [], 30)[0]
    cable.show(dot(2))
    assert not select.select([cable.slave], [], [], 0)[0]


def test_closing_darkens_the_board(cable):
    cable.plug()
    cable.show(dot(1), 2)
    cable.board.close()
    cable.deliver()
    assert cable.controller.leds == DARK
