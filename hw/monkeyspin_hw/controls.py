"""The knob and the switches: pin edges in on gpiozero's thread, events out on the daemon's."""

import contextlib
import logging
from collections import deque
from collections.abc import Callable
from operator import itemgetter

from gpiozero import InputDevice

from monkeyspin_hw.config import PinConfig, SpinnerConfig
from monkeyspin_hw.contacts import Quadrature, Switch
from monkeyspin_hw.gpio import claiming
from monkeyspin_hw.wires import Wires

log = logging.getLogger(__name__)

ControlEvent = tuple[str, int, float]

_KNOB_LINES = {"spinner_a": 0, "spinner_b": 1}
_MAX_QUEUED_EDGES = 65_536
_MAX_EDGE_AGE = 10.0


def switch_pins(pins: PinConfig) -> dict[str, int]:
    """The pin of each control that can be pressed."""
    return {
        "push": pins.spinner_push,
        "back": pins.back,
        "red": pins.red,
        "blue": pins.blue,
        "yellow": pins.yellow,
        "green": pins.green,
    }


class Controls:
    """Has no thread or timer of its own: it works only when an edge or its deadline calls for it.

    gpiozero's Button and RotaryEncoder would not do: the one delays or drops short presses and
    polls from a thread, the other gives no edge times and miscounts half-step encoders.
    """

    def __init__(self, pins: PinConfig, spinner: SpinnerConfig, wires: Wires) -> None:
        self._wires = wires
        self._edges: deque[tuple[str, bool, float]] = deque(maxlen=_MAX_QUEUED_EDGES)
        self._knob = Quadrature(half_step=spinner.kind == "half-step", reverse=spinner.reverse)
        self._switches: dict[str, Switch] = {}
        self._bouncing: dict[str, Switch] = {}
        self._inputs: dict[str, InputDevice] = {}
        # gpiozero holds callbacks weakly, so they would not outlive a garbage collection.
        self._callbacks: list[Callable[[float, int], None]] = []
        numbers = {"spinner_a": pins.spinner_a, "spinner_b": pins.spinner_b, **switch_pins(pins)}
        with contextlib.ExitStack() as undo:
            undo.callback(self.close)
            for name, number in numbers.items():
                with claiming(number, name):
                    self._inputs[name] = InputDevice(number, pull_up=True, pin_factory=wires.pins)
            undo.pop_all()

    def start(self, wake: Callable[[], None]) -> None:
        """From now on, queue each pin edge and call `wake`."""
        self._callbacks = [self._queuer(name, wake) for name in self._inputs]
        for device, callback in zip(self._inputs.values(), self._callbacks, strict=True):
            device.pin.edges = "both"
            device.pin.when_changed = callback
        self._knob.begin(self._level("spinner_a"), self._level("spinner_b"))
        self._switches = {
            name: Switch(closed=not self._level(name))
            for name in self._inputs
            if name not in _KNOB_LINES
        }

    def read(self, now: float) -> list[ControlEvent]:
        """Decode the edges that have been queued, oldest first."""
        events: list[ControlEvent] = []
        while self._edges:
            name, level, time = self._edges.popleft()
            if name in _KNOB_LINES:
                if detent := self._knob.edge(_KNOB_LINES[name], level):
                    events.append(("knob", detent, time))
            else:
                switch = self._bouncing[name] = self._switches[name]
                for pressed, at in switch.edge(not level, time):
                    events.append((name, int(pressed), at))
        for name, switch in list(self._bouncing.items()):
            if switch.settles_at is not None and switch.settles_at <= now:
                del self._bouncing[name]
                # Ask the pin itself, in case the last edge of the bounce was lost.
                for pressed, at in switch.settle(not self._level(name)):
                    events.append((name, int(pressed), at))
        events.sort(key=itemgetter(2))
        return events

    def deadline(self) -> float | None:
        """When `read` is due even without an edge, because a bouncing contact will have settled."""
        times = [s.settles_at for s in self._bouncing.values() if s.settles_at is not None]
        return min(times) if times else None

    def set_knob(self, half_step: bool, reverse: bool) -> None:
        self._knob.configure(half_step=half_step, reverse=reverse)

    def alive(self) -> bool:
        return self._wires.edges_alive()

    def close(self) -> None:
        self._bouncing.clear()
        self._edges.clear()
        while self._inputs:
            _, device = self._inputs.popitem()
            device.pin.when_changed = None
            device.close()

    def _level(self, name: str) -> bool:
        return bool(self._inputs[name].pin.state)

    def _queuer(self, name: str, wake: Callable[[], None]) -> Callable[[float, int], None]:
        pins, clock = self._wires.pins, self._wires.clock

        def queue_edge(ticks: float, level: int) -> None:
            try:
                # Edges can arrive late and in a burst, so go by the back end's own stamp. Its
                # origin is unknown, but its age is not, unless an old kernel used the wall clock.
                age = pins.ticks_diff(pins.ticks(), ticks)
                time = clock() - (age if 0 <= age <= _MAX_EDGE_AGE else 0)
                self._edges.append((name, bool(level), time))
                wake()
            except Exception:  # One that escaped would end lgpio's thread, and all input with it.
                log.exception("An edge on %s could not be passed on", name)

        return queue_edge
