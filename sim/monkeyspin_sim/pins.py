"""gpiozero's mock pins, made fit for long games in virtual time."""

from collections.abc import Callable

from gpiozero import PinInfo
from gpiozero.pins.mock import MockFactory, MockPWMPin

from monkeyspin_sim.clock import Clock


class SimPin(MockPWMPin):  # type: ignore[misc]  # gpiozero has no type annotations.
    """Stamps its edges from the factory's clock, and keeps no history."""

    def __init__(self, factory: "SimPins", info: PinInfo) -> None:
        super().__init__(factory, info)
        self.grounded = False
        self.on_change: Callable[[], None] | None = None

    def ground(self, grounded: bool) -> None:
        """Close or open a contact between this pin and ground."""
        self.grounded = grounded
        if self._function == "input" and self._pull == "up":
            self.drive_high()

    def drive_high(self) -> None:
        """Pull up, which is too weak to lift a grounded pin."""
        if self.grounded:
            super().drive_low()
        else:
            super().drive_high()

    def _change_state(self, value: float) -> bool:
        if value == self._state:
            return False
        self._state: float = value
        if self.on_change is not None:
            self.on_change()
        return True

    def _set_frequency(self, value: float | None) -> None:
        super()._set_frequency(value)
        if self.on_change is not None:
            self.on_change()

    def _call_when_changed(self) -> None:
        with self._when_changed_lock:  # The daemon may let go of the pin while a hand works it.
            if self._factory.delivering and self._when_changed is not None:
                self._last_change = self._factory.ticks()
                super()._call_when_changed()


class SimPins(MockFactory):  # type: ignore[misc]
    def __init__(self, clock: Clock) -> None:
        super().__init__(revision="a02082", pin_class=SimPin)
        self.ticks = clock
        self.delivering = True
        """False is lgpio's callback thread having died: levels change, and nobody is told."""
