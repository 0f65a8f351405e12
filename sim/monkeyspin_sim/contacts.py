"""Mechanical contacts between the pins and ground. They all bounce, the same way in every run."""

import itertools

from monkeyspin_hw.config import SpinnerConfig
from monkeyspin_sim.pins import SimPin

DETENTS_PER_TURN = 20

_BOUNCES = (1, 0, 2, 0, 0, 1, 3)


class Contact:
    def __init__(self, pin: SimPin) -> None:
        self._pin = pin
        self._bounces = itertools.cycle(_BOUNCES)

    @property
    def closed(self) -> bool:
        return self._pin.grounded

    def move(self, closed: bool) -> None:
        """Close or open it. The whole bounce takes no time."""
        if closed == self.closed:
            return
        for _ in range(next(self._bounces)):
            self._pin.ground(closed)
            self._pin.ground(not closed)
        self._pin.ground(closed)


class SwitchModel:
    """A pad, Back or the knob's push switch."""

    def __init__(self, pin: SimPin) -> None:
        self._contact = Contact(pin)
        self._held = False
        self._stuck = False

    @property
    def is_down(self) -> bool:
        return self._contact.closed

    def hold(self, held: bool) -> None:
        self._held = held
        self._contact.move(self._held or self._stuck)

    def stick(self, stuck: bool) -> None:
        self._stuck = stuck
        self._contact.move(self._held or self._stuck)


class EncoderModel:
    """The knob: an encoder of the kind, and wired the way round, that the settings say."""

    def __init__(self, a: SimPin, b: SimPin, settings: SpinnerConfig) -> None:
        self.position = 0
        """Detents clockwise from where it began."""
        self._contacts = (Contact(b), Contact(a)) if settings.reverse else (Contact(a), Contact(b))
        self._half_cycles = 1 if settings.kind == "half-step" else 2

    def click(self, direction: int) -> None:
        """Turn one detent: 1 is clockwise, -1 the other way."""
        self.position += direction
        for contact in self._contacts[::direction] * self._half_cycles:
            contact.move(not contact.closed)
