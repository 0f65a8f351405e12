"""The switches and the knob. They all bounce, the same way in every run."""

import itertools

from monkeyspin_hw.config import EDGES_PER_CLICK, SpinnerConfig
from monkeyspin_sim.pins import SimPin

DETENTS_PER_TURN = 20

_BOUNCES = (1, 0, 2, 0, 0, 1, 3)


class Contact:
    """Between a pin and ground. An active-high one drives the pin both ways, like a touch pad."""

    def __init__(self, pin: SimPin, active_high: bool = False) -> None:
        self.closed = pin.grounded and not active_high
        self._pin = pin
        self._levels = {True: True, False: False} if active_high else {True: False, False: None}
        self._bounces = itertools.cycle(_BOUNCES)
        pin.force(self._levels[self.closed])

    def move(self, closed: bool) -> None:
        """Close or open it. The whole bounce takes no time."""
        if closed == self.closed:
            return
        self.closed = closed
        for _ in range(next(self._bounces)):
            self._pin.force(self._levels[closed])
            self._pin.force(self._levels[not closed])
        self._pin.force(self._levels[closed])


class SwitchModel:
    """A pad, a button, one way of a joystick, or the knob's push switch."""

    def __init__(self, pin: SimPin, active_high: bool = False) -> None:
        self._contact = Contact(pin, active_high)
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
    """The knob: an encoder of the kind, and wired the way round, that the config says."""

    def __init__(self, a: SimPin, b: SimPin, config: SpinnerConfig) -> None:
        self.position = 0
        """Detents clockwise from where it began."""
        self._contacts = (Contact(b), Contact(a)) if config.reverse else (Contact(a), Contact(b))
        self._edges_per_click = EDGES_PER_CLICK[config.kind]

    def click(self, direction: int) -> None:
        """Turn one detent: 1 is clockwise, -1 the other way."""
        self.position += direction
        leader, follower = self._contacts[::direction]
        for _ in range(self._edges_per_click):
            contact = leader if leader.closed == follower.closed else follower
            contact.move(not contact.closed)
