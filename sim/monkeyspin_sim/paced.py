"""A Driver whose waits take real time, for when something outside the box takes part."""

import time

from monkeyspin_sim.driver import Driver

_LOOKS_EVERY = 0.01


class PacedDriver(Driver):
    def wait(self, seconds: float) -> None:
        began, real_start = self.clock.now, time.monotonic()
        while (waited := time.monotonic() - real_start) < seconds:
            super().wait(began + waited - self.clock.now)
            self.step()
            time.sleep(min(_LOOKS_EVERY, seconds - waited))
        super().wait(began + seconds - self.clock.now)
