"""Each thing that the watchdog watches is stopped in turn. The game must come back as it was."""

import random

import pytest

from tests.vm.box import FOR_A_SLOW_GUEST
from tests.vm.twin import continue_the_game, start_a_game

# Makes the input thread meet an exception at the next edge.
_SPOIL_INPUT = """
import signal, sys
def spoil(*_):
    sys.modules["gpiod"].LineRequest.read_edge_events = None
    print("the input is spoilt", flush=True)
signal.signal(signal.SIGUSR1, spoil)
"""


def freeze_the_loop(box, pid):
    box.run(f"kill -STOP {pid}")


def hang_the_oled_worker(box, pid):
    box.set_i2c(stuck=True)
    box.turn(1)
    box.wait_for_line("the OLED thread has stopped")
    box.wait_for_line("Fatal Python error: Aborted")
    box.set_i2c(stuck=False)


def end_the_input_thread(box, pid):
    box.run(f"kill -USR1 {pid}")
    box.wait_for_line("the input is spoilt")
    box.press("green")
    box.wait_for_line("the input thread has stopped")


@pytest.mark.parametrize("fault", [freeze_the_loop, hang_the_oled_worker, end_the_input_thread])
def test_the_watchdog_restarts_the_box(box, fault):
    box.start_afresh(unit=FOR_A_SLOW_GUEST + box.preload(_SPOIL_INPUT))
    twin = start_a_game(box)
    twin.play(2, random.Random(1))
    timeouts, pid = count_timeouts(box), box.service("MainPID")

    fault(box, pid)

    box.wait_until_ready(other_than=pid)
    assert count_timeouts(box) == timeouts + 1
    assert continue_the_game(box).moves == twin.moves


def count_timeouts(box):
    return box.run("journalctl --unit=monkeyspin").count("Watchdog timeout")
