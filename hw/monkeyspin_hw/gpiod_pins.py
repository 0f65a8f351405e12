"""A gpiozero pin factory on gpiod 2, whose one thread sleeps until there is an edge.

It has inputs, pulls, edges and outputs. It has no PWM and no debouncing.
"""

from __future__ import annotations

import os
import select
import threading
import time
from dataclasses import replace
from operator import itemgetter
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import PinFixedPull, PinInfo, PinSetInput
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

_DIRECTIONS = {"input": Direction.INPUT, "output": Direction.OUTPUT}
_BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
_EDGES = {"both": Edge.BOTH, "rising": Edge.RISING, "falling": Edge.FALLING, "none": Edge.NONE}
_FLOATING_INPUT = gpiod.LineSettings(Direction.INPUT, bias=Bias.DISABLED)

_KEPT_EDGES = 1024
"""The most that the kernel will keep for a line, before it drops the oldest. Its default is 16,
which one bouncing click can fill while the processor is busy."""


class GpiodFactory(LocalPiFactory):  # type: ignore[misc]  # gpiozero has no type annotations.
    def __init__(self, chip: int, consumer: str) -> None:
        """The kernel shows `consumer` as the holder of each pin."""
        super().__init__()
        self.chip, self.consumer = chip, consumer
        self.pin_class = GpiodPin
        self.edge_thread = EdgeThread()
        self.edge_thread.start()

    def close(self) -> None:
        super().close()
        self.edge_thread.stop()


class GpiodPin(LocalPiPin):  # type: ignore[misc]
    """Holds its line from its first use until it is closed."""

    def __init__(self, factory: GpiodFactory, info: PinInfo) -> None:
        super().__init__(factory, info)
        self._request: gpiod.LineRequest | None = None
        self._settings = _FLOATING_INPUT
        self._edges = "both"

    def close(self) -> None:
        self.when_changed = None
        if self._request is not None:
            with self._request:
                self._set_function("input")  # A released output may go on driving its pin.
            self._request, self._settings = None, _FLOATING_INPUT

    def output_with_state(self, state: float) -> None:
        self._configure(direction=Direction.OUTPUT, output_value=Value(bool(state)))

    def report_edge(self, seconds: float, level: bool) -> None:
        with self._when_changed_lock:  # The pin may have been closed since the edge was read.
            if callback := self.when_changed:
                callback(seconds, level)

    def _line(self) -> gpiod.LineRequest:
        if self._request is None:
            self._request = gpiod.request_lines(
                f"/dev/gpiochip{self.factory.chip}",
                config={self._number: self._settings},
                consumer=self.factory.consumer,
                event_buffer_size=_KEPT_EDGES,
            )
        return self._request

    def _configure(self, **changes: Any) -> None:
        self._settings = replace(self._settings, **changes)
        self._line().reconfigure_lines({self._number: self._settings})

    def _get_function(self) -> str:
        return self._settings.direction.name.lower()

    def _set_function(self, value: str) -> None:
        self._configure(direction=_DIRECTIONS[value])

    def _get_state(self) -> bool:
        return self._line().get_value(self._number) is Value.ACTIVE

    def _set_state(self, value: float) -> None:
        if self._settings.direction is Direction.INPUT:
            raise PinSetInput(f"{self!r} is an input")
        self._line().set_value(self._number, Value(bool(value)))

    def _get_pull(self) -> str:
        return next(name for name, bias in _BIASES.items() if bias is self._settings.bias)

    def _set_pull(self, value: str) -> None:
        if self.info.pull not in (value, ""):
            raise PinFixedPull(f"{self!r} has a resistor that pulls it {self.info.pull}")
        self._configure(bias=_BIASES[value])

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, value: str) -> None:
        self._edges = value
        if self.when_changed:
            self._configure(edge_detection=_EDGES[value])

    def _enable_event_detect(self) -> None:
        self._configure(edge_detection=_EDGES[self._edges])
        self.factory.edge_thread.watch(self._line(), self)

    def _disable_event_detect(self) -> None:
        self.factory.edge_thread.unwatch(self._line())
        self._configure(edge_detection=Edge.NONE)


class EdgeThread(threading.Thread):
    """Reports the edges of all pins in the order in which they happened, as a knob needs."""

    def __init__(self) -> None:
        super().__init__(name="input", daemon=True)
        self._watched: dict[int, tuple[gpiod.LineRequest, GpiodPin]] = {}
        self._watched_lock = threading.Lock()
        self._stop_signal = os.eventfd(0)
        self._poller = select.epoll()
        self._poller.register(self._stop_signal, select.EPOLLIN)

    def watch(self, line: gpiod.LineRequest, pin: GpiodPin) -> None:
        with self._watched_lock:
            self._watched[line.fd] = line, pin
            self._poller.register(line.fd, select.EPOLLIN)

    def unwatch(self, line: gpiod.LineRequest) -> None:
        with self._watched_lock:
            if self._watched.pop(line.fd, None):
                self._poller.unregister(line.fd)

    def stop(self) -> None:
        if self.is_alive():
            os.eventfd_write(self._stop_signal, 1)
            self.join()
            self._poller.close()
            os.close(self._stop_signal)

    def run(self) -> None:
        edges: list[tuple[int, GpiodPin, bool]] = []
        while self._stop_signal not in dict(self._poller.poll(0 if edges else None)):
            # Each line has its own queue. An edge that comes while they are being read waits a
            # round, since an earlier one may have joined a queue that was read before.
            complete_until = time.monotonic_ns()
            edges = sorted([*edges, *self._read()], key=itemgetter(0))
            while edges and edges[0][0] <= complete_until:
                nanoseconds, pin, level = edges.pop(0)
                pin.report_edge(nanoseconds / 1e9, level)

    def _read(self) -> list[tuple[int, GpiodPin, bool]]:
        with self._watched_lock:
            ready = [self._watched[fd] for fd, _ in self._poller.poll(0) if fd in self._watched]
            return [
                (edge.timestamp_ns, pin, edge.event_type is edge.Type.RISING_EDGE)
                for line, pin in ready
                for edge in line.read_edge_events(_KEPT_EDGES)
            ]
