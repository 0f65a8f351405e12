"""`monkeyspin run` with a modelled bus, and a hand on its mock pins that stdin commands.

    python -m tests.bench.real_run HERTZ [FLAGS OF RUN]

It imports nothing of the simulator, so its start-up and memory are those of the real command.
"""

import os
import signal
import sys
import threading
import time

from monkeyspin.cli.main import main
from tests.bench.bus import Bus

_PRESS_SECONDS = 0.025
_MORE_THAN_DOTS = 100
"""Bytes. The three dots that acknowledge a push take fewer, and a new screen more."""


def _say(*words):
    os.write(sys.stderr.fileno(), f"{' '.join(map(str, words))}\n".encode())


def _obey(bus):
    """Sleeps until it is told something, so that it adds no wake-ups of its own."""
    for command in sys.stdin.buffer.raw:  # Unbuffered, or its lock would be held at exit.
        from gpiozero import Device

        from monkeyspin_hw.config import PinConfig

        numbers, pin = PinConfig(), Device.pin_factory.pin
        if command == b"bytes\n":
            _say("bus bytes", bus.bytes)
        elif command == b"push\n":
            _close_and_open([pin(numbers.spinner_push)], _PRESS_SECONDS)
        elif command == b"turn\n":
            _time_answer(bus, [pin(numbers.spinner_a), pin(numbers.spinner_b)], 0)
        elif command == b"choose\n":
            before = bus.bytes
            _time_answer(bus, [pin(numbers.spinner_push)], _PRESS_SECONDS)
            while bus.bytes < before + _MORE_THAN_DOTS:
                time.sleep(0.001)
            _say("opened at", time.monotonic())
    os.kill(os.getpid(), signal.SIGTERM)  # Whoever was measuring has gone.


def _time_answer(bus, pins, seconds):
    bus.first_pixels = None
    _close_and_open(pins, seconds)
    while bus.first_pixels is None:
        time.sleep(0.005)
    _say("answered at", bus.first_pixels)


def _close_and_open(pins, seconds):
    for drive in ("drive_low", "drive_high"):
        for pin in pins:
            getattr(pin, drive)()
            pin.clear_states()  # A mock pin's history would look like a leak.
        time.sleep(seconds)


if __name__ == "__main__":
    bus = Bus(int(sys.argv[1]) or None)
    bus.on_lit = lambda: _say("lit at", time.monotonic())
    threading.Thread(target=_obey, args=(bus,), daemon=True).start()
    sys.exit(main(["run", *sys.argv[2:]]))
