"""Spin Monkeys on the box: who gets it next, what they are asked, and what everybody sees."""

from collections.abc import Mapping
from typing import ClassVar

from monkeyspin.engine.game import AnyGame
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.state import Car, View
from monkeyspin.games.spin.screens import lessons, lights, maps, rounds, turns, words
from monkeyspin.games.spin.screens.drive import Drive, cause_of
from monkeyspin.games.spin.screens.set_up import Plan
from monkeyspin.games.spin.screens.storyboard import Still, storyboard
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.effects import AskAdvice, MoveFor, Play
from monkeyspin.ui.play.bot_turn import BotTurn
from monkeyspin.ui.play.lesson import LessonScene, Teacher
from monkeyspin.ui.play.presenter import Presenter
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.words.phrase import Phrase


class SpinPresenter(Presenter[View]):
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        "place": ("car-16", words.UNDO_PLACE),
        "aim": ("arrow-ne-25", words.UNDO_AIM),
        "play": ("cards", words.UNDO_PLAY),
    }

    @classmethod
    def set_up(cls, context: Context, game: AnyGame) -> Screen:
        return Plan(context, game, cls.rules(context, game)).ask_players()

    def at_the_box(self) -> list[str]:
        """Everybody aims, in the open, before the box goes round with the hands."""
        return sorted(
            super().at_the_box(), key=lambda player: self._car(player).heading is not None
        )

    def screen(self) -> Screen:
        view = self.table.view()
        if view.phase == "choose" and view.hand_sizes[0] == 1:
            return LastCard(self)
        return super().screen()

    def decision(self, player: str) -> Screen:
        car = self._car(player)
        if car.heading is not None:
            return (turns.Cover if turns.hands_are_secret(self.table) else turns.Hand)(self, player)
        if self.table.options.get("automatic_start"):
            return AutomaticStart(self, player)
        return (turns.Aim if car.at else turns.Place)(self, player)

    def bot_turn(self, player: str) -> Screen:
        if self._car(player).heading is None:
            return Starting(self, player)
        return super().bot_turn(player)

    def scenes(self, outcome: MoveOutcome[View]) -> list[Scene]:
        teacher = Teacher(self.context)
        shown: list[Scene] = []
        for still in storyboard(outcome.before, outcome.events):
            shown += self._show(still)
            for lesson in lessons.taught_by(still.event):
                shown += teacher.first_time(lesson)
        if not outcome.events:
            shown += [scene for lesson in lessons.OPENING for scene in teacher.first_time(lesson)]
        if any(isinstance(event, events.Dealt) for event in outcome.events):
            shown.append(rounds.Deal(self.context, outcome.after))
        return shown

    def recap(self) -> list[Scene]:
        """The last round for which cards were chosen, and any that then played itself."""
        shown: list[Scene] = []
        for outcome in reversed(self.table.outcomes):
            if any(isinstance(event, events.Revealed) for event in outcome.events):
                shown = self.scenes(outcome) + shown
                if outcome.before.hand_sizes[0] > 1:
                    break
        return shown

    def help(self) -> list[Scene]:
        return [LessonScene(self.context, lesson) for lesson in lessons.HELP]

    def light(self, leds: LedCanvas) -> None:
        seat = None if self.table.over else self.table.players.index(self.next_player())
        lights.light_arena(leds, self.table.view(), seat)

    def _show(self, still: Still) -> list[Scene]:
        match still.event:
            case events.Revealed(_, cards):
                return [rounds.Reveal(self.context, still.after, cards)]
            case events.Ordered():
                return [rounds.Order(self.context, still.after, still.order)]
            case events.RoundEnded():
                return [rounds.Standings(self.context, still.after)]
        cause = cause_of(still)
        return [Drive(self.context, still, cause)] if cause else []

    def _car(self, player: str) -> Car:
        return self.table.view().cars[self.table.players.index(player)]


class LastCard(Screen):
    """Everybody knows that a last card is no choice, so it plays itself without the box moving."""

    def __init__(self, presenter: SpinPresenter) -> None:
        super().__init__(presenter.context)
        self._player = presenter.next_player()

    def opened(self) -> Reply:
        return MoveFor(self._player)

    def draw(self, canvas: Canvas) -> None:
        canvas.centre("card-back", 64, 32)


class Starting(BotTurn):
    """A car is placed or aimed by the box, on the overview."""

    pause = 0.4
    signs_at = (0, 0)

    def __init__(self, presenter: SpinPresenter, player: str) -> None:
        super().__init__(presenter.context, player, presenter.badge(player))
        self._view = presenter.table.view()
        self._seat = presenter.table.players.index(player)

    def draw(self, canvas: Canvas) -> None:
        window = rounds.overview_windows(self._view)[0]
        maps.draw_floor(canvas, self._view.floor, window)
        maps.draw_cars(canvas, self._view, window, self._seat)
        maps.clear_side(canvas)
        draw_badge(canvas, self._seat + 1, 97, 17, 25)
        canvas.centre("arrow-ne-25" if self._view.cars[self._seat].at else "car-16", 97, 48)


class AutomaticStart(Starting):
    """A bot does it for a person who asked not to be bothered."""

    def opened(self) -> Reply:
        return AskAdvice(self.player, "normal")

    def timed_out(self) -> Reply:
        return Play(self.answer, by_person=False)
