"""What the driver sends and when, on a port whose every byte and failure the test decides."""

from itertools import pairwise

import pytest
import serial
from serial.urlhandler import protocol_loop

from monkeyspin_hw.board import Board, adalight, link
from monkeyspin_hw.config import BoardConfig
from tests.hw.board_rig import (
    DARK,
    FRAME_SIZE,
    HEADER,
    WLED_COMMANDS,
    Controller,
    Worker,
    dot,
    plain_settings,
)

QUIET = 2.0  # seconds after opening the port in which nothing may be sent
AWAKE = 5.0  # seconds after which any board has finished its reset


class Port(protocol_loop.Serial):
    """A USB serial port, which knows how many bytes have not yet left."""

    def __init__(self, baud, deliver):
        self.stalled = False
        self.cut_after = None
        self.error = None
        self.unsent = b""
        self._deliver = deliver
        super().__init__("loop://", baud)

    @property
    def out_waiting(self):
        if self.error:
            raise self.error
        return len(self.unsent)

    def write(self, data):
        if self.error:
            raise self.error
        if self.cut_after is not None:
            self._deliver(data[: self.cut_after])
            self.cut_after = None
            raise serial.SerialTimeoutException
        self.unsent += data
        if not self.stalled:
            self.resume()
        return len(data)

    def resume(self):
        self._deliver(self.unsent)
        self.stalled, self.unsent = False, b""

    def reset_output_buffer(self):
        self.unsent = b""


class Rig(Worker):
    def __init__(self, **settings):
        settings = plain_settings(**settings)
        super().__init__(Board(settings, self._open))
        self.controller = Controller(settings.baud)
        self.ports = []
        self.writes = []

    @property
    def port(self):
        return self.ports[-1]

    def _open(self, name, baud):
        self.ports.append(Port(baud, self._deliver))
        return self.port

    def _deliver(self, data):
        self.writes.append((self.now, data))
        self.controller.hear(data, self.now)


@pytest.fixture
def rig():
    """A board that has been showing dot 0 for a while."""
    rig = Rig()
    rig.show(dot(0), AWAKE + 0.25)
    rig.writes.clear()
    return rig


def test_a_frame_is_the_header_and_then_rgb():
    rig = Rig()
    rig.show(b"\xff\0\0" + b"\0\xff\0" + b"\0\0\xff" + bytes(759), QUIET)
    assert rig.writes == [(QUIET, b"Ada\x00\xff\xaa" + b"\xff\0\0\0\xff\0\0\0\xff" + bytes(759))]


def test_no_level_is_a_wled_command_or_starts_a_header():
    levels = bytes(range(256)) * 3
    sent = adalight.frame(levels).removeprefix(HEADER)
    assert not set(sent) & (WLED_COMMANDS | {HEADER[0]})
    assert all(0.95 * asked <= got <= asked for asked, got in zip(levels, sent, strict=True))


@pytest.mark.parametrize(
    ("wiring", "first", "second", "seventeenth"),
    [
        ({}, (0, 0), (1, 0), (0, 1)),
        ({"layout": "serpentine"}, (0, 0), (1, 0), (15, 1)),
        ({"first_corner": "top-right"}, (15, 0), (14, 0), (15, 1)),
        ({"first_corner": "bottom-left"}, (0, 15), (1, 15), (0, 14)),
        ({"layout": "serpentine", "first_corner": "bottom-right"}, (15, 15), (14, 15), (0, 14)),
        ({"rotation": 90}, (0, 15), (0, 14), (1, 15)),
        ({"rotation": 180}, (15, 15), (14, 15), (15, 14)),
        ({"rotation": 270}, (15, 0), (15, 1), (14, 0)),
    ],
)
def test_the_wiring_decides_which_pixel_each_led_shows(wiring, first, second, seventeenth):
    rig = Rig(**wiring)
    rig.show(DARK, AWAKE)
    for led, (x, y) in {0: first, 1: second, 16: seventeenth}.items():
        rig.show(dot(16 * y + x), 0.1)
        assert rig.controller.leds == dot(led)


@pytest.mark.parametrize("baud", [9_600, 115_200, 1_000_000])
def test_a_flood_of_pictures_is_paced_and_ends_on_the_newest(baud):
    rig = Rig(baud=baud)
    rig.show(DARK, QUIET)
    for pixel in range(256):
        rig.show(dot(pixel), 0.004)
    rig.wait(1)
    shortest = min(later - earlier for (earlier, _), (later, _) in pairwise(rig.writes))
    assert 0.008 < shortest - FRAME_SIZE * 10 / baud < 0.02
    assert rig.controller.lost == 0
    assert rig.controller.leds == dot(255)


def test_a_picture_that_is_replaced_while_it_waits_is_never_sent(rig):
    for pixel in (1, 2, 3):
        rig.show(dot(pixel))
    rig.wait(0.5)
    assert [data for _, data in rig.writes] == [HEADER + dot(1), HEADER + dot(3)]


def test_a_lit_picture_is_repeated_each_second(rig):
    rig.wait(3)
    times, frames = zip(*rig.writes, strict=True)
    assert [later - earlier for earlier, later in pairwise(times)] == pytest.approx([1, 1])
    assert set(frames) == {HEADER + dot(0)}


