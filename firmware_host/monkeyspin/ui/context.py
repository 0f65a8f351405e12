"""All that a screen may look at. Screens change it only through the effects that they return."""

from collections.abc import Callable
from dataclasses import dataclass, field

from monkeyspin.config import Config
from monkeyspin.table.saved_games import History
from monkeyspin.ui.drawing.leds import FUR, LedCanvas
from monkeyspin.ui.settings import PACE_SPEEDS, SavedSettings, Settings


def light_monkey(leds: LedCanvas) -> None:
    leds.centre("monkey-small", FUR)


@dataclass
class Context:
    config: Config
    saved_settings: SavedSettings
    history: History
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
