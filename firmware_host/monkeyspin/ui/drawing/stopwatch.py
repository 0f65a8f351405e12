"""A screen's own time, which notes when the answers that it gave will next change.

So nobody works out when to redraw, and a picture that asks nothing lets the box sleep.
"""

import math

REST_AFTER = 15.5
"""Seconds until whatever blinks or dances stands still, so that an idle box can sleep."""


class Stopwatch:
    def __init__(self) -> None:
        self.now = 0.0
        self.next_change = math.inf
        self.frames_a_second = 0

    def forget_questions(self) -> None:
        self.next_change, self.frames_a_second = math.inf, 0

    def past(self, moment: float) -> bool:
        if self.now < moment:
            self.next_change = min(self.next_change, moment)
        return self.now >= moment

    def running(self, frames_a_second: int) -> float:
        """The time itself, for what moves until further notice."""
        self.frames_a_second = max(self.frames_a_second, frames_a_second)
        return self.now

    def progress(self, start: float, seconds: float, frames_a_second: int = 30) -> float:
        """From 0 to 1, smoothly."""
        if not self.past(start):
            return 0.0
        if self.past(start + seconds):
            return 1.0
        return (self.running(frames_a_second) - start) / seconds

    def count(self, start: float, every: float, limit: int) -> int:
        """0 before `start`, then 1, 2 and so on up to `limit`."""
        count = min(limit, max(0, math.floor((self.now - start) / every) + 1))
        if count < limit:
            self.next_change = min(self.next_change, start + count * every)
        return count

    def blink(self, every: float = 0.4, start: float = 0.0) -> bool:
        """True and False by turns, from `start`. It begins and comes to rest on False."""
        beats = int((REST_AFTER - start) / every / 2) * 2
        return self.count(start + every, every, beats) % 2 == 1


def between(start: float, end: float, progress: float) -> int:
    """The pixel that far along, easing in and out."""
    return round(start + (end - start) * progress * progress * (3 - 2 * progress))
