"""Any number of input sources, read as one."""

from collections.abc import Callable

from monkeyspin.daemon.devices import InputSource
from monkeyspin.shell.actions import Action


class Inputs:
    def __init__(self, *sources: InputSource) -> None:
        self._sources = sources

    def add(self, source: InputSource) -> None:
        """Before they are started."""
        self._sources += (source,)

    def start(self, wake: Callable[[], None]) -> None:
        for source in self._sources:
            source.start(wake)

    def read(self, now: float) -> list[Action]:
        """In the order in which they were done."""
        actions = (action for source in self._sources for action in source.read(now))
        return sorted(actions, key=lambda action: action.at)

    def deadline(self) -> float | None:
        deadlines = (source.deadline() for source in self._sources)
        return min((deadline for deadline in deadlines if deadline is not None), default=None)

    def alive(self) -> bool:
        return all(source.alive() for source in self._sources)

    def close(self) -> None:
        for source in self._sources:
            source.close()
