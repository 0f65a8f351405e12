"""All that a screen may look at. Screens change it only through the effects that they return."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from monkeyspin.config import Config
from monkeyspin.table.saved_games import History
from monkeyspin.ui.charge import Charge
from monkeyspin.ui.drawing.leds import FUR, LedCanvas
from monkeyspin.ui.settings import PACE_SPEEDS, SavedSettings, Settings


def light_monkey(leds: LedCanvas) -> None:
    leds.centre("monkey-small", FUR)


class Switches(NamedTuple):
    """The box's own switches as the pins have them, for the self-test."""

    down: frozenset[str] = frozenset()
    """By the names in `Context.controls`."""
    resting_closed: frozenset[str] = frozenset()
    """By their keys in the config: those that seem to be closed with no finger on them."""


@dataclass
class Context:
    config: Config
    saved_settings: SavedSettings
    history: History
    controls: frozenset[str] = frozenset()
    """What is fitted, out of knob, push, confirm, back, left, right, up, down and the pads."""
    has_gauge: bool = False
    charge: Charge | None = None
    """None while it is not known."""
    switches: Switches = field(default_factory=Switches)
    powers_off: bool = False
    """Whether switching off stops the whole machine, or only this program."""
    backdrop: Callable[[LedCanvas], None] = light_monkey
    """Draws the LED board for a screen that has no picture of its own for it."""
    held: dict[str, float] = field(default_factory=dict)
    """The switches that are down, and since when."""

    @property
    def settings(self) -> Settings:
        return self.saved_settings.current(Settings)

    @property
    def instant(self) -> bool:
        return self.settings.pace == "instant"

    @property
    def speed(self) -> float:
        return PACE_SPEEDS[self.settings.pace]

    def needs_lesson(self, lesson: str) -> bool:
        settings = self.settings
        return settings.teach and not self.instant and lesson not in settings.lessons_seen
