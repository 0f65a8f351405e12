"""The screen that is up, the scenes that wait behind it, and how fast its time runs."""

import math
from collections import deque

from monkeyspin.ui.drawing.stopwatch import Stopwatch
from monkeyspin.ui.screen import Scene, Screen

FAST_FORWARD = 4.0

_JUST_AFTER = 1e-6
"""Added to a deadline, so that rounding never wakes the loop a hair too early."""


class Timeline:
    def __init__(self, screen: Screen, now: float) -> None:
        self.screen = screen
        self.story: deque[Scene] = deque()
        """What the last move has still to show. It waits through a pause."""
        self.asides: deque[Scene] = deque()
        """What a player has asked to see. It comes first, and a pause ends it."""
        self.now = now
        self.up_since = now
        self.speed = 1.0
        self.rate = 1.0
        self.frozen = False
        """Someone who watches a recorded game may run every screen at another rate, or stop it."""
        self.hurrying = False
        self.hesitation = Stopwatch()
        """Runs from the last input or change of screen."""

    def next_scene(self) -> Scene | None:
        """Be done with the scene that is up, if one is."""
        for scenes in (self.asides, self.story):
            if scenes and scenes[0] is self.screen:
                scenes.popleft()
        return next(iter(self.asides or self.story), None)

    def skip(self) -> None:
        (self.asides or self.story).clear()

    def put_up(self, screen: Screen) -> None:
        self.screen = screen
        self.up_since = self.now
        self.hesitation.now = 0.0
        if isinstance(screen, Scene):
            screen.time.now = 0.0  # One that was interrupted begins again, in step with its tune.
            self.hurrying &= screen.can_be_hurried and not screen.waits
        else:
            self.asides.clear()
            self.hurrying = False
        self._set_speed()

    def hurry(self) -> None:
        self.hurrying = True
        self._set_speed()

    def set_rate(self, rate: float) -> None:
        self.rate = rate
        self._set_speed()

    def advance(self, now: float) -> None:
        elapsed, self.now = now - self.now, now
        if not self.frozen:
            self.screen.time.now += elapsed * self.speed
            self.hesitation.now += elapsed

    def timeout(self) -> float:
        """When the screen is due."""
        return (
            math.inf if self.frozen else self._when(self.screen.due, self.screen.time, self.speed)
        )

    def next_change(self, wall: Stopwatch) -> float:
        """When the picture just drawn goes stale. `wall` is a stopwatch on the daemon's clock."""
        watches = [(wall, 1.0)]
        watches += () if self.frozen else ((self.screen.time, self.speed), (self.hesitation, 1.0))
        change, rate = math.inf, 0
        for watch, speed in watches:
            change = min(change, self._when(watch.next_change, watch, speed))
            rate = max(rate, watch.frames_a_second)
            watch.forget_questions()
        if rate:  # On a fixed grid, so that a late frame does not make all the others late.
            change = min(change, (math.floor(self.now * rate) + 1) / rate + _JUST_AFTER)
        return change

    def _when(self, moment: float, watch: Stopwatch, speed: float) -> float:
        return self.now + (moment - watch.now) / speed + _JUST_AFTER

    def _set_speed(self) -> None:
        paced = self.screen.context.speed if isinstance(self.screen, Scene) else 1.0
        self.speed = self.rate * paced * (FAST_FORWARD if self.hurrying else 1.0)
