"""A Driver whose waits take real time, for when something outside the box takes part."""

import time

from monkeyspin_sim.driver import Driver

_LOOKS_EVERY = 0.01


class PacedDriver(Driver):
    def wait_until(self, until: float) -> None:
        # A script calls `Driver.wait` itself, so overriding `wait` would not slow it.
        offset = time.monotonic() - self.clock.now
        while (now := time.monotonic() - offset) < until:
            super().wait_until(now)
            self.step()
            time.sleep(min(_LOOKS_EVERY, until - now))
        super().wait_until(until)
