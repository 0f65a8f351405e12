"""What the game and its companion share: an arrow that spins, slows down and stays put."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar, TypeVar

from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.screens import lights, scenes, words
from monkeyspin.games.cheeky.screens.arrow import Landing, Rest, Throw
from monkeyspin.games.cheeky.screens.view import View
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.knob import PLAIN_FLICK, Flick
from monkeyspin.ui.play.presenter import Presenter
from monkeyspin.ui.screen import Scene, Screen
from monkeyspin.ui.words.phrase import Phrase

_ANGLE_AT_FIRST = 0.08

ViewT = TypeVar("ViewT", bound=View)


class SpinnerPresenter(Presenter[ViewT]):
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        "spin": ("spinner", words.UNDO_SPIN),
        "bank": ("tree-24", words.UNDO_BANK),
        "steal": ("section-cheeky-24", words.UNDO_STEAL),
        "pass": ("cross", words.UNDO_PASS),
    }

    @property
    def angle(self) -> float:
        """Where the arrow rests."""
        return self._angle_before(self.table.move_count)

    def free_spin(self, flick: Flick = PLAIN_FLICK) -> Scene:
        """The arrow sets off at once, before anybody knows where it will stop."""
        throw = Throw(self.angle, flick)
        return scenes.FreeSpin(self.context, self.table.view(), self.table.bots, throw)

    def outcome(self, outcome: MoveOutcome[ViewT], showing: Screen) -> list[Scene]:
        shown = self.scenes(outcome)
        if isinstance(showing, scenes.FreeSpin) and isinstance(shown[0], scenes.SlowingDown):
            shown[0] = shown[0].taking_over(showing)
        return shown

    def light(self, leds: LedCanvas) -> None:
        lights.light_table(leds, self.table.view(), self.angle)

    def _slowing_down(self, outcome: MoveOutcome[ViewT], section: str) -> Scene:
        throw = Throw(self._angle_before(outcome.number), PLAIN_FLICK)
        landing = Landing(throw, self._rest(outcome, section))
        return scenes.SlowingDown(self.context, outcome.before, self.table.bots, landing)

    def _rest(self, outcome: MoveOutcome[ViewT], section: str) -> Rest:
        """It only has to look random: a recap, undo or restart finds the arrow where it was."""
        return Rest.within(section, outcome.before.rules.spinner, Random(outcome.number))

    def _angle_before(self, move_number: int) -> float:
        for outcome in reversed(self.table.outcomes):
            for event in outcome.events:
                if isinstance(event, events.Spun) and outcome.number < move_number:
                    return self._rest(outcome, event.section).angle
        return _ANGLE_AT_FIRST
