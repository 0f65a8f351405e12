"""The screens that say what to do with the real cards. A flick on any of them is the next spin."""

from typing import NamedTuple

from monkeyspin.games.cheeky.companion.rules.state import State
from monkeyspin.games.cheeky.companion.screens import words
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import BANANA, CHEEKY, POOL, QUESTION
from monkeyspin.games.cheeky.screens import lights, sounds
from monkeyspin.games.cheeky.screens.join import Join
from monkeyspin.games.cheeky.screens.pictures import draw_count
from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin
from monkeyspin.games.cheeky.screens.view import SpinnerGame
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui import tunes
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import SHAPES
from monkeyspin.ui.effects import Start
from monkeyspin.ui.knob import Flick
from monkeyspin.ui.screen import Reply
from monkeyspin.ui.words.phrase import Phrase

_SECTION_LIT_SECONDS = 2.5


class Instruction(NamedTuple):
    player: str | None
    """Who is to do it, if not everybody."""
    section: str | None
    pictures: tuple[str, str]
    words: Phrase
    tune: tunes.Tune = ()


def instruction_after(outcome: MoveOutcome[State]) -> Instruction | None:
    """What a spin that ended a turn has left to be done on the table."""
    view = outcome.after
    if outcome.before == view and not view.rules.keep_score:
        return Instruction(None, None, ("cards", "tree-24"), words.DEAL)
    for event in outcome.events:
        match event:
            case events.Spun(player, "cheeky") if not view.rules.keep_score:
                pictures = "section-cheeky-24", "take-card"
                return Instruction(player, CHEEKY, pictures, words.DO_STEAL, tunes.MISCHIEF)
            case events.NothingToSteal(player):
                pictures = "section-cheeky-24", "tree-24"
                return Instruction(player, CHEEKY, pictures, words.DO_NO_THEFT, tunes.SHRUG)
            case events.FellInPool(player, cards=0):
                pictures = "section-pool-24", "monkey-happy"
                return Instruction(player, POOL, pictures, words.DO_NOTHING, tunes.SHRUG)
            case events.FellInPool(player):
                pictures = "section-pool-24", "card-in-pool"
                return Instruction(player, POOL, pictures, words.DO_POOL, sounds.SPLASH)
            case events.WonPool(player, cards=0):
                pictures = "section-question-24", "tree-24"
                return Instruction(player, QUESTION, pictures, words.DO_EMPTY_POOL, tunes.SHRUG)
            case events.WonPool(player):
                pictures = "section-question-24", "pool-to-tree"
                return Instruction(player, QUESTION, pictures, words.DO_WIN_POOL, sounds.JACKPOT)
    return None


class JoinAndSpin(Join):
    """With no cards to enter, the first flick both starts the game and spins."""

    takes_flicks = True

    def flicked(self, flick: Flick) -> Reply:
        start = self.pushed()
        if not isinstance(start, Start):
            return None
        return Start(start.game, start.rules, start.players, first_flick=flick)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if len(self.lamps) >= 2:
            canvas.fill(29, 0, 70, 64, DARK)
            canvas.say(words.ONE_CARD_EACH, 64, 2)
            canvas.prompt(
                "knob-push" if self.context.settings.push_to_spin else "knob-flick", 56, 43
            )


class SpinNext(Spin):
    """On the left what the last spin means, and on the right who spins next."""

    signs_at = (87, 0)

    def __init__(self, game: SpinnerGame, instruction: Instruction) -> None:
        super().__init__(game)
        self.instruction, self.tune = instruction, instruction.tune

    def draw(self, canvas: Canvas) -> None:
        player, _, (cause, effect), caption, _ = self.instruction
        x = 32 if player else 26
        if player:
            canvas.centre(f"{SHAPES[player]}-15", 7, 14)
        canvas.centre(cause, x, 14)
        canvas.centre("chevron-right", x + 19, 14)
        canvas.centre(effect, x + 44, 14)
        canvas.say(caption, 48, 30)
        view, scored = self.view, self.view.shows_scores
        canvas.box(100, 0, 28, 41, LIT)
        canvas.centre(f"{SHAPES[self.player]}-15", 114, 11 if scored else 20, DARK)
        if scored:
            canvas.number(view.rules.bananas(view.trees[view.seat]), 114, 21, ink=DARK)
        canvas.prompt(self.control(), 106 + round(50 * self.wobble()), 46)

    def light(self, leds: LedCanvas) -> None:
        if self.instruction.section and not self.time.past(_SECTION_LIT_SECONDS):
            lights.light_section(leds, self.instruction.section)
        else:
            super().light(leds)


class TakeCard(KeepOrSpin):
    """A banana, when the box is not told the card: as ever, the knob spins and the pad keeps."""

    def draw_stakes(self, canvas: Canvas) -> None:
        canvas.box(47, 0, 35, 38)
        canvas.centre("section-banana-24", 64, 19)
        canvas.say(words.TAKE_A_CARD, 64, 40)
        draw_count(canvas, "deck-9", sum(self.view.deck), 52, 53)

    def light(self, leds: LedCanvas) -> None:
        if self.time.past(_SECTION_LIT_SECONDS):
            super().light(leds)
        else:
            lights.light_section(leds, BANANA)
