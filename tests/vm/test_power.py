"""Pulling the plug, and switching off properly."""

import random
import time

from monkeyspin.shell.menus.farewells import Goodbye
from monkeyspin.ui.drawing.canvas import Canvas
from tests.vm.box import DATABASE, FOR_A_SLOW_GUEST, STARTED
from tests.vm.guest import wait_for
from tests.vm.twin import continue_the_game, start_a_game

_JOURNAL = f"{DATABASE}-journal"
_SYNCING_OFF = "SystemCallFilter=\nSystemCallFilter=~fsync:0 fdatasync:0"


def cut_and_boot(box):
    box.cut_power()
    return box.boot()


def test_ten_power_cuts_lose_no_move_that_was_shown(box, report):
    """Six come as soon as a move is on the screen, and four in the middle of a save."""
    box.start_afresh()
    twin, rng, pid = start_a_game(box), random.Random(1), box.service("MainPID")
    half_done = taken_back = 0
    for written in [None, _JOURNAL, None, DATABASE, None] * 2:
        twin.play(1, rng)
        shown = twin.moves
        if written:
            box.freeze_on_write(pid, written)
            while twin.moves == shown:
                twin.take_a_turn(rng)
            box.run(f"until [[ $(ps -o state= {pid}) == T ]]; do sleep 0.1; done", seconds=60)
            half_done += box.attempt(f"test -e {_JOURNAL}")[0] == 0
        begun = twin.moves

        pid = cut_and_boot(box)

        twin = continue_the_game(box)
        assert twin.moves in (shown, begun)
        taken_back += twin.moves != begun
        assert box.journal() == [*STARTED, "continued cheeky-monkeys for red, blue"]
    assert half_done, "no cut came in the middle of a save"
    assert "FAIL" not in box.run("monkeyspin doctor", "pi")
    report(f"power cuts: {half_done} of 10 met an unfinished save, and {taken_back} took it back")


def test_without_syncing_a_power_cut_does_lose_moves(box):
    """The control: the same daemon, but the kernel answers each of its syncs by doing nothing."""
    box.start_afresh(unit=FOR_A_SLOW_GUEST + _SYNCING_OFF)
    twin = start_a_game(box)
    box.run("sync")
    synced = twin.moves
    twin.play(3, random.Random(1))
    assert box.saved_moves() == twin.moves != synced
    cut_and_boot(box)
    assert box.saved_moves() == synced


def test_switching_off_from_the_menu(box, report):
    box.start_afresh()
    twin = start_a_game(box)
    twin.play(2, random.Random(1))
    moves = twin.moves
    twin.press("back")
    twin.compare()
    twin.turn_to("Switch off")
    twin.compare()
    box.hold("push", 3)

    twin.context.powers_off = True
    goodbye = Canvas("en", twin.director.timeline.hesitation)
    Goodbye(twin.context).draw(goodbye)
    box.panel.wait_for(goodbye.image, "when to unplug")
    wait_for("the screen to go dark", lambda: not box.panel.image().getbbox())
    dark = time.monotonic()
    box.wait_until_off()
    report(f"switching off: {time.monotonic() - dark:.1f} s from the dark screen to power down")

    last_words = box.console.read_text(errors="replace").rpartition("Welcome to")[2]
    assert "reboot: Power down" in last_words
    assert "Failed" not in last_words
    box.boot()
    assert continue_the_game(box).moves == moves


def test_a_daemon_run_from_roots_shell_only_exits(box):
    box.start_afresh()
    box.run("systemctl stop monkeyspin; touch /run/by-hand")
    box.run("(monkeyspin run; echo exit $?) &>/run/by-hand &")
    wait_for("it to start", lambda: b"ready" in box.read("/run/by-hand"), every=1)
    box.hold("back", 5)
    wait_for("it to exit", lambda: b"exit" in box.read("/run/by-hand"), every=1)
    said = box.read("/run/by-hand").decode().splitlines()
    assert said == ["the pins use lgpio", *STARTED[1:], "exit 0"]
    assert box.attempt("systemctl is-system-running")[1] in ("running", "degraded")
