"""Cheeky Monkeys on the box: which screen each decision gets, and which scene each event."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from monkeyspin.games.cheeky import events
from monkeyspin.games.cheeky.engine import State
from monkeyspin.games.game import AnyGame, Event
from monkeyspin.table.table import Happening, Table
from monkeyspin.ui.bot_turn import BotTurn
from monkeyspin.ui.cheeky import lessons, lights, scenes
from monkeyspin.ui.cheeky.arrow import Landing, Throw
from monkeyspin.ui.cheeky.house_rules import house_rules
from monkeyspin.ui.cheeky.join import Join
from monkeyspin.ui.cheeky.turns import Decision, KeepOrSpin, Spin, Steal
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.panel import Panel
from monkeyspin.ui.drawing.players import SHAPES
from monkeyspin.ui.effects import Play, Start
from monkeyspin.ui.knob import PLAIN_FLICK, Flick
from monkeyspin.ui.lesson import LessonScene, Teacher
from monkeyspin.ui.presenter import Presenter
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.words import cheeky as words
from monkeyspin.ui.words.phrase import Phrase
from monkeyspin.ui.world import World


class CheekyPresenter(Presenter):
    picture = "monkey-hanging"
    name = words.NAME
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        "spin": ("spinner", words.UNDO_SPIN),
        "bank": ("tree-24", words.UNDO_BANK),
        "steal": ("section-cheeky-24", words.UNDO_STEAL),
        "pass": ("cross", words.UNDO_PASS),
    }

    def __init__(self, world: World, table: Table) -> None:
        super().__init__(world, table)
        self.angle = 0.08
        """Where the arrow rests."""
        self._free_spin: scenes.FreeSpin | None = None

    @classmethod
    def rules(cls, world: World, game: AnyGame) -> Any:
        return game.read_rules(house_rules(world.settings))

    @classmethod
    def set_up(cls, world: World, game: AnyGame) -> Screen:
        return Join(world, partial(Start, game, cls.rules(world, game)))

    def decision(self, player: str) -> Decision:
        view: State = self.table.view()
        if view.phase == "steal":
            return Steal(self)
        return KeepOrSpin(self) if any(view.held) else Spin(self)

    def bot_turn(self, player: str, level: str) -> Screen:
        return CheekyBotTurn(self, player, level)

    def play(self, move: str, flick: Flick = PLAIN_FLICK) -> Play:
        """A spin sets the arrow going at once, before anybody knows where it will stop."""
        view = self.table.view()
        throw = Throw(self.angle, flick)
        spins = move.endswith("spin")
        self._free_spin = (
            scenes.FreeSpin(self.world, view, self.table.bots, throw) if spins else None
        )
        return Play(move, view.player not in self.table.bots, self._free_spin)

    def scenes(self, happening: Happening) -> list[Scene]:
        dealt = [(e.player, e.card) for e in happening.events if isinstance(e, events.Dealt)]
        if dealt:
            return [scenes.FirstCards(self.world, dealt)]
        tally = self.table.game.scores(happening.before)
        return [
            scene for event in happening.events for scene in self._show(event, happening, tally)
        ]

    def recap(self) -> list[Scene]:
        """From the last spin on."""
        shown: list[Scene] = []
        for happening in reversed(self.table.happenings):
            shown = self.scenes(happening) + shown
            if any(isinstance(event, events.Spun) for event in happening.events):
                break
        return shown

    def help(self) -> list[Scene]:
        return [LessonScene(self.world, lesson) for lesson in lessons.HELP]

    def light(self, panel: Panel) -> None:
        lights.light_table(panel, self.table.view(), self.angle)

    def _show(self, event: Event, happening: Happening, tally: dict[str, int]) -> Sequence[Scene]:
        """`tally` follows the scores from event to event."""
        world, before = self.world, happening.before

        def haul(player: str, bananas: int, source: str | None) -> Sequence[Scene]:
            tally[player] += bananas
            after = happening.after._replace(seat=before.seat)
            light = partial(lights.light_table, view=after, angle=self.angle)
            return [scenes.Haul(world, player, bananas, tally[player] - bananas, source, light)]

        match event:
            case events.Spun(player, section):
                large = [scenes.Fanfare(world, player, section)]
                return [
                    scenes.SlowingDown(world, before, self.table.bots, self._land(section)),
                    *(large if section in ("cheeky", "question") else ()),
                    *Teacher(world).first_time(lessons.SECTIONS[section]),
                ]
            case events.Drew(player, card):
                return [scenes.CardReveal(world, player, card)]
            case events.FellInPool(player, cards, bananas):
                pool = before.rules.bananas(before.pool)
                return [scenes.Splash(world, player, cards, bananas, pool)]
            case events.WonPool(player, cards=0):
                return [scenes.NothingThere(world, player, "pool-big")]
            case events.WonPool(player, _, bananas):
                return haul(player, bananas, "pool-big")
            case events.Stole(player, victim, card):
                return haul(player, card, f"{SHAPES[victim]}-25")
            case events.Hung(player, _, bananas):
                return haul(player, bananas, None)
            case events.NothingToSteal(player) | events.Declined(player):
                return [scenes.NothingThere(world, player, "tree-24")]
        return []

    def _land(self, section: str) -> Landing:
        """Take over from the free spin where it has got to."""
        spin, self._free_spin = self._free_spin, None
        throw = Throw(spin.angle(), spin.throw.flick) if spin else Throw(self.angle, PLAIN_FLICK)
        landing = Landing.on(section, self.table.rules.spinner, throw, self.world.flourishes)
        self.angle = landing.angle(1) % 1
        return landing


class CheekyBotTurn(BotTurn):
    """A bot's turn looks like anybody's, so that a child can follow it."""

    pause = 1.3

    def __init__(self, presenter: CheekyPresenter, player: str, level: str) -> None:
        super().__init__(presenter.world, presenter.table.question(player, level), SHAPES[player])
        self._presenter = presenter
        self._looks = presenter.decision(player)
        self._looks.time = self.time
        self.lamps, self.signs_at = frozenset({player}), self._looks.signs_at

    def play(self, move: str) -> Reply:
        return self._presenter.play(move)

    def draw(self, canvas: Canvas) -> None:
        self._looks.draw(canvas)

    def light(self, panel: Panel) -> None:
        self._looks.light(panel)
