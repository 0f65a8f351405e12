"""Runs the screens: gives them input and time, and carries out the effects that they return."""

import logging
import math
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from monkeyspin.errors import BadInputError
from monkeyspin.shell.input_filter import InputFilter
from monkeyspin.shell.menus.farewells import Goodbye
from monkeyspin.shell.menus.home import HomeMenu
from monkeyspin.shell.timeline import Timeline
from monkeyspin.table.saved import SavedGame
from monkeyspin.table.table import BotRequest, MoveOutcome, Table
from monkeyspin.ui import effects
from monkeyspin.ui.context import Context
from monkeyspin.ui.play.presenter import Presenter, presenter_for
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.tunes import Tune
from monkeyspin.ui.widgets.notice import Notice
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase

log = logging.getLogger(__name__)


class _Unsaved(NamedTuple):
    """The table has changed. Nothing of that is shown, nor of any luck, until it is on disk."""

    outcome: MoveOutcome | None


class Director:
    def __init__(self, context: Context, now: float) -> None:
        self.context = context
        self.timeline = Timeline(HomeMenu(context), now)
        self.input_filter = InputFilter(context, self.timeline)
        self.sound: tuple[float, Tune] = (now, ())
        """When the latest tune began, and its notes."""
        self.question: BotRequest | None = None
        """What the screen that is up has asked of a bot."""
        self.stopped = False
        self._inputs: deque[tuple[str, int, float]] = deque()
        self._unsaved: _Unsaved | None = None
        if context.saved_settings.some_have_lapsed:
            context.saved_games.put_settings(context.saved_settings.stored)

    @property
    def waiting_for_disk(self) -> bool:
        return self._unsaved is not None

    def advance(
        self,
        now: float,
        inputs: Iterable[tuple[str, int, float]],
        disk_works: bool,
        answer: tuple[BotRequest, str] | None,
    ) -> bool:
        """Do all that is due by `now`. True if anything happened that may change the picture."""
        self.timeline.advance(now)
        self._inputs.extend(inputs)
        happened = False
        while not self.stopped and self._do_next(disk_works, answer):
            happened = True
        return happened

    def deadline(self) -> float:
        if self.waiting_for_disk:
            return math.inf
        return min(self.timeline.timeout(), self.input_filter.switch_off_at)

    def recover(self, attempt: int) -> None:
        """After an exception: go back to the saved game, or failing that to ever safer screens."""
        self._unsaved = None
        presenter, self.context.presenter = self.context.presenter, None
        key = presenter and presenter.table.key
        saved = next(
            (game for game in self.context.saved_games.unfinished if game.key == key), None
        )
        if attempt == 1 and saved:
            # The screen that failed must not stay up while the game waits for the disk.
            self.timeline.put_up(HomeMenu(self.context))
            self.carry_out(effects.Continue(saved))
        elif attempt <= 2:
            self.carry_out(effects.Home())
        else:
            self.carry_out(Notice(self.context, "monkey-dizzy", words.TROUBLE, effects.Home()))

    def carry_out(self, reply: Reply) -> None:
        context = self.context
        match reply:
            case tuple():
                for part in reply:
                    self.carry_out(part)
            case Screen():
                self._put_up(reply)
            case effects.Home():
                context.presenter = None
                self._put_up(HomeMenu(context))
            case effects.ToTable(hint):
                self._presenter.hint = hint or self._presenter.hint
                if self._presenter.table.over:
                    self.timeline.story.clear()
                self._go_on()
            case effects.Start():
                self._start(reply)
            case effects.Continue(saved):
                self._continue(saved)
            case effects.Play(move, by_person, meanwhile):
                self._note_lesson(self.timeline.screen)
                self._save_then_show(self._presenter.table.play(move, by_person))
                if meanwhile and not context.instant:
                    self._put_up(meanwhile)
            case effects.TakeBack():
                self._presenter.table.undo()
                self._save_then_show(None)
            case effects.Seat(player, level):
                self._presenter.table.seat(player, level)
                context.saved_games.put(self._presenter.table.saved())
            case effects.Ask(question):
                self.question = question
            case effects.Watch(scenes):
                self.timeline.asides = deque(scenes)
                self._go_on()
            case effects.FastForward():
                self._fast_forward()
            case effects.Set(changes):
                context.saved_settings.change(changes)
                context.saved_games.put_settings(context.saved_settings.stored)
            case effects.Chirp(tune):
                self._sound(tune)
            case effects.SwitchOff():
                self._put_up(Goodbye(context))
            case effects.Stop():
                self.stopped = True

    @property
    def _presenter(self) -> Presenter:
        assert self.context.presenter, "no game is open"
        return self.context.presenter

    def _do_next(self, disk_works: bool, answer: tuple[BotRequest, str] | None) -> bool:
        """Do one thing that is due, if there is one. Input waits while a move is being saved."""
        screen = self.timeline.screen
        if self._unsaved:
            if disk_works and not self.context.saved_games.all_saved:
                return False
            (outcome,), self._unsaved = self._unsaved, None
            self._show(outcome)
        elif screen.secret and self.input_filter.asleep:
            self.carry_out(effects.ToTable())
        elif answer and answer[0] == self.question:  # An answer to any other question is stale.
            self.question = None
            self.carry_out(screen.answered(answer[1]))
        elif screen.time.now >= screen.due and not self._let_go_in_time():
            if isinstance(screen, Scene):
                self._go_on()
            else:
                screen.due = math.inf
                self.carry_out(screen.timed_out())
        elif self._inputs:
            self.carry_out(self.input_filter.route(*self._inputs.popleft()))
        elif reply := self.input_filter.held_long_enough():
            self.carry_out(reply)
        else:
            return False
        return True

    def _let_go_in_time(self) -> bool:
        """After a stall, a release that still waits its turn must not be taken for a hold."""
        since, timeout = self.timeline.up_since, self.timeline.timeout()
        return any(not value and since <= at < timeout for _, value, at in self._inputs)

    def _put_up(self, screen: Screen) -> None:
        interrupted = isinstance(self.timeline.screen, Scene)
        self.question = None
        self.timeline.put_up(screen)
        if screen.tune or interrupted:
            self._sound(screen.tune)
        if isinstance(screen, Scene):
            self.input_filter.last_activity = self.timeline.now
            self._note_lesson(screen)
        self.carry_out(screen.opened())

    def _start(self, wanted: effects.Start) -> None:
        seed = self.context.seeds.getrandbits(63)
        try:
            table = Table(
                wanted.game, wanted.rules, wanted.players, seed, wanted.bots, wanted.options
            )
        except BadInputError as error:
            self._refuse(words.DECK_DOES_NOT_FIT, error)
            return
        self._open(table, "started", table.outcomes[-1])
        if wanted.first_flick:
            self.carry_out(self._presenter.screen().flicked(wanted.first_flick))

    def _continue(self, saved: SavedGame) -> None:
        try:
            table = Table.restore(saved)
        except BadInputError as error:
            self.context.saved_games.set_aside(saved)
            self._refuse(words.CANNOT_OPEN, error)
            return
        self._open(table, "continued", None)

    def _refuse(self, why: Phrase, error: BadInputError) -> None:
        log.warning("cannot open the game: %s", error)
        self._put_up(Notice(self.context, "monkey-dizzy", why, effects.Home()))

    def _open(self, table: Table, verb: str, outcome: MoveOutcome | None) -> None:
        log.info("%s %s for %s", verb, table.game.id, ", ".join(table.players))
        self.context.presenter = presenter_for(table.game)(self.context, table)
        self._save_then_show(outcome)

    def _save_then_show(self, outcome: MoveOutcome | None) -> None:
        table = self._presenter.table
        self._presenter.hint = None
        self.timeline.story.clear()
        self.input_filter.last_activity = self.timeline.now
        self.context.saved_games.put(table.saved())
        if table.over:
            log.info("game over: %s won", " and ".join(table.winners()))
        self._unsaved = _Unsaved(outcome)

    def _show(self, outcome: MoveOutcome | None) -> None:
        presenter = self._presenter
        if outcome and not self.context.instant:
            self.timeline.story += presenter.outcome(outcome, self.timeline.screen)
            self.timeline.story += presenter.ending() if presenter.table.over else ()
        self._go_on()

    def _go_on(self) -> None:
        self._put_up(self.timeline.next_scene() or self._presenter.screen())

    def _fast_forward(self) -> None:
        if self.timeline.hurrying:
            self.timeline.skip()
            self._go_on()
        else:
            self.timeline.hurry()
            self._sound(())

    def _note_lesson(self, screen: Screen) -> None:
        seen = self.context.settings.lessons_seen
        if screen.lesson and screen.lesson not in seen:
            self.carry_out(effects.Set({"lessons_seen": [*seen, screen.lesson]}))

    def _sound(self, tune: Tune) -> None:
        audible = self.context.settings.sound and not self.timeline.hurrying
        notes = tuple((hertz, seconds / self.timeline.speed) for hertz, seconds in tune if audible)
        if notes or self.sound[1]:
            self.sound = (self.timeline.now, notes)
