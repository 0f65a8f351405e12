"""Cheeky Monkeys on the box: which screen each decision gets, and which scene each event."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from monkeyspin.engine.game import AnyGame, Event
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.state import State
from monkeyspin.games.cheeky.screens import lessons, lights, scenes
from monkeyspin.games.cheeky.screens.house_rules import house_rules
from monkeyspin.games.cheeky.screens.join import Join
from monkeyspin.games.cheeky.screens.spinner import SpinnerPresenter
from monkeyspin.games.cheeky.screens.turns import Decision, KeepOrSpin, Spin, Steal
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import SHAPES
from monkeyspin.ui.effects import MoveFor, Start
from monkeyspin.ui.play.bot_turn import BotTurn
from monkeyspin.ui.play.lesson import LessonScene, Teacher
from monkeyspin.ui.screen import Reply, Scene, Screen


class CheekyPresenter(SpinnerPresenter[State]):
    @classmethod
    def rules(cls, context: Context, game: AnyGame) -> Any:
        return game.read_rules(house_rules(context))

    @classmethod
    def set_up(cls, context: Context, game: AnyGame) -> Screen:
        return Join(context, partial(Start, game, cls.rules(context, game)))

    def decision(self, player: str) -> Decision:
        view = self.table.view()
        if view.phase == "steal":
            return Steal(self)
        return KeepOrSpin(self) if any(view.held) else Spin(self)

    def bot_turn(self, player: str) -> Screen:
        return CheekyBotTurn(self, player)

    def scenes(self, outcome: MoveOutcome[State]) -> list[Scene]:
        dealt = [(e.player, e.card) for e in outcome.events if isinstance(e, events.Dealt)]
        if dealt:
            return [scenes.FirstCards(self.context, dealt)]
        tally = self.table.game.scores(outcome.before)
        return [scene for event in outcome.events for scene in self._show(event, outcome, tally)]

    def recap(self) -> list[Scene]:
        """From the last spin on."""
        shown: list[Scene] = []
        for outcome in reversed(self.table.outcomes):
            shown = self.scenes(outcome) + shown
            if any(isinstance(event, events.Spun) for event in outcome.events):
                break
        return shown

    def help(self) -> list[Scene]:
        return [LessonScene(self.context, lesson) for lesson in lessons.HELP]

    def _show(
        self, event: Event, outcome: MoveOutcome[State], tally: dict[str, int]
    ) -> Sequence[Scene]:
        """`tally` follows the scores from event to event."""
        context, before = self.context, outcome.before

        def haul(player: str, bananas: int, source: str | None) -> Sequence[Scene]:
            tally[player] += bananas
            after = outcome.after._replace(seat=before.seat)
            angle = self._angle_before(outcome.number + 1)
            light = partial(lights.light_table, view=after, angle=angle)
            return [scenes.Haul(context, player, bananas, tally[player] - bananas, source, light)]

        match event:
            case events.Spun(player, section):
                large = [scenes.Fanfare(context, player, section)]
                return [
                    self._slowing_down(outcome, section),
                    *(large if section in ("cheeky", "question") else ()),
                    *Teacher(context).first_time(lessons.SECTIONS[section]),
                ]
            case events.Drew(player, card):
                return [scenes.CardReveal(context, player, card)]
            case events.FellInPool(player, cards, bananas):
                pool = before.rules.bananas(before.pool)
                return [scenes.Splash(context, player, cards, bananas, pool)]
            case events.WonPool(player, cards=0):
                return [scenes.NothingThere(context, player, "pool-big")]
            case events.WonPool(player, _, bananas):
                return haul(player, bananas, "pool-big")
            case events.Stole(player, victim, card):
                return haul(player, card, f"{SHAPES[victim]}-25")
            case events.Hung(player, _, bananas):
                return haul(player, bananas, None)
            case events.NothingToSteal(player) | events.Declined(player):
                return [scenes.NothingThere(context, player, "tree-24")]
        return []


class CheekyBotTurn(BotTurn):
    """A bot's turn looks like anybody's, so that a child can follow it."""

    pause = 1.3

    def __init__(self, presenter: CheekyPresenter, player: str) -> None:
        super().__init__(presenter.context, player, presenter.badge(player))
        self._presenter = presenter
        self._looks = presenter.decision(player)
        self._looks.time = self.time
        self.lamps, self.signs_at = frozenset({player}), self._looks.signs_at

    def timed_out(self) -> Reply:
        return MoveFor(self.player, self._presenter.free_spin() if self.answer == "spin" else None)

    def draw(self, canvas: Canvas) -> None:
        self._looks.draw(canvas)

    def light(self, leds: LedCanvas) -> None:
        self._looks.light(leds)
