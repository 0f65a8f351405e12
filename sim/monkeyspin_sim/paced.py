"""A Driver whose waits take real time, for when something outside the box takes part."""

import time

from monkeyspin_sim.driver import Driver

_POLL_SECONDS = 0.01


class PacedDriver(Driver):
    def wait_until(self, until: float) -> None:
        offset = time.monotonic() - self.clock.now
        while (now := time.monotonic() - offset) < until:
            super().wait_until(now)
            self.step()
            time.sleep(min(_POLL_SECONDS, until - now))
        super().wait_until(until)
