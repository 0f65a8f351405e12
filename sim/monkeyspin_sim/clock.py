"""Time that passes only when it is told to."""

from collections.abc import Callable

Clock = Callable[[], float]


class VirtualClock:
    """Stands in for time.monotonic. Move it on by setting `now`."""

    def __init__(self, now: float = 0.0) -> None:
        self.now = now

    def __call__(self) -> float:
        return self.now
