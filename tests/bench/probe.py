"""Follows an input through a running daemon, to the pixels that answer it."""

import math
import threading
import time
from dataclasses import dataclass
from typing import NamedTuple

from PIL import ImageChops

from monkeyspin.shell.actions import Release
from monkeyspin.ui.screen import Animation
from tests.bench import displays

_PATIENCE = 30.0


class Sent(NamedTuple):
    number: int
    first_pixels: float | None
    finished: float


@dataclass
class Answer:
    """To one input. Times are on time.monotonic."""

    edge: float
    after: int | None = None
    """The number of the last picture drawn before the input was read."""
    outcome: int | None = None
    """The number of the picture that shows what came of it."""
    saving: bool = False
    thinking: bool = False
    first_pixels: float = math.nan
    finished: float = math.nan


class Probe:
    """Numbers the pictures on their way from the loop to the display, and notes their times."""

    def __init__(self, loop, bus, stock):
        workers = {worker.name: worker for worker in loop.workers}
        self.sent = []
        self._director, self._bus, self._stock = loop.director, bus, stock
        self._oled, self._bots = workers["OLED"], workers["bot"]
        self._display = displays.Stock() if stock else displays.ours()
        self._news = threading.Condition()
        self._expected = []
        self._picture, self._number = None, 0
        self._steps_asked = self._steps_done = 0
        self._oled.output = self
        self._real_post, self._oled.replace = self._oled.replace, self._post
        self._real_read, loop.inputs.read = loop.inputs.read, self._read
        self._real_step, loop.step = loop.step, self._step

    @property
    def bot_is_thinking(self):
        return self._bots.busy_since < math.inf

    def expect(self, answer):
        self._expected.append(answer)

    def wait_for(self, answer):
        """Fill in the answer's times, and say whether the picture changed at all."""
        self._wait_until(lambda: answer.outcome is not None and self._has_sent(answer.outcome))
        self._expected.clear()
        sent = [one for one in self.sent if one.number > answer.after and one.first_pixels]
        if answer.outcome == answer.after or not sent:
            return False
        answer.first_pixels = sent[0].first_pixels
        last = next(one for one in self.sent if one.number >= answer.outcome)
        answer.finished = last.finished
        return True

    def let_loop_catch_up(self):
        self._steps_asked += 1
        self._oled.wake_loop()
        self._wait_until(
            lambda: self._steps_done == self._steps_asked and not self._director.waiting_for_disk
        )

    def let_display_catch_up(self):
        number = self._number
        self._wait_until(lambda: self._has_sent(number))

    def show(self, numbered, now):
        number, picture = numbered
        self._bus.first_pixels = None
        due = self._display.show(picture, now)
        if not self._has_sent(number):
            self.sent.append(Sent(number, self._bus.first_pixels, time.monotonic()))
        self._tell()
        return due

    def close(self):
        self._display.close()

    def _step(self, woken=True):
        asked = self._steps_asked
        deadline = self._real_step(woken)
        if woken:
            self._steps_done = asked
            self._tell()
        return deadline

    def _read(self, now):
        events = self._real_read(now)
        unread = [answer for answer in self._expected if answer.after is None]
        for answer in unread[: sum(not isinstance(event, Release) for event in events)]:
            answer.after, answer.thinking = self._number, self.bot_is_thinking
        return events

    def _post(self, picture):
        director = self._director
        acknowledges = director.waiting_for_disk and not isinstance(
            director.timeline.screen, Animation
        )
        # A whole frame for three dots would only slow stock luma down, so it is spared them.
        if _differs(picture, self._picture) and not (acknowledges and self._stock):
            self._picture, self._number = picture, self._number + 1
            self._real_post((self._number, picture))
        for answer in tuple(self._expected):
            if answer.after is not None and answer.outcome is None:
                answer.saving |= not director.session.saved_games.all_saved
                answer.outcome = None if acknowledges else self._number

    def _has_sent(self, number):
        return bool(self.sent) and self.sent[-1].number >= number

    def _tell(self):
        with self._news:
            self._news.notify()

    def _wait_until(self, condition):
        with self._news:
            assert self._news.wait_for(condition, _PATIENCE), "the box has stopped answering"


def _differs(picture, last):
    """Comparing the images with == packs both, which would add a third to the loop's work."""
    if last is None or picture[1:] != last[1:]:
        return True
    return ImageChops.logical_xor(picture.image, last.image).getbbox() is not None
