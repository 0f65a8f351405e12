"""Playing tunes on a passive piezo buzzer, so that every note sounds even on a slow processor."""

import contextlib
import math
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from monkeyspin_hw.tones import GAP_SECONDS, Tone

Sound = tuple[float, Sequence[tuple[float, float]]]

_HIGHEST_HERTZ = 10_000.0  # lgpio refuses anything above.
_AUDIBLE_SECONDS = 0.008  # A note that is late or is interrupted still sounds for this long.
_STALE_SECONDS = 1.0  # After such a stall, a note would only be noise.


class _Note(NamedTuple):
    start: float
    end: float
    hertz: float


class Buzzer:
    """Never sleeps through a note: it sets the tone and says when it is next due.

    When it is called late it shortens the overdue notes, and so catches up with the beat.
    """

    def __init__(self, tone: Tone, clock: Callable[[], float]) -> None:
        self._tone, self._clock = tone, clock
        self._sound: Sound | None = None
        self._notes: deque[_Note] = deque()
        self._may_be_on = True  # A daemon that was killed leaves the kernel's PWM as it was.
        self._last = _Note(-math.inf, -math.inf, 0)
        self._heard_at = self._stopped_at = -math.inf

    def show(self, value: Sound, now: float) -> float | None:
        if value != self._sound:
            self._replace_tune(value)
        if self._may_be_on:
            if now < (due := max(self._last.end, self._heard_at)):
                return due
            self._tone.stop()
            self._may_be_on, self._stopped_at = False, now

        while self._notes and self._notes[0].end < now - _STALE_SECONDS:
            self._notes.popleft()
        if not self._notes:
            return None
        note = self._notes[0]
        gap = GAP_SECONDS if note.hertz == self._last.hertz else 0
        if now < (due := max(note.start, self._stopped_at + gap)):
            return due
        return self._start(self._notes.popleft(), now)

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._tone.close()

    def _replace_tune(self, sound: Sound) -> None:
        """The old tune ends where the new one starts, but what was due by then is still owed."""
        self._sound = start, notes = sound
        self._last = self._last._replace(end=min(self._last.end, start))
        self._notes = deque(
            note._replace(end=min(note.end, start)) for note in self._notes if note.start < start
        )
        for hertz, seconds in notes:
            if hertz:
                self._notes.append(_Note(start, start + seconds, min(hertz, _HIGHEST_HERTZ)))
            start += seconds

    def _start(self, note: _Note, now: float) -> float:
        self._may_be_on = True
        self._tone.start(note.hertz, max(note.end - now, _AUDIBLE_SECONDS))
        # By the clock, since this thread may have been held up after `now`.
        self._last, self._heard_at = note, self._clock() + _AUDIBLE_SECONDS
        return max(note.end, self._heard_at)
