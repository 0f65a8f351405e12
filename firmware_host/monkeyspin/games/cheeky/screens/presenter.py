"""Cheeky Monkeys on the box: which screen each decision gets, and which scenes each move."""

from monkeyspin.engine.game import AnyGame
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.state import State
from monkeyspin.games.cheeky.screens import lessons, scenes, wheel
from monkeyspin.games.cheeky.screens.house_rules import house_rules
from monkeyspin.games.cheeky.screens.join import Join
from monkeyspin.games.cheeky.screens.spinner import SpinnerPresenter
from monkeyspin.games.cheeky.screens.steal import Steal
from monkeyspin.games.cheeky.screens.story import (
    FOR_A_BOT,
    FOR_A_PERSON,
    FOR_AN_EASY_BOT,
    Story,
    Timing,
)
from monkeyspin.games.cheeky.screens.table import draw_table
from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.effects import MoveFor, Start
from monkeyspin.ui.knob import Flick
from monkeyspin.ui.play.bot_turn import BotTurn
from monkeyspin.ui.play.lesson import LessonScene
from monkeyspin.ui.screen import Reply, Scene, Screen

_BOT_FLICK = Flick(1, 1.0)
_TIMINGS = {None: FOR_A_PERSON, "easy": FOR_AN_EASY_BOT}


class CheekyPresenter(SpinnerPresenter[State]):
    @classmethod
    def rules(cls, context: Context, game: AnyGame) -> object:
        return game.read_rules(house_rules(context))

    @classmethod
    def set_up(cls, context: Context, game: AnyGame) -> Screen:
        return Join(context, Start(game, cls.rules(context, game), ()))

    def decision(self, player: str) -> Screen:
        view = self.table.view()
        if view.phase == "steal":
            return Steal(self)
        return KeepOrSpin(self) if any(view.held) else Spin(self)

    def bot_turn(self, player: str) -> Screen:
        return CheekyBotTurn(self, player)

    def scenes(self, outcome: MoveOutcome[State]) -> list[Scene]:
        level = self.table.bots.get(outcome.before.player)
        return self._story(outcome, _TIMINGS.get(level, FOR_A_BOT))

    def recap(self) -> list[Scene]:
        """From the last spin on, and slowly even if it was a bot's."""
        shown: list[Scene] = []
        for outcome in reversed(self.table.outcomes):
            shown = self._story(outcome, FOR_A_PERSON) + shown
            if any(isinstance(event, events.Spun) for event in outcome.events):
                break
        return shown

    def help(self) -> list[Scene]:
        return [LessonScene(self.context, lesson) for lesson in lessons.whole_game(self.context)]

    def _story(self, outcome: MoveOutcome[State], timing: Timing) -> list[Scene]:
        if dealt := [event.card for event in outcome.events if isinstance(event, events.Dealt)]:
            return [scenes.FirstCards(self.context, self.badges, dealt)]
        return Story(self.context, outcome, self.badges, timing).scenes(*self._arrow(outcome))


class CheekyBotTurn(BotTurn):
    """A bot decides at the table, which stays as its last scene left it."""

    pause = 0.03
    signs_at = wheel.SIGNS_AT

    def __init__(self, presenter: CheekyPresenter, player: str) -> None:
        super().__init__(presenter.context, player, presenter.badge(player))
        self._presenter = presenter
        self.lamps = frozenset({player})

    def timed_out(self) -> Reply:
        spin = self._presenter.free_spin(_BOT_FLICK) if self.answer == "spin" else None
        return MoveFor(self.player, spin)

    def draw(self, canvas: Canvas) -> None:
        game = self._presenter
        view = game.table.view()
        in_mid_turn = any(view.held) or view.phase == "steal"
        draw_table(canvas, view, game.badges, game.angle, game.rest.slice if in_mid_turn else None)

    def light(self, leds: LedCanvas) -> None:
        self._presenter.light(leds)
