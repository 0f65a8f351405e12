"""The screens that say what to do with the real cards. A flick on any of them is the next spin."""

from dataclasses import replace
from typing import NamedTuple

from monkeyspin.games.cheeky.companion.rules.state import State
from monkeyspin.games.cheeky.companion.screens import words
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import BANANA, CHEEKY, POOL, QUESTION
from monkeyspin.games.cheeky.screens import lights, sounds
from monkeyspin.games.cheeky.screens.gestures import push_always_spins
from monkeyspin.games.cheeky.screens.join import Join
from monkeyspin.games.cheeky.screens.pictures import draw_deck
from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin
from monkeyspin.games.cheeky.screens.view import SpinnerGame, scores_in
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui import tunes
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.knob import Flick
from monkeyspin.ui.screen import Reply
from monkeyspin.ui.words.phrase import Phrase

_SECTION_LIT_SECONDS = 2.5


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


def instruction_after(outcome: MoveOutcome[State]) -> Instruction | None:
    """What a spin that ended a turn has left to be done on the table."""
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


def draw_instruction(canvas: Canvas, instruction: Instruction, who: Badge | None = None) -> None:
    """Left of column 98."""
    x = 32 if who else 24
    if who:
        draw_badge(canvas, who, 7, 14, 15)
    canvas.centre(f"section-{instruction.section}-24" if instruction.section else "cards", x, 14)
    canvas.centre("chevron-right", x + 18, 14)
    canvas.centre(instruction.picture, x + 42, 14)
    canvas.say(instruction.words, 48, 30)


class JoinWithoutBots(Join):
    with_bots = False


class JoinAndSpin(JoinWithoutBots):
    """With no cards to enter, the first flick both starts the game and spins."""

    def seat(self, people: list[str], counting: bool = False) -> None:
        super().seat(people, counting)
        self.takes_flicks = self.ready()

    def flicked(self, flick: Flick) -> Reply:
        return replace(self.start(), first_flick=flick)

    def draw_middle(self, canvas: Canvas) -> None:
        if not self.ready():
            super().draw_middle(canvas)
            return
        canvas.say(words.ONE_CARD_EACH, 74, 15)
        canvas.prompt("knob-push" if push_always_spins(self.context) else "knob-flick", 32, 24)


class SpinNext(Spin):
    """On the left what the last spin means, and on the right who spins next."""

    signs_at = (87, 0)

    def __init__(self, game: SpinnerGame, instruction: Instruction, doer: str) -> None:
        super().__init__(game)
        self.instruction, self.tune = instruction, instruction.tune
        self._doer = self.badges[doer] if instruction.section else None

    def draw(self, canvas: Canvas) -> None:
        draw_instruction(canvas, self.instruction, self._doer)
        badge = self.badges[self.player]
        canvas.box(99, 0, 29, 64)
        if self.view.shows_scores:
            draw_badge(canvas, badge, 113, 11, 15)
            canvas.number(scores_in(self.view)[self.player], 113, 22, 25)
        else:
            draw_badge(canvas, badge, 113, 21, 25)
        canvas.prompt(self.control(), 105 + round(50 * self.wobble()), 44)

    def light(self, leds: LedCanvas) -> None:
        if self.instruction.section and not self.time.past(_SECTION_LIT_SECONDS):
            lights.light_section(leds, self.instruction.section)
        else:
            super().light(leds)


class TakeCard(KeepOrSpin):
    """A banana, when the box is not told the card. The two choices are as in the box's game."""

    def draw_stakes(self, canvas: Canvas) -> None:
        canvas.box(50, 0, 28, 28)
        canvas.centre("banana-16", 64, 14)
        canvas.say(words.TAKE_A_CARD, 64, 29)
        draw_deck(canvas, sum(self.view.deck), 53, 53)

    def light(self, leds: LedCanvas) -> None:
        if self.time.past(_SECTION_LIT_SECONDS):
            super().light(leds)
        else:
            lights.light_section(leds, BANANA)
