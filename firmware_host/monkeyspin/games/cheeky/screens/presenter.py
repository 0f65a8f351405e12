"""Cheeky Monkeys on the box: which screen each decision gets, and which scene each event."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, ClassVar

from monkeyspin.engine.game import AnyGame, Event
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.state import State
from monkeyspin.games.cheeky.screens import lessons, lights, scenes, words
from monkeyspin.games.cheeky.screens.arrow import Landing, Rest, Throw
from monkeyspin.games.cheeky.screens.house_rules import house_rules
from monkeyspin.games.cheeky.screens.join import Join
from monkeyspin.games.cheeky.screens.turns import Decision, KeepOrSpin, Spin, Steal
from monkeyspin.games.cheeky.screens.view import View
from monkeyspin.table.table import MoveOutcome
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import SHAPES
from monkeyspin.ui.effects import Play, Start
from monkeyspin.ui.knob import PLAIN_FLICK, Flick
from monkeyspin.ui.play.bot_turn import BotTurn
from monkeyspin.ui.play.lesson import LessonScene, Teacher
from monkeyspin.ui.play.presenter import Presenter
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.words.phrase import Phrase

_ANGLE_AT_FIRST = 0.08


class CheekyPresenter(Presenter):
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        "spin": ("spinner", words.UNDO_SPIN),
        "bank": ("tree-24", words.UNDO_BANK),
        "steal": ("section-cheeky-24", words.UNDO_STEAL),
        "pass": ("cross", words.UNDO_PASS),
    }

    @classmethod
    def rules(cls, context: Context, game: AnyGame) -> Any:
        return game.read_rules(house_rules(context))

    @classmethod
    def set_up(cls, context: Context, game: AnyGame) -> Screen:
        return Join(context, partial(Start, game, cls.rules(context, game)))

    def view(self) -> View:
        state: State = self.table.view()
        return state

    @property
    def angle(self) -> float:
        """Where the arrow rests."""
        return self._angle_before(self.table.move_count)

    def decision(self, player: str) -> Decision:
        view: State = self.table.view()
        if view.phase == "steal":
            return Steal(self)
        return KeepOrSpin(self) if any(view.held) else Spin(self)

    def bot_turn(self, player: str, level: str) -> Screen:
        return CheekyBotTurn(self, player, level)

    def play(self, move: str, flick: Flick = PLAIN_FLICK) -> Play:
        """A spin sets the arrow going at once, before anybody knows where it will stop."""
        view = self.view()
        spin = scenes.FreeSpin(self.context, view, self.table.bots, Throw(self.angle, flick))
        return Play(
            move, view.player not in self.table.bots, spin if move.endswith("spin") else None
        )

    def outcome(self, outcome: MoveOutcome, showing: Screen) -> list[Scene]:
        shown = self.scenes(outcome)
        if isinstance(showing, scenes.FreeSpin) and isinstance(shown[0], scenes.SlowingDown):
            shown[0] = shown[0].taking_over(showing)
        return shown

    def scenes(self, outcome: MoveOutcome) -> list[Scene]:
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

    def light(self, leds: LedCanvas) -> None:
        lights.light_table(leds, self.view(), self.angle)

    def _show(self, event: Event, outcome: MoveOutcome, tally: dict[str, int]) -> Sequence[Scene]:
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

    def _slowing_down(self, outcome: MoveOutcome, section: str) -> Scene:
        throw = Throw(self._angle_before(outcome.number), PLAIN_FLICK)
        landing = Landing(throw, self._rest(outcome, section))
        return scenes.SlowingDown(self.context, outcome.before, self.table.bots, landing)

    def _rest(self, outcome: MoveOutcome, section: str) -> Rest:
        """It only has to look random: a recap, undo or restart finds the arrow where it was."""
        return Rest.within(section, self.table.rules.spinner, Random(outcome.number))

    def _angle_before(self, move_number: int) -> float:
        for outcome in reversed(self.table.outcomes):
            for event in outcome.events:
                if isinstance(event, events.Spun) and outcome.number < move_number:
                    return self._rest(outcome, event.section).angle
        return _ANGLE_AT_FIRST


class CheekyBotTurn(BotTurn):
    """A bot's turn looks like anybody's, so that a child can follow it."""

    pause = 1.3

    def __init__(self, presenter: CheekyPresenter, player: str, level: str) -> None:
        super().__init__(presenter.context, presenter.table.question(player, level), SHAPES[player])
        self._presenter = presenter
        self._looks = presenter.decision(player)
        self._looks.time = self.time
        self.lamps, self.signs_at = frozenset({player}), self._looks.signs_at

    def play(self, move: str) -> Reply:
        return self._presenter.play(move)

    def draw(self, canvas: Canvas) -> None:
        self._looks.draw(canvas)

    def light(self, leds: LedCanvas) -> None:
        self._looks.light(leds)
