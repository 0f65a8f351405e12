import os
import re
import signal
import sys

import pytest

from monkeyspin_hw.config import BoardConfig
from monkeyspin_sim.live import Bench, FrontEndError
from monkeyspin_sim.terminal import page, run_terminal
from monkeyspin_sim.terminal.fingers import Fingers
from tests.hw.rig import Rig, picture

termios = pytest.importorskip("termios", reason="needs a pty")


class Terminal:
    def __init__(self):
        self.keyboard, self.tty = os.openpty()
        os.set_blocking(self.keyboard, False)
        self.output = b""

    def drain(self):
        try:
            while True:
                self.output += os.read(self.keyboard, 65_536)
        except BlockingIOError:
            return self.output

    def run(self, rig, *typing, end=lambda: False):
        """Type each piece 0.5 s of virtual time after the last, and then call `end`."""
        waiting = list(typing)

        def running():
            self.drain()
            rig.clock.now += 0.5
            if not waiting:
                return end()
            os.write(self.keyboard, waiting.pop(0))
            return True

        with (
            pytest.MonkeyPatch.context() as patch,
            open(self.tty, closefd=False) as stdin,
            open(self.tty, "w", closefd=False) as stdout,
        ):
            patch.setattr(sys, "stdin", stdin)
            patch.setattr(sys, "stdout", stdout)
            patch.setenv("COLUMNS", "40")  # A whole page might not fit in the pty's buffer.
            run_terminal(rig.box, running)


@pytest.fixture
def terminal():
    terminal = Terminal()
    yield terminal
    os.close(terminal.keyboard)
    os.close(terminal.tty)


def plain(bench, columns, rows):
    return [re.sub(r"\x1b\[[0-9;]*m", "", line) for line in page.lines(bench, columns, rows)]


@pytest.mark.parametrize(
    ("columns", "rows", "size", "corner"),
    [(80, 24, (80, 24), "⡏⠉"), (200, 39, (80, 24), "⡏⠉"), (144, 40, (144, 40), "█▀")],
)
@pytest.mark.parametrize("showing_faults", [False, True])
def test_the_page_fits_and_uses_half_blocks_if_it_can(columns, rows, size, corner, showing_faults):
    rig = Rig(board=BoardConfig(port="sim"))
    rig.show(picture(border=True))
    bench = Bench(rig.box, dict.fromkeys(["disk-full", "disk-read-only", "clock", "worker"]))
    bench.showing_faults = showing_faults
    lines = plain(bench, columns, rows)
    assert {(len(line), len(lines)) for line in lines} == {size}
    assert lines[0].startswith(corner)
    assert lines[-1].endswith("▀" * 16)
    assert ("disk-read-only" if showing_faults else "hold the next key") in "".join(lines)


def test_a_terminal_that_is_too_small_is_told_so():
    assert "80x24" in plain(Bench(Rig().box, {}), 79, 24)[0]


def test_keys_work_the_box_and_h_holds_long_enough_to_switch_off(terminal):
    rig = Rig()
    terminal.run(rig, b"\x1b[D\x1bOC\xff\x1b[15~2\r", *[b""] * 5, b"H\x1b", *[b""] * 9)
    presses = [(name, down) for name in ("blue", "push", "back") for down in (1, 0)]
    assert rig.happened() == [("knob", -1), ("knob", 1), *presses]
    assert rig.events[-1][2] - rig.events[-2][2] > 3


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("typed", "end", "raised"),
    [
        (b"q", pytest.fail, None),
        (b"1", lambda: False, None),
        (b"1", interrupt, KeyboardInterrupt),
        (b"1", lambda: 1 / 0, ZeroDivisionError),
        (b"1", lambda: signal.raise_signal(signal.SIGTERM), SystemExit),
    ],
)
def test_the_terminal_is_restored_however_it_ends(terminal, typed, end, raised):
    before = termios.tcgetattr(terminal.tty)
    if raised is None:
        terminal.run(Rig(), typed, *[b""] * 3, end=end)
    else:
        with pytest.raises(raised):
            terminal.run(Rig(), typed, end=end)
    assert termios.tcgetattr(terminal.tty) == before
    assert terminal.drain().endswith(b"\x1b[?25h\x1b[?1049l")
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_without_a_terminal_it_says_what_to_do(capsys):
    with pytest.raises(FrontEndError, match=r"needs a terminal.*--script"):
        run_terminal(Rig().box, lambda: True)


@pytest.mark.parametrize(
    ("gap", "presses", "longest"), [(0.03, 2, 1.0), (0.2, 40, 0.08), (0.0, 8, 0.08)]
)
def test_a_key_that_repeats_is_held_but_taps_and_pastes_are_not(gap, presses, longest):
    rig = Rig()
    bench = Bench(rig.box, {})
    fingers = Fingers(bench)

    def wait(seconds):
        for _ in range(round(seconds * 100)):
            bench.work()
            rig.step()
            rig.clock.now += 0.01

    for _ in range(40):
        fingers.press("enter")
        wait(gap)
    wait(2)
    downs, ups = ([at for _, value, at in rig.events if value == kind] for kind in (1, 0))
    assert len(downs) == presses
    held = max(up - down for down, up in zip(downs, ups, strict=True))
    assert held == pytest.approx(longest, rel=0.25)
