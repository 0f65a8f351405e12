"""With phones, a script must take as long as it says, or it is over before anybody can join."""

import time
from types import SimpleNamespace

from monkeyspin_hw.config import HardwareConfig
from monkeyspin_sim.box import Box
from monkeyspin_sim.clock import VirtualClock
from monkeyspin_sim.paced import PacedDriver
from monkeyspin_sim.script import run_line


def test_a_script_s_wait_passes_in_real_time():
    clock, idle = VirtualClock(), SimpleNamespace(running=True, step=lambda: None)
    driver = PacedDriver(Box(HardwareConfig(), clock), idle, clock)
    began = time.monotonic()
    run_line("wait 0.2", driver)
    assert time.monotonic() - began >= 0.19
    assert clock.now == 0.2
