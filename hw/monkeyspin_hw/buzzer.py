"""A passive piezo buzzer on a PWM pin."""

import contextlib
from collections.abc import Sequence

from gpiozero import Factory, OutputDevice, PinPWMUnsupported

from monkeyspin_hw.gpio import claiming

Sound = tuple[float, Sequence[tuple[float, float]]]

_HIGHEST_HERTZ = 10_000.0  # lgpio refuses anything above.


class Buzzer:
    """Never sleeps through a note: it sets the tone and says when the next one is due."""

    def __init__(self, number: int, pins: Factory) -> None:
        with claiming(number, "buzzer"):
            self._output = OutputDevice(number, pin_factory=pins)
        self._hertz = 0.0

    def show(self, value: Sound, now: float) -> float | None:
        """Sound the note that is due at `now`. A late call skips notes, and so keeps the beat."""
        ends, notes = value
        if now < ends:
            self._sound(0)
            return ends
        for hertz, seconds in notes:
            ends += seconds
            if now < ends:
                self._sound(min(hertz, _HIGHEST_HERTZ))
                return ends
        self._sound(0)
        return None

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._sound(0)
        with contextlib.suppress(Exception):
            self._output.close()

    def _sound(self, hertz: float) -> None:
        if hertz == self._hertz:
            return
        pin = self._output.pin
        if hertz:
            with contextlib.suppress(PinPWMUnsupported):  # Such pins make a silent buzzer.
                pin.frequency = hertz
                pin.state = 0.5
        else:
            # Stop the PWM outright: at a duty of nothing it would still keep a thread awake.
            pin.frequency = None
            pin.state = 0
        self._hertz = hertz
