import os
import re
import sys
import threading

import pytest

from monkeyspin_hw.config import BatteryConfig, BoardConfig
from monkeyspin_hw.presets import PRESETS
from monkeyspin_sim.live import Bench
from monkeyspin_sim.terminal import run_terminal
from monkeyspin_sim.terminal.console import Console
from monkeyspin_sim.terminal.fingers import Fingers
from monkeyspin_sim.terminal.keyboard import Keyboard
from tests.hw.rig import Rig, picture
from tests.sim.terminal import COLOUR, Pty, plain, styled

HAT = PRESETS["waveshare-oled-hat"]

termios = pytest.importorskip("termios", reason="needs a pty")


@pytest.fixture
def pty(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    with Pty() as pty:
        yield pty


def play(pty, rig, *typing, end=lambda: False):
    """Type each piece 0.5 s of virtual time after the last, and then call `end`."""
    waiting = list(typing)

    def running():
        rig.clock.now += 0.5
        if not waiting:
            return end()
        pty.type(waiting.pop(0))
        return True

    run_terminal(Bench(rig.box, {}), running)


def keys_of(pty, *pieces, gap=0.0):
    """The keys that are read when the pieces arrive this many real seconds apart."""
    console = Console()
    keyboard, keys = Keyboard(console), []
    with console.raw():
        typing = [threading.Timer(n * gap, pty.type, [piece]) for n, piece in enumerate(pieces)]
        for piece in typing:
            piece.start()
        while any(piece.is_alive() for piece in typing) or console.kbhit(0.02):
            keys.append(keyboard.read(0.01))
        keys += [keyboard.read(0) for _ in b"".join(pieces)]
    return [key for key in keys if key]


@pytest.mark.parametrize(
    ("columns", "rows", "size", "corner"),
    [(80, 24, (80, 24), "⡏⠉"), (200, 39, (80, 24), "⡏⠉"), (144, 40, (144, 40), "█▀")],
)
@pytest.mark.parametrize("showing_faults", [False, True])
def test_the_page_fits_and_uses_half_blocks_if_it_can(columns, rows, size, corner, showing_faults):
    rig = Rig(board=BoardConfig(port="sim"))
    rig.show(picture(border=True))
    bench = Bench(rig.box, dict.fromkeys(["disk-full", "disk-read-only", "clock", "worker"]))
    for key in "ff" * showing_faults:
        bench.key(key)
    lines = plain(bench, columns, rows)
    assert {(len(line), len(lines)) for line in lines} == {size}
    assert lines[0].startswith(corner)
    assert lines[-1].endswith("▀" * 16)
    assert ("disk-read-only" if showing_faults else "hold next key") in "".join(lines)


def test_the_page_offers_only_what_the_box_has():
    rig = Rig(pins=HAT.pins, battery=BatteryConfig("ina219"))
    rig.box.battery.percent = 42
    hat, usual = ("\n".join(plain(Bench(box, {}), 80, 24)) for box in (rig.box, Rig().box))
    for words in "←  ↑  ↓  →", "C confirm", "Battery 42%", "B drain":
        assert words in hat
        assert words not in usual
    for words in "knob", "flick", "pads", "red":
        assert words in usual
        assert words not in hat


@pytest.mark.parametrize(
    ("key", "switch"),
    [("left", "left"), ("up", "up"), ("enter", "push"), ("c", "confirm"), ("escape", "back")],
)
def test_the_keys_press_a_hats_own_switches(key, switch):
    bench = Bench(Rig(pins=HAT.pins).box, {})
    Fingers(bench).press(key)
    bench.work()
    assert [name for name, each in bench.box.switches.items() if each.is_down] == [switch]


def test_a_terminal_that_is_too_small_is_told_so():
    assert "80x24" in plain(Bench(Rig().box, {}), 79, 24)[0]


@pytest.mark.parametrize(("no_color", "coloured"), [("1", False), ("", True)])
def test_no_color_takes_away_the_colours_and_nothing_else(pty, monkeypatch, no_color, coloured):
    monkeypatch.setenv("NO_COLOR", no_color)
    rig = Rig(board=BoardConfig(port="sim"))
    rig.show(picture(border=True))
    play(pty, rig, b"u", b"")
    drawn = pty.drawn()
    assert bool(COLOUR.search(drawn)) == coloured
    assert "⡏⠉" in drawn
    assert "\x1b[24;1H" in drawn
    assert re.search(r"\x1b\[7m(\x1b\[[0-9;]*m)?Broken: board", drawn)
    assert os.environ.get("NO_COLOR", "") == no_color


def test_without_colour_the_board_shows_which_leds_are_lit():
    rig = Rig(board=BoardConfig(port="sim"))
    rig.parts.board.show(b"\0\0\xff" * 16 + b"\0\0\0" * 240, rig.clock.now)
    lines = styled(Bench(rig.box, {}), 80, 24, colours=0)
    assert "▀" * 16 in lines[16]
    assert "▀" not in "".join(lines[17:])


def test_keys_work_the_box_and_h_holds_long_enough_to_switch_off(pty):
    rig = Rig()
    play(pty, rig, b"\x1b[D\x1bOC\xff\x1b[15~\xe92\r", *[b""] * 9, b"H\x7f", *[b""] * 9)
    presses = [(name, down) for name in ("blue", "push", "back") for down in (1, 0)]
    assert rig.happened() == [("knob", -1), ("knob", 1), *presses]
    assert rig.events[-1][2] - rig.events[-2][2] > 3


@pytest.mark.parametrize(
    ("pieces", "allowed"),
    [
        ([b"\x1b", b"[D"], [["left"]]),
        ([b"\x1b", b"[", b"C"], [["right"], []]),
        ([b"\x1b[", b"A"], [["up"], []]),
        ([b"\x1b", b"O", b"Q"], [[]]),  # F2 must not quit,
        ([b"\x1b[1", b";2", b"F"], [[]]),  # nor Shift-End press a pad.
    ],
)
def test_a_key_whose_bytes_come_slowly_is_that_key_or_nothing(pty, monkeypatch, pieces, allowed):
    monkeypatch.setattr(sys.modules[Keyboard.__module__], "DEFAULT_ESCDELAY", 5)  # For a busy host.
    assert keys_of(pty, *pieces, gap=0.15) in allowed


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("\x1b", "escape"),
        ("\x1b1", "escape 1"),
        ("\x1b\x1b\x1b", "escape escape escape"),
        ("\x1b\x1b[D", "escape left"),
        ("\x1b[99;1x2", "2"),
        ("\r\n\x7f\b \x03", "enter enter backspace backspace space q"),
        ("йЙыаг", "q q s f u"),
        ("σφθη", "s f u h"),
        ("&é\"'", "1 2 3 4"),
        ("+ěšč", "1 2 3 4"),
        ("\u06f1\uff12", "1 2"),
    ],
)
def test_keys_are_named_as_on_a_us_keyboard(pty, typed, keys):
    assert keys_of(pty, typed.encode()) == keys.split()


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("typed", "end", "raised"),
    [
        (b"q", pytest.fail, None),
        (b"\x1a\x03", pytest.fail, None),
        (b"1", lambda: False, None),
        (b"1", interrupt, KeyboardInterrupt),
        (b"1", lambda: 1 / 0, ZeroDivisionError),
    ],
)
def test_the_terminal_is_restored_however_it_ends(pty, typed, end, raised):
    before = termios.tcgetattr(pty.tty)
    if raised is None:
        play(pty, Rig(), typed, *[b""] * 5, end=end)
    else:
        with pytest.raises(raised):
            play(pty, Rig(), typed, end=end)
    assert termios.tcgetattr(pty.tty) == before
    assert re.search(r"\x1b\[\?7h.*\x1b\[\?25h\x1b\[\?1049l[^ ]*$", pty.drawn())


def test_it_waits_for_no_answer_from_the_terminal(pty):
    play(pty, Rig())
    assert "\x1b[6n" not in pty.drawn()


def test_a_hang_up_ends_it_quietly(pty):
    rounds = []

    def running():
        rounds.append(pty.hang_up())
        return len(rounds) < 50

    run_terminal(Bench(Rig().box, {}), running)
    assert len(rounds) == 1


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
