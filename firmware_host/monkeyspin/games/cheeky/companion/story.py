"""What the table is told beside the cardboard: the spin, and what it leaves to be done."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from monkeyspin.games.cheeky.companion import words
from monkeyspin.games.cheeky.companion.rules.state import State
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import BANANA, CHEEKY, HELD, POOL, QUESTION
from monkeyspin.games.cheeky.story import sounds
from monkeyspin.games.cheeky.story.arrow import SLOWING_SECONDS
from monkeyspin.games.cheeky.story.scene import Scene
from monkeyspin.games.cheeky.story.spinning import SpinnerStory, is_spin
from monkeyspin.games.cheeky.story.story import FOR_A_PERSON
from monkeyspin.games.cheeky.story.words import ASK_KEEP, ASK_SPIN, ASK_STEAL, LESSONS
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui import tunes
from monkeyspin.ui.story.beat import Beat, Lesson, teaching
from monkeyspin.ui.words.line import Line
from monkeyspin.ui.words.phrase import Phrase

_LAST_CARD = Lesson("last-card", ("section-banana-24", "card-back", "tree-24"), words.LAST_CARD)


class Instruction(NamedTuple):
    section: str | None
    picture: str
    words: Phrase
    tune: tunes.Tune = ()


MEANINGS = {
    BANANA: Instruction(BANANA, "cards", words.DO_DRAW),
    CHEEKY: Instruction(CHEEKY, "take-card", words.DO_STEAL, tunes.MISCHIEF),
    POOL: Instruction(POOL, "card-in-pool", words.DO_POOL, sounds.SPLASH),
    QUESTION: Instruction(QUESTION, "pool-to-tree", words.DO_WIN_POOL, sounds.JACKPOT),
}


class CheekyCompanionStory(SpinnerStory[State]):
    def scores(self, scene: Scene) -> Mapping[str, int] | None:
        view = self.table.view()
        is_counted = scene.view is view and None not in view.totals
        return self.table.scores if is_counted else super().scores(scene)

    def beats(self, outcome: MoveOutcome[State]) -> Sequence[Beat[Any]]:
        """Only the arrow takes any time. What it means stays up while the cards are moved."""
        if not is_spin(outcome):
            return []
        arrow = self.spin(outcome, SLOWING_SECONDS, FOR_A_PERSON.at_rest)
        match outcome.after.phase:
            case "steal":
                return [*arrow, *self.if_unseen(LESSONS[CHEEKY])]
            case "count":
                return [*arrow, teaching(_LAST_CARD)]
        return arrow

    def request(self, on_the_box: str | None) -> Line:
        view, todo = self.table.view(), self.instruction()
        match view.phase:
            case "deal" | "card":
                return Line(words.FIRST_CARD if view.phase == "deal" else words.WHICH_CARD)(
                    view.player
                )
            case "steal":
                return ASK_STEAL(view.player)
            case "count":
                return Line(words.COUNT_BANANAS, "box")
        if view.count_at(HELD):
            return (ASK_KEEP if view.rules.keep_score else Line(words.DO_DRAW, "cards"))(
                view.player
            )
        if todo and todo.section:
            return Line(todo.words, f"section-{todo.section}")(
                self.table.outcomes[-1].before.player
            )
        return Line(todo.words, "cards") if todo else ASK_SPIN(view.player)

    def instruction(self) -> Instruction | None:
        """What a spin that ended a turn has left to be done with the real cards."""
        outcome = self.table.outcomes[-1]
        view = outcome.after
        if outcome.before == view and not view.rules.keep_score:
            return Instruction(None, "tree-24", words.DEAL)
        for event in outcome.events:
            match event:
                case events.Spun(section="cheeky") if not view.rules.keep_score:
                    return MEANINGS[CHEEKY]
                case events.NothingToSteal():
                    return Instruction(CHEEKY, "no-card", words.DO_NO_THEFT, tunes.SHRUG)
                case events.FellInPool(cards=0):
                    return Instruction(POOL, "monkey-happy", words.DO_NOTHING, tunes.SHRUG)
                case events.FellInPool():
                    return MEANINGS[POOL]
                case events.WonPool(cards=0):
                    return Instruction(QUESTION, "no-card", words.DO_EMPTY_POOL, tunes.SHRUG)
                case events.WonPool():
                    return MEANINGS[QUESTION]
        return None
