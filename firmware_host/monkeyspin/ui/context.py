"""All that a screen may look at. Screens change it only through the effects that they return."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from monkeyspin.config import Config
from monkeyspin.table.saved_games import SavedGames
from monkeyspin.ui.settings import PACE_SPEEDS, SavedSettings, Settings

if TYPE_CHECKING:
    from monkeyspin.ui.play.presenter import Presenter


@dataclass
class Context:
    config: Config
    saved_settings: SavedSettings
    saved_games: SavedGames
    seeds: Random
    """Gives each new game its seed."""
    powers_off: bool = False
    """Whether switching off stops the whole machine, or only this program."""
    presenter: Presenter | None = None
    """Of the game that is open."""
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
