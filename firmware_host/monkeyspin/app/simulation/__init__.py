"""The daemon wired to a simulated box, with the faults that can be injected into the host."""

import math
import time
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from monkeyspin.app.assembly import FirstGame, assemble
from monkeyspin.app.config_file import BoxConfig
from monkeyspin.app.simulation.disk_faults import FILE_FAULTS, SimulatedDisk
from monkeyspin.daemon.devices import Clock, Output
from monkeyspin.daemon.worker import Worker
from monkeyspin.engine import bots
from monkeyspin.store.store import Store
from monkeyspin_hw.config import PADS, HardwareConfig
from monkeyspin_sim.box import SIMULATED_PORT, Box, Faults
from monkeyspin_sim.oled_chip import MODELLED

HOST_FAULTS = (
    "disk-full",
    "disk-read-only",
    "disk-slow",
    "saves-damaged",
    "saves-newer",
    "clock",
    "screen",
    "worker",
    "bot",
)

_CLOCK_JUMP = -10 * 365 * 24 * 3600
_SPARE_PINS = (23, 4, 19, 20, 21, 18, 15, 14, 1, 0, 7, 8, 9, 10, 11, 24, 25)
"""For the lamps of a box whose config has none."""


class Simulation:
    def __init__(
        self,
        config: BoxConfig,
        state_dir: Path,
        clock: Clock,
        seed: int | None = None,
        first: FirstGame | None = None,
        broken: Collection[str] = (),
        spare_saves: bool = False,
    ) -> None:
        """`broken` names the faults that the box has before its daemon starts.

        With `spare_saves`, the fault that damages the saves works on a copy.
        """
        config = replace(config, hardware=_with_every_part(config.hardware))
        self._wall_clock_error = 0
        open_store = partial(Store, wall_clock=lambda: time.time() + self._wall_clock_error)
        self._disk = disk = SimulatedDisk(state_dir, open_store, spare_saves)
        if file_faults := [name for name in FILE_FAULTS if name in broken]:
            for name in file_faults:
                disk.faults[name](True)
            disk.reopen()
        self.box = Box(config.hardware, clock)
        self.loop = assemble(config, self.box.wires, disk, seed, first)
        workers = {worker.name: worker for worker in self.loop.workers}
        workers["OLED"].output = buggy = _Buggy(workers["OLED"].output)
        self.box.skip_board_start(workers["LED board"].output.show)
        faults: Faults = {
            **disk.faults,
            "disk-slow": Stall(self.loop.saving.worker).switch,
            "clock": self._jump_clock,
            "screen": self._break_screen,
            "worker": buggy.switch,
            "bot": self._break_bots,
        }
        self.faults = {name: faults[name] for name in HOST_FAULTS}  # In the order of their keys.
        for name, switch in {**self.box.faults, **self.faults}.items():
            if name in broken and name not in file_faults:
                switch(True)

    def _break_bots(self, broken: bool) -> None:
        self.loop.thinker.choose = _raise if broken else bots.choose

    def _jump_clock(self, jumped: bool) -> None:
        self._wall_clock_error = _CLOCK_JUMP * jumped

    def _break_screen(self, broken: bool) -> None:
        """The screen that is up raises when it is next drawn."""
        if broken:
            vars(self.loop.director.timeline.screen)["draw"] = _raise


class Stall:
    """Makes a worker get nothing done, as a slow device would, without holding up a thread."""

    def __init__(self, worker: Worker[Any]) -> None:
        self._worker = worker
        self._stalled = False
        work, finish = worker.work, worker.finish

        def finish_after_all() -> None:
            self._stalled = False
            finish()

        vars(worker).update(
            work=lambda: math.inf if self._stalled else work(), finish=finish_after_all
        )

    def switch(self, stalled: bool) -> None:
        self._stalled = stalled
        self._worker.wake_worker()


class _Buggy:
    """An output that can be made to raise what no device would."""

    def __init__(self, output: Output[Any]) -> None:
        self._output = output
        self._broken = False
        self.close = output.close

    def switch(self, broken: bool) -> None:
        self._broken = broken

    def show(self, value: Any, now: float) -> float | None:
        return _raise() if self._broken else self._output.show(value, now)


class InjectedError(RuntimeError):
    """A bug that was asked for."""


def _raise(*_: object, **__: object) -> NoReturn:
    raise InjectedError("a fault injected by the simulator")


def _with_every_part(hardware: HardwareConfig) -> HardwareConfig:
    """The simulated box has an LED board, lamps, and a display that it has a model of."""
    pins, oled = hardware.pins, hardware.oled
    if oled.driver not in MODELLED:
        oled = replace(oled, driver=MODELLED[0])
    taken = {*hardware.pins_in_use().values(), *hardware.bus_pins()}
    spare = (pin for pin in _SPARE_PINS if pin not in taken)
    if all(getattr(pins, f"{pad}_lamp") is None for pad in PADS):
        lamps: dict[str, Any] = {f"{pad}_lamp": next(spare, None) for pad in PADS}
        pins = replace(pins, **lamps)
    board = replace(hardware.board, port=hardware.board.port or SIMULATED_PORT)
    return replace(hardware, pins=pins, oled=oled, board=board)
