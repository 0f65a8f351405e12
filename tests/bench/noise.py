"""How late this machine wakes a thread that does nothing else. No timed row can do better."""

import time

from tests.bench.rows import Row, p99

NAPS, NAP_SECONDS = 1500, 0.002


def rows():
    late = [_milliseconds_late() for _ in range(NAPS)]
    name = "The machine's own delay in waking a thread, p99"
    yield Row(name, f"{p99(late):.1f} ms (worst {max(late):.1f})")


def _milliseconds_late():
    due = time.monotonic() + NAP_SECONDS
    time.sleep(NAP_SECONDS)
    return 1000 * (time.monotonic() - due)