def test_darkness_is_sent_and_then_nothing_is_until_the_next_picture(rig):
    rig.show(DARK, 0.5)
    assert (rig.controller.leds, rig.due) == (DARK, None)
    rig.writes.clear()
    rig.show(DARK, 600)
    assert rig.writes == []
    rig.show(dot(1))
    assert rig.controller.leds == dot(1)


def test_darkness_reaches_a_board_that_lost_the_end_of_the_last_frame(rig):
    rig.controller.hear(HEADER + dot(0)[:-10], rig.now)
    rig.show(DARK, 1)
    assert (rig.controller.leds, rig.due) == (DARK, None)


def test_a_backlog_is_one_change_and_nothing_is_queued_behind_it(rig):
    rig.port.stalled = True
    for pixel in range(1, 100):
        rig.show(dot(pixel), 0.3)
    assert rig.presence == ["present", "missing"]
    assert rig.port.unsent == HEADER + dot(1)
    rig.port.resume()
    rig.wait(2)
    assert rig.presence == ["present", "missing", "present"]
    assert (rig.controller.leds, rig.controller.lost, len(rig.ports)) == (dot(99), 0, 1)


def test_a_short_backlog_only_delays_the_next_frame(rig):
    rig.port.stalled = True
    rig.show(dot(1))
    rig.show(dot(2), 0.5)
    rig.port.resume()
    rig.wait(0.2)
    assert (rig.presence, rig.controller.leds, rig.controller.lost) == (["present"], dot(2), 0)


def test_a_board_that_stalls_as_it_goes_dark_is_idle_once_it_is_back(rig):
    rig.port.stalled = True
    rig.show(DARK, 10)
    rig.port.resume()
    rig.wait(2)
    assert (rig.presence[-1], rig.controller.leds, rig.due) == ("present", DARK, None)


@pytest.mark.parametrize("sent", [0, 1, 3, 5, 6, 7, 400, FRAME_SIZE - 1, FRAME_SIZE])
def test_a_frame_that_was_cut_is_finished_in_darkness(rig, sent):
    rig.port.cut_after = sent
    rig.show(dot(1), 0.3)
    assert (rig.presence, rig.controller.leds) == (["present"], dot(1))
    assert all(sum(leds) <= sum(dot(0)) for leds in rig.controller.shown)


def test_a_lost_port_is_closed_and_opened_again(rig):
    rig.port.error = serial.SerialException("write failed")
    rig.show(dot(1), 1 + QUIET)
    assert [port.is_open for port in rig.ports] == [False, True]
    assert (rig.presence, rig.controller.leds) == (["present", "missing", "present"], dot(1))


def test_a_termios_error_is_a_lost_port_too(rig):
    rig.port.error = pytest.importorskip("termios").error(5, "Input/output error")
    with pytest.raises(OSError, match="Input/output error"):
        rig.board.show(dot(1), rig.now)
    assert not rig.port.is_open


def test_a_baud_rate_that_the_port_refuses_is_an_os_error():
    def refuse(port, baud):
        raise ValueError(f"invalid baud rate: {baud}")

    with pytest.raises(OSError, match="invalid baud rate"):
        Board(plain_settings(), refuse).show(DARK, 0)


@pytest.mark.parametrize("baud", [115_200, 1_000_000, 4_000_000])
def test_closing_right_after_a_frame_leaves_the_board_dark(baud):
    rig = Rig(baud=baud)
    rig.show(dot(0), QUIET)
    rig.board.close()
    assert (rig.controller.leds, rig.port.is_open) == (DARK, False)


def test_closing_in_the_quiet_time_sends_nothing():
    rig = Rig()
    rig.show(dot(0), 0.5)
    rig.board.close()
    assert (rig.writes, rig.port.is_open) == ([], False)


def test_closing_finishes_a_frame_that_was_cut(rig):
    rig.port.cut_after = 100
    rig.show(dot(1))
    rig.board.close()
    assert rig.controller.leds == DARK


def test_closing_waits_for_the_dark_frame_to_leave(rig, monkeypatch):
    rig.port.stalled = True
    monkeypatch.setattr(link.time, "sleep", lambda seconds: rig.port.resume())
    rig.board.close()
    assert rig.controller.leds == DARK


def test_closing_gives_up_on_a_stalled_board(rig, monkeypatch):
    rig.port.stalled = True
    waits = []
    monkeypatch.setattr(link.time, "sleep", waits.append)
    rig.board.close()
    assert sum(waits) < 1
    assert (rig.port.unsent, rig.port.is_open) == (b"", False)


def test_closing_a_lost_port_twice_is_quiet(rig):
    rig.port.error = serial.SerialException("write failed")
    rig.board.close()
    rig.board.close()
    assert not rig.port.is_open


def test_a_board_that_was_never_shown_anything_never_opens_its_port():
    rig = Rig()
    rig.board.close()
    assert rig.ports == []


def test_a_board_needs_a_port():
    with pytest.raises(ValueError, match="needs a port"):
        Board(BoardConfig(), serial.Serial)


def test_a_picture_of_the_wrong_size_is_refused(rig):
    with pytest.raises(ValueError, match="768 bytes, not 3"):
        rig.board.show(b"abc", rig.now)
