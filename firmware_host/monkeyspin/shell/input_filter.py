"""Which inputs reach the screen: not the one that wakes the box, nor those of a mashing child."""

import math

from monkeyspin.shell.actions import Action, Button, Press, Release, Turn
from monkeyspin.shell.timeline import Timeline
from monkeyspin.ui.context import Context
from monkeyspin.ui.effects import FastForward, SwitchOff
from monkeyspin.ui.knob import STILLNESS_TO_REARM, Knob
from monkeyspin.ui.screen import DOUBLE_CLICK_SECONDS, Reply, Scene

SWITCH_OFF_HOLD = 3.0

_STILLNESS_BETWEEN_FLICKS = 0.1
"""The instant pace has no guards, but one long flick must still be one spin."""


class InputFilter:
    def __init__(self, context: Context, timeline: Timeline) -> None:
        self._context = context
        self._timeline = timeline
        self._knob = Knob()
        self._confirmed_at = -math.inf
        self.last_activity = timeline.now
        self.switch_off_at = math.inf
        """When Back will have been held for long enough."""

    @property
    def asleep(self) -> bool:
        return self._timeline.now >= self.last_activity + self._context.config.play.sleep_after

    def route(self, action: Action) -> Reply:
        """Pass an action on to the screen, if it should have it."""
        if isinstance(action, Release):
            return self._released(action.button)
        was_asleep = self.asleep
        self.last_activity = self._timeline.now
        self._timeline.hesitation.now = 0.0
        if was_asleep:
            self._wake(action)
            return None
        if isinstance(action, Turn):
            return self._turned(action.direction, action.at)
        return self._pressed(action.button, action.at)

    def held_long_enough(self) -> Reply:
        if self._timeline.now < self.switch_off_at:
            return None
        self.switch_off_at = math.inf
        return SwitchOff()

    def _wake(self, action: Turn | Press) -> None:
        self._timeline.up_since = action.at
        if isinstance(action, Turn):
            self._knob.turn(action.direction, action.at)
            self._knob.disarm()

    def _turned(self, direction: int, at: float) -> Reply:
        screen = self._timeline.screen
        stillness = _STILLNESS_BETWEEN_FLICKS if self._context.instant else STILLNESS_TO_REARM
        if not self._knob.turn(direction, at, stillness):
            return None
        if isinstance(screen, Scene):
            self._knob.disarm()
            return None
        if not screen.takes_flicks:
            self._knob.rearm()  # Browsing is no part of a flick on the next screen.
        elif flick := self._knob.take_flick():
            return screen.flicked(flick)
        return screen.turned(direction)

    def _pressed(self, button: Button, at: float) -> Reply:
        screen = self._timeline.screen
        self._context.held[button] = at
        if button == "back":
            self.switch_off_at = at + SWITCH_OFF_HOLD
            return screen.back()
        if isinstance(screen, Scene):
            hurries = button == "push" and at >= self._confirmed_at + DOUBLE_CLICK_SECONDS
            return FastForward() if hurries else None
        if (
            screen.guard
            and at < self._timeline.up_since + screen.guard
            and not self._context.instant
        ):
            return None
        reply = screen.pushed() if button == "push" else screen.tapped(button)
        if reply:
            self._knob.rearm()  # The detents so far were meant for what has just been settled.
            self._confirmed_at = at if button == "push" else -math.inf
        return reply

    def _released(self, button: Button) -> Reply:
        self._context.held.pop(button, None)
        if button == "back":
            self.switch_off_at = math.inf
        return self._timeline.screen.released(button)
