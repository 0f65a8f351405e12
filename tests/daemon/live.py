"""The daemon on its real threads. A test waits for what it expects, and never for a time."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

from monkeyspin.daemon import runners, saving
from tests.daemon.processes import GIVE_UP_AFTER

_A_DAY = 86_400


class SkippingClock:
    """Real time, which a test can also move on."""

    skipped = 0.0

    def __call__(self):
        return time.monotonic() + self.skipped


class Gate:
    """Stands in for a function, and holds up whoever calls it until it is opened."""

    def __init__(self, function=lambda *_: None):
        self.reached, self.open = threading.Event(), threading.Event()
        self._function = function

    def __call__(self, *arguments):
        self.reached.set()
        self.open.wait(GIVE_UP_AFTER)
        return self._function(*arguments)


def until(condition, meanwhile=lambda: None):
    give_up = time.monotonic() + GIVE_UP_AFTER / 2
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        meanwhile()
        time.sleep(0.005)


def hold(box, control, held):
    """With no bounces, which a busy machine could draw out into a second press."""
    box.clock.skipped += 0.025
    box.pins.pin(box.hardware.pins.switches()[control]).ground(held)


def press(box, control):
    hold(box, control, True)
    hold(box, control, False)


def skip(box, seconds):
    """The pad only makes the loop look at its clock."""
    box.clock.skipped += seconds
    press(box, "green")


@contextmanager
def in_the_background(daemon, stop):
    """Yields a future for what `daemon` returns. It never loses patience with a busy machine."""
    switch_interval = sys.getswitchinterval()
    with (
        patch.object(saving, "DISK_PATIENCE", _A_DAY),
        patch.object(runners, "STOP_PATIENCE", _A_DAY),
        ThreadPoolExecutor(1) as background,
    ):
        future = background.submit(daemon)
        try:
            yield future
        finally:
            until(future.done, stop)
            sys.setswitchinterval(switch_interval)
        future.result()
