"""Keeping one output up to date with its latest value, so that a slow one delays nothing else."""

import logging
import math
from collections.abc import Callable
from typing import Generic, TypeVar

from monkeyspin.daemon.devices import Clock, Output

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0

_Value = TypeVar("_Value")


class Worker(Generic[_Value]):
    """It has no thread of its own. The loop calls `post`, and whoever drives it calls `work`."""

    def __init__(
        self,
        name: str,
        output: Output[_Value],
        clock: Clock,
        *,
        awaited: bool = False,
        must_deliver: bool = False,
    ) -> None:
        """With `awaited`, the loop is woken whenever the output has taken a value.

        With `must_deliver`, a value that the output has not yet taken gets a last try at a stop.
        """
        self.name = name
        self.output = output
        self.done: _Value | None = None
        """The last value that the output took."""
        self.failing = False
        self.busy_since = math.inf
        self.wake_worker: Callable[[], None] = lambda: None
        self.wake_loop: Callable[[], None] = lambda: None
        self._clock = clock
        self._awaited = awaited
        self._must_deliver = must_deliver
        self._wanted: _Value | None = None
        self._due = math.inf
        self._logged_a_bug = False

    def post(self, value: _Value) -> None:
        if value is not self._wanted and value != self._wanted:
            self.replace(value)

    def replace(self, value: _Value) -> None:
        """Post a value without comparing it with the last, where that would cost too much."""
        self._wanted = value
        self.wake_worker()

    def work(self) -> float:
        """Call the output if that is due, and return when it next will be."""
        value, now = self._wanted, self._clock()
        is_new = value is not self.done and not self.failing
        if value is None or not (is_new or now >= self._due):
            return self._due
        was_failing, self.busy_since = self.failing, now
        try:
            due = self.output.show(value, now)
        except Exception as error:
            self._report(error)
            self.failing, self._due = True, self._clock() + RETRY_SECONDS
        else:
            if was_failing:
                log.info("the %s works again", self.name)
                self._logged_a_bug = False
            self.done, self.failing, self._due = value, False, math.inf if due is None else due
        self.busy_since = math.inf
        if self._awaited or self.failing != was_failing:
            self.wake_loop()
        return self._due

    def finish(self) -> None:
        """Close the output. A value that must not be lost first gets a last try."""
        if self._must_deliver and self._wanted is not self.done:
            self._due = -math.inf
            self.work()
            if self.failing:
                log.error("stopping, although the %s has not caught up", self.name)
        self.output.close()

    def _report(self, error: Exception) -> None:
        """One line for each change, however often it is tried. A missing device hides no bug."""
        is_new_bug = not isinstance(error, OSError) and not self._logged_a_bug
        if is_new_bug or not self.failing:
            log.warning("the %s is not working: %s", self.name, error, exc_info=is_new_bug)
        self._logged_a_bug |= is_new_bug
