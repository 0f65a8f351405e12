"""What a box that nobody touches still does: wake-ups, bus traffic and writes."""

import os
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress

from tests.bench.processes import Mpf, Ours, new_directory, warm_up
from tests.bench.rows import Row, compared

SETTLING_SECONDS = 36
"""Hints blink for 19 s, and the OLED is watched for 15 s after its last change."""
IDLE_SECONDS = 20

_FORM = "{:.2f}"


def rows():
    warm_up()
    with ExitStack() as stack:
        board_config = stack.enter_context(_config_with_a_board())
        ours = stack.enter_context(closing(Ours(new_directory())))
        with_board = stack.enter_context(closing(Ours(new_directory(), config=board_config)))
        mpf = stack.enter_context(closing(Mpf()))
        processes = ours, with_board, mpf
        for process in processes:
            process.seconds_to_start()
        settling, *_ = _wake_ups_a_second(processes, SETTLING_SECONDS)
        bus_bytes = ours.bus_bytes()
        time.sleep(0.5)  # Answering that was itself a write and a wake-up.
        writes = ours.writes()
        plain, lit, peer = _wake_ups_a_second(processes, IDLE_SECONDS)
        writes, bus_bytes = ours.writes() - writes, ours.bus_bytes() - bus_bytes
    name = "Idle, wake-ups a second"
    yield compared(name, _FORM, plain, peer).wanting(plain, "≤", 1)
    yield compared(f"{name} with the LED board lit", _FORM, lit, peer).wanting(lit, "≤", 1)
    yield Row("Idle, bus bytes", str(bus_bytes)).wanting(bus_bytes, "=", 0)
    yield Row("Idle, writes to any file", str(writes)).wanting(writes, "=", 0)
    yield Row(f"Wake-ups a second in the {SETTLING_SECONDS} s before idle", _FORM.format(settling))


def _wake_ups_a_second(processes, seconds):
    before = [process.wake_ups() for process in processes]
    time.sleep(seconds)
    return [(p.wake_ups() - count) / seconds for p, count in zip(processes, before, strict=True)]


@contextmanager
def _config_with_a_board():
    """The board is a pseudo-terminal that takes whatever it is sent."""
    board, port = os.openpty()

    def listen():
        with suppress(OSError):
            while os.read(board, 4096):
                pass
        os.close(board)

    threading.Thread(target=listen, daemon=True).start()
    config = new_directory() / "config.toml"
    config.write_text(f'[board]\nport = "{os.ttyname(port)}"\n')
    try:
        yield config
    finally:
        os.close(port)
