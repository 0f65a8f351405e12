"""What the loop and the workers sleep on."""

import math
import threading

from monkeyspin.daemon.runners import Bell


def test_any_number_of_rings_end_one_sleep():
    bell = Bell(lambda: 0.0)
    bell.ring()
    bell.ring()
    assert bell.sleep_until(math.inf)
    assert not bell.sleep_until(-1.0)


def test_a_deadline_that_passes_just_as_the_sleep_begins_still_ends_it():
    def doze():
        for _ in range(20_000):
            Bell(lambda: 0.0).sleep_until(1e-7)

    thread = threading.Thread(target=doze, daemon=True)
    thread.start()
    thread.join(60)
    assert not thread.is_alive()
