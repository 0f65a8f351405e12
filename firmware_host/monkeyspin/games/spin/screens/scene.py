"""What all the scenes of a round have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from monkeyspin.games.spin.rules.state import View
from monkeyspin.games.spin.screens import lights
from monkeyspin.games.spin.screens.storyboard import Beat
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import Badge
from monkeyspin.ui.screen import Scene


class Story(NamedTuple):
    context: Context
    badges: Sequence[Badge]
    """By seat."""
    outcome_number: int | None = None
    """Of the move that is being told. A practice round has none."""


class BeatScene(Scene):
    """It says which of the rules' events it shows, so that other screens can keep time with it."""

    def __init__(self, story: Story, beat: Beat) -> None:
        super().__init__(story.context)
        self.beat, self.badges = beat, story.badges
        self.view: View = beat.after
        self.outcome_number = story.outcome_number
        self.event_index, self.event_count = beat.event_index, len(beat.events)

    def light(self, leds: LedCanvas) -> None:
        lights.light_arena(leds, self.view, trails=self.beat.trails)
