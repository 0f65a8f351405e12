"""What the game and its companion share: an arrow that spins, slows down and stays put."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar, TypeVar

from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.screens import lights, scenes, words
from monkeyspin.games.cheeky.screens.arrow import FIRST_REST, Rest, Throw
from monkeyspin.games.cheeky.screens.view import Badges, View
from monkeyspin.table.view import MoveOutcome, TableView
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.knob import PLAIN_FLICK, Flick
from monkeyspin.ui.play.presenter import Presenter
from monkeyspin.ui.screen import Scene, Screen
from monkeyspin.ui.words.phrase import Phrase

ViewT = TypeVar("ViewT", bound=View)


class SpinnerPresenter(Presenter[ViewT]):
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        "spin": ("spinner", words.UNDO_SPIN),
        "bank": ("tree-24", words.UNDO_BANK),
        "steal": ("section-cheeky-24", words.UNDO_STEAL),
        "pass": ("cross", words.UNDO_PASS),
    }

    def __init__(self, context: Context, table: TableView[ViewT]) -> None:
        super().__init__(context, table)
        self.cannot_flick: set[str] = set()
        """Players whose last spin was no flick. A push spins for them at the first try."""

    @property
    def badges(self) -> Badges:
        return {player: self.badge(player) for player in self.table.players}

    @property
    def rest(self) -> Rest:
        return self._rest_before(self.table.move_count)

    @property
    def angle(self) -> float:
        return self.rest.angle

    def free_spin(self, flick: Flick = PLAIN_FLICK) -> Scene:
        """The arrow sets off at once, before anybody knows where it will stop."""
        throw = Throw(self.angle, flick)
        return scenes.FreeSpin(self.context, self.table.view(), self.badges, throw)

    def outcome(self, outcome: MoveOutcome[ViewT], showing: Screen) -> list[Scene]:
        shown = self.scenes(outcome)
        if isinstance(showing, scenes.FreeSpin) and isinstance(shown[0], scenes.SlowingDown):
            shown[0].take_over(showing)
        return shown

    def light(self, leds: LedCanvas) -> None:
        lights.light_table(leds, self.table.view(), self.badges)

    def _arrow(self, outcome: MoveOutcome[ViewT]) -> tuple[Throw, Rest]:
        """How the arrow sets off in this move, and where it is afterwards."""
        throw = Throw(self._rest_before(outcome.number).angle, PLAIN_FLICK)
        return throw, _rest_in(outcome) or FIRST_REST

    def _rest_before(self, move_number: int) -> Rest:
        earlier = (one for one in reversed(self.table.outcomes) if one.number < move_number)
        return next(filter(None, map(_rest_in, earlier)), FIRST_REST)


def _rest_in(outcome: MoveOutcome[View]) -> Rest | None:
    """It only has to look random: a recap, undo or restart finds the arrow where it was."""
    for event in outcome.events:
        if isinstance(event, events.Spun):
            return Rest.within(event.section, outcome.before.rules.spinner, Random(outcome.number))
    return None
