"""hw/pico/main.py itself, under MicroPython's unix port, with a pty for its USB port."""

import os
import random
import select
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
import serial

from monkeyspin_hw.board import Board
from monkeyspin_hw.config import BoardConfig
from monkeyspin_sim.board import BoardModel
from tests.hw.board_rig import DARK, FRAME_SIZE, HEADER, dot, plain_settings

tty = pytest.importorskip("tty", reason="these tests need a pty")

FIRMWARE = Path(__file__).parents[2] / "hw" / "pico" / "main.py"
MICROPYTHON = shutil.which("micropython")
PATIENCE = 60  # seconds, spent only by a test that fails
OPENED_LONG_AGO = -10  # The driver sends nothing for a while after it has opened the port.

pytestmark = pytest.mark.skipif(
    MICROPYTHON is None,
    reason="needs MicroPython's unix port on PATH: micromamba install -c conda-forge micropython",
)

# All that is replaced: the LED output and its pin. The panel prints each picture as a line.
LED_OUTPUT = {
    "machine.py": "Pin = int\n",
    "neopixel.py": """\
class NeoPixel:
    def __init__(self, pin, count):
        self.leds = [None] * count

    def __setitem__(self, led, colour):
        self.leds[led] = bytes(colour)

    def write(self):
        print(b"".join(self.leds).hex())
""",
}


class Pico:
    def __init__(self, environment):
        usb, self._host = os.openpty()
        tty.setraw(self._host)
        self.port = os.ttyname(self._host)
        self.process = subprocess.Popen(
            [MICROPYTHON, FIRMWARE],
            stdin=usb,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=environment,
        )
        os.close(usb)

    def send(self, data):
        assert os.write(self._host, data) == len(data)

    def next_picture(self):
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], "no picture came"
        line = self.process.stdout.readline()
        assert line, "the firmware has stopped"
        return bytes.fromhex(line.decode())

    def next_lit_picture(self):
        """Skips darkness, which a busy machine can bring about by keeping the host silent."""
        while (picture := self.next_picture()) == DARK:
            pass
        return picture

    def switch_off(self):
        self.process.kill()
        self.process.communicate()
        os.close(self._host)


@pytest.fixture
def led_output(tmp_path):
    """An environment in which the firmware finds LED_OUTPUT."""
    for name, source in LED_OUTPUT.items():
        (tmp_path / name).write_text(source)
    return os.environ | {"MICROPYPATH": f"{tmp_path}:{FIRMWARE.parent}"}


@pytest.fixture
def pico(led_output):
    pico = Pico(led_output)
    try:
        assert pico.next_picture() == DARK
        yield pico
    finally:
        pico.switch_off()


def test_it_shows_exactly_what_the_driver_sends_and_goes_dark_when_that_closes(pico):
    settings = BoardConfig(port=pico.port)
    second = OPENED_LONG_AGO
    model = BoardModel(settings, clock=lambda: second)
    boards = Board(settings, serial.Serial), Board(settings, model.open_serial)
    for second in (OPENED_LONG_AGO, -1, -0.5):  # The model, like WLED, drops its first frame.
        for board in boards:
            board.show(DARK, second)
    for second in range(3):
        for board in boards:
            board.show(random.Random(second).randbytes(768), second)
        assert pico.next_lit_picture() == model.leds
    boards[0].close()
    assert pico.next_picture() == DARK


def test_every_byte_value_is_data(pico):
    for first in range(0, 256, 16):
        levels = bytes(range(first, first + 16)).ljust(768, b"\0")
        pico.send(HEADER + levels)
        assert pico.next_lit_picture() == levels


def test_ctrl_c_is_switched_off(pico):
    # The unix port's Ctrl-C is SIGINT. Unless switched off, it is caught as KeyboardInterrupt.
    pico.process.send_signal(signal.SIGINT)
    assert pico.process.wait(PATIENCE) == -signal.SIGINT


@pytest.mark.parametrize("data", [HEADER, b"monkeyspin:repl"])
def test_a_header_or_the_word_to_quit_inside_a_picture_is_data(pico, data):
    levels = (bytes(30) + data).ljust(768, b"\0")
    for _ in range(2):
        pico.send(HEADER + levels)
        assert pico.next_lit_picture() == levels


@pytest.mark.parametrize(
    "noise",
    [random.Random(1).randbytes(2000), b"A", b"AdaAd", b"Ada\x00\xff\x00" + dot(9)],
    ids=["random", "first letter", "false start", "bad checksum"],
)
def test_the_frame_after_noise_is_shown(pico, noise):
    pico.send(noise + HEADER + dot(1))
    assert pico.next_lit_picture() == dot(1)


@pytest.mark.parametrize("sent", [3, 6, 7, 400, FRAME_SIZE - 6])
def test_a_frame_cut_short_is_dropped_for_the_one_on_its_heels(pico, sent):
    pico.send((HEADER + dot(0))[:sent] + HEADER + dot(1))
    assert pico.next_lit_picture() == dot(1)


def test_a_frame_cut_just_before_its_end_does_not_cost_the_next(pico):
    pico.send((HEADER + dot(0))[:-2] + HEADER + dot(1))
    assert any(pico.next_lit_picture() == dot(1) for _ in range(2))


def test_a_frame_cut_short_is_dropped_after_a_pause(led_output):
    # Fed directly, because a busy machine could sleep through a pause on the pty.
    pieces = [HEADER + dot(0)[:400], b"", DARK, b""]
    program = f"from main import Decoder; print(list(map(Decoder().feed, {pieces})))"
    printed = subprocess.check_output(
        [MICROPYTHON, "-c", program], env=led_output, text=True, timeout=PATIENCE
    )
    assert printed.strip() == "[None, None, None, None]"


def test_it_limits_the_current_whatever_the_host_allows(pico):
    board = Board(plain_settings(port=pico.port, max_milliamps=20_000), serial.Serial)
    board.show(DARK, OPENED_LONG_AGO)
    board.show(b"\xff" * 768, 0)
    assert pico.next_lit_picture() == b"\x06" * 768  # 361 mA; 7 would be 422
    board.close()


def test_it_goes_dark_when_the_frames_stop_even_if_noise_goes_on(pico):
    pico.send(HEADER + dot(1))
    assert pico.next_picture() == dot(1)
    for _ in range(PATIENCE * 20):
        if select.select([pico.process.stdout], [], [], 0.05)[0]:
            break
        pico.send(b"?")
    else:
        pytest.fail("the panel stayed lit")
    assert pico.next_picture() == DARK


def test_the_word_to_quit_darkens_the_panel_and_ends_the_program(pico):
    pico.send(HEADER + dot(1) + b"monkeyspin:repl\n")
    assert [pico.next_picture(), pico.next_picture()] == [dot(1), DARK]
    assert pico.process.wait(PATIENCE) == 0
