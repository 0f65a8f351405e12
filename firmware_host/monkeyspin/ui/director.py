"""Runs the screens: gives them input and time, and carries out the effects that they return."""

import logging
import math
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from monkeyspin.errors import BadInputError
from monkeyspin.table.saved import SavedGame
from monkeyspin.table.table import Happening, Question, Table
from monkeyspin.ui import effects
from monkeyspin.ui.menus.farewells import Goodbye
from monkeyspin.ui.menus.home import HomeMenu
from monkeyspin.ui.menus.notice import Notice
from monkeyspin.ui.presenter import Presenter
from monkeyspin.ui.presenters import presenter_for
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.stage import Stage
from monkeyspin.ui.touch import Touch
from monkeyspin.ui.tunes import Tune
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase
from monkeyspin.ui.world import World

log = logging.getLogger(__name__)


class _Unsaved(NamedTuple):
    """The table has changed. Nothing of that is shown, nor of any luck, until it is on disk."""

    happening: Happening | None


class Director:
    def __init__(self, world: World, now: float) -> None:
        self.world = world
        self.stage = Stage(HomeMenu(world), now)
        self.touch = Touch(world, self.stage)
        self.sound: tuple[float, Tune] = (now, ())
        """When the latest tune began, and its notes."""
        self.question: Question | None = None
        """What the screen that is up has asked of a bot."""
        self.stopped = False
        self._inputs: deque[tuple[str, int, float]] = deque()
        self._unsaved: _Unsaved | None = None
        if world.preferences.some_have_lapsed:
            world.shelf.put_settings(world.preferences.stored)

    @property
    def waiting_for_disk(self) -> bool:
        return self._unsaved is not None

    def advance(
        self,
        now: float,
        inputs: Iterable[tuple[str, int, float]],
        disk_works: bool,
        answer: tuple[Question, str] | None,
    ) -> bool:
        """Do all that is due by `now`. True if anything happened that may change the picture."""
        self.stage.advance(now)
        self._inputs.extend(inputs)
        happened = False
        while not self.stopped and self._do_next(disk_works, answer):
            happened = True
        return happened

    def deadline(self) -> float:
        if self.waiting_for_disk:
            return math.inf
        return min(self.stage.timeout(), self.touch.switch_off_at)

    def recover(self, attempt: int) -> None:
        """After an exception: go back to the saved game, or failing that to ever safer screens."""
        self._unsaved = None
        presenter, self.world.presenter = self.world.presenter, None
        key = presenter and presenter.table.key
        saved = next((game for game in self.world.shelf.unfinished if game.key == key), None)
        if attempt == 1 and saved:
            # The screen that failed must not stay up while the game waits for the disk.
            self.stage.put_up(HomeMenu(self.world))
            self.carry_out(effects.Continue(saved))
        elif attempt <= 2:
            self.carry_out(effects.Home())
        else:
            self.carry_out(Notice(self.world, "monkey-dizzy", words.TROUBLE, effects.Home()))

    def carry_out(self, reply: Reply) -> None:
        world = self.world
        match reply:
            case tuple():
                for part in reply:
                    self.carry_out(part)
            case Screen():
                self._put_up(reply)
            case effects.Home():
                world.presenter = None
                self._put_up(HomeMenu(world))
            case effects.ToTable(hint):
                self._presenter.hint = hint or self._presenter.hint
                if self._presenter.table.over:
                    self.stage.story.clear()
                self._go_on()
            case effects.Start():
                self._start(reply)
            case effects.Continue(saved):
                self._continue(saved)
            case effects.Play(move, by_person, meanwhile):
                self._note_lesson(self.stage.screen)
                self._save_then_show(self._presenter.table.play(move, by_person))
                if meanwhile and not world.instant:
                    self._put_up(meanwhile)
            case effects.TakeBack():
                self._presenter.table.undo()
                self._save_then_show(None)
            case effects.Seat(player, level):
                self._presenter.table.seat(player, level)
                world.shelf.put(self._presenter.table.saved())
            case effects.Ask(question):
                self.question = question
            case effects.Watch(scenes):
                self.stage.asides = deque(scenes)
                self._go_on()
            case effects.FastForward():
                self._fast_forward()
            case effects.Set(changes):
                world.preferences.change(changes)
                world.shelf.put_settings(world.preferences.stored)
            case effects.Chirp(tune):
                self._sound(tune)
            case effects.SwitchOff():
                self._put_up(Goodbye(world))
            case effects.Stop():
                self.stopped = True

    @property
    def _presenter(self) -> Presenter:
        assert self.world.presenter, "no game is open"
        return self.world.presenter

    def _do_next(self, disk_works: bool, answer: tuple[Question, str] | None) -> bool:
        """Do one thing that is due, if there is one. Input waits while a move is being saved."""
        screen = self.stage.screen
        if self._unsaved:
            if disk_works and not self.world.shelf.all_saved:
                return False
            (happening,), self._unsaved = self._unsaved, None
            self._show(happening)
        elif screen.secret and self.touch.asleep:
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
            self.carry_out(self.touch.route(*self._inputs.popleft()))
        elif reply := self.touch.held_long_enough():
            self.carry_out(reply)
        else:
            return False
        return True

    def _let_go_in_time(self) -> bool:
        """After a stall, a release that still waits its turn must not be taken for a hold."""
        since, timeout = self.stage.up_since, self.stage.timeout()
        return any(not value and since <= at < timeout for _, value, at in self._inputs)

    def _put_up(self, screen: Screen) -> None:
        interrupted = isinstance(self.stage.screen, Scene)
        self.question = None
        self.stage.put_up(screen)
        if screen.tune or interrupted:
            self._sound(screen.tune)
        if isinstance(screen, Scene):
            self.touch.last_activity = self.stage.now
            self._note_lesson(screen)
        self.carry_out(screen.opened())

    def _start(self, wanted: effects.Start) -> None:
        seed = self.world.seeds.getrandbits(63)
        try:
            table = Table(
                wanted.game, wanted.rules, wanted.players, seed, wanted.bots, wanted.options
            )
        except BadInputError as error:
            self._refuse(words.DECK_DOES_NOT_FIT, error)
            return
        self._open(table, "started", table.happenings[-1])
        if wanted.first_flick:
            self.carry_out(self._presenter.screen().flicked(wanted.first_flick))

    def _continue(self, saved: SavedGame) -> None:
        try:
            table = Table.restore(saved)
        except BadInputError as error:
            self.world.shelf.set_aside(saved)
            self._refuse(words.CANNOT_OPEN, error)
            return
        self._open(table, "continued", None)

    def _refuse(self, why: Phrase, error: BadInputError) -> None:
        log.warning("cannot open the game: %s", error)
        self._put_up(Notice(self.world, "monkey-dizzy", why, effects.Home()))

    def _open(self, table: Table, verb: str, happening: Happening | None) -> None:
        log.info("%s %s for %s", verb, table.game.id, ", ".join(table.players))
        self.world.presenter = presenter_for(table.game.id)(self.world, table)
        self._save_then_show(happening)

    def _save_then_show(self, happening: Happening | None) -> None:
        table = self._presenter.table
        self._presenter.hint = None
        self.stage.story.clear()
        self.touch.last_activity = self.stage.now
        self.world.shelf.put(table.saved())
        if table.over:
            log.info("game over: %s won", " and ".join(table.winners()))
        self._unsaved = _Unsaved(happening)

    def _show(self, happening: Happening | None) -> None:
        presenter = self._presenter
        if happening and not self.world.instant:
            self.stage.story += presenter.outcome(happening, self.stage.screen)
            self.stage.story += presenter.ending() if presenter.table.over else ()
        self._go_on()

    def _go_on(self) -> None:
        self._put_up(self.stage.next_scene() or self._presenter.screen())

    def _fast_forward(self) -> None:
        if self.stage.hurrying:
            self.stage.skip()
            self._go_on()
        else:
            self.stage.hurry()
            self._sound(())

    def _note_lesson(self, screen: Screen) -> None:
        seen = self.world.settings.lessons_seen
        if screen.lesson and screen.lesson not in seen:
            self.carry_out(effects.Set({"lessons_seen": [*seen, screen.lesson]}))

    def _sound(self, tune: Tune) -> None:
        audible = self.world.settings.sound and not self.stage.hurrying
        notes = tuple((hertz, seconds / self.stage.speed) for hertz, seconds in tune if audible)
        if notes or self.sound[1]:
            self.sound = (self.stage.now, notes)
