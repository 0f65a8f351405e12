"""The box as a client of the session: it asks for what screens want, and shows what comes back."""

import logging
from collections.abc import Callable
from typing import Any

from monkeyspin.errors import BadInputError
from monkeyspin.shell.menus.loading import Loading
from monkeyspin.shell.timeline import Timeline
from monkeyspin.table.client import Update
from monkeyspin.table.saved import Played
from monkeyspin.table.session import Session
from monkeyspin.ui import effects
from monkeyspin.ui.context import Context, light_monkey
from monkeyspin.ui.knob import Flick
from monkeyspin.ui.play.presenter import Presenter, presenter_for
from monkeyspin.ui.screen import Effect, GoBack, Reply, Scene
from monkeyspin.ui.widgets.notice import Notice
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase

log = logging.getLogger(__name__)

LOADING_SHOWN_AFTER = 0.25


class BoxClient:
    def __init__(self, context: Context, session: Session, timeline: Timeline) -> None:
        self.presenter: Presenter[Any] | None = None
        """Of the game that is open."""
        self.awaited_answer: Callable[[], str | None] | None = None
        """Gives what the screen that is up has asked of a bot, once there is an answer."""
        self._context = context
        self._session = session
        self._client = session.box
        self._timeline = timeline
        self._asked_at: float | None = None
        """When the box asked for a change that is to replace the screen."""
        self._first_flick: Flick | None = None
        self._paused = False
        self._waiting_for: object = None

    @property
    def is_waiting(self) -> bool:
        """Whether something that the box asked for is not yet on disk."""
        return self._client.unanswered > 0 and not isinstance(self._timeline.screen, Loading)

    def close(self) -> None:
        self._session.close()
        self._client.updates.clear()
        self._forget_game()

    def carry_out(self, effect: Effect) -> Reply:
        """Any effect that concerns the game. Gives what is to be done next."""
        session = self._session
        match effect:
            case GoBack():
                self._paused = True
                return self.presenter.pause_menu() if self.presenter else effects.Home()
            case effects.Start(game, rules, players, bots, options, first_flick):
                try:
                    session.start(game, rules, players, bots, options)
                except BadInputError as error:
                    return self._refusal(words.DECK_DOES_NOT_FIT, error)
                self._forget_game()
                self._first_flick = first_flick
                return self._expect_update()
            case effects.Continue(key):
                try:
                    session.resume(key)
                except BadInputError as error:
                    session.saved_games.set_aside(key)
                    return self._refusal(words.CANNOT_OPEN, error)
                self._forget_game()
                return self._expect_update()
            case effects.Play(move, by_person, meanwhile):
                self._client.submit(Played(move, by_person))
                return self._expect_update(meanwhile)
            case effects.PlayTogether(moves):
                self._client.submit(*moves)
                return self._expect_update()
            case effects.MoveFor(player, meanwhile):
                played = session.move_for(player)
                return self._expect_update(meanwhile) if played else self.next_screen()
            case effects.TakeBack():
                session.undo()
                return self._expect_update()
            case effects.Seat(player, level):
                session.set_bot(player, level)
            case effects.AskAdvice(player, level):
                session.ask_advice(player, level)
                self.awaited_answer = lambda: session.bots.move_of(player, level)
            case effects.AwaitBot(player):
                self.awaited_answer = lambda: session.next_verb(player)
            case effects.ToTable(hint):
                self._open.hint = hint or self._open.hint
                if self._open.table.over:
                    self._timeline.story.clear()
                return self.next_screen()
        return None

    def next_screen(self) -> Reply:
        """The next scene or, after the last, whatever the game is waiting for."""
        if scene := self._timeline.next_scene():
            self._paused = False
            return scene
        self._paused, self._waiting_for = False, self._open.waiting_for()
        return self._open.screen()

    def follow_replay(self) -> Reply:
        """A long game takes a while to open, and then gets a screen that Back can leave."""
        replayed, screen = self._session.replayed, self._timeline.screen
        if replayed is None or self._asked_at is None:
            return None
        if isinstance(screen, Loading):
            screen.share = replayed
        elif self._timeline.now >= self._asked_at + LOADING_SHOWN_AFTER:
            return Loading(self._context, replayed)
        return None

    def show(self, update: Update[Any]) -> Reply:
        """Take a change that has been saved. Only the box's own may cut a person's choice short."""
        if update.table is None:
            return None
        if self.presenter is None:
            self.presenter = presenter_for(update.table.game)(self._context, update.table)
            self._context.backdrop = self.presenter.light
        presenter, timeline = self.presenter, self._timeline
        presenter.table = update.table
        if update.outcome and not self._context.instant:
            timeline.story += presenter.outcome(update.outcome, timeline.screen)
            timeline.story += presenter.ending() if update.table.over else ()
        if self._asked_at is not None:
            if self._client.unanswered or self._client.updates:
                return None
            flick, self._asked_at, self._first_flick = self._first_flick, None, None
            return presenter.screen().flicked(flick) if flick else self.next_screen()
        if self._paused or isinstance(timeline.screen, Scene):
            return None
        has_moved_on = timeline.story or presenter.waiting_for() != self._waiting_for
        return self.next_screen() if has_moved_on else None

    @property
    def _open(self) -> Presenter[Any]:
        assert self.presenter, "no game is open"
        return self.presenter

    def _expect_update(self, meanwhile: Scene | None = None) -> Reply:
        if self.presenter:
            self.presenter.hint = None
        self._timeline.story.clear()
        self._asked_at = self._timeline.now
        return None if self._context.instant else meanwhile

    def _forget_game(self) -> None:
        self.presenter = self._asked_at = self._first_flick = None
        self._context.backdrop = light_monkey

    def _refusal(self, why: Phrase, error: BadInputError) -> Notice:
        log.warning("cannot open the game: %s", error)
        return Notice(self._context, "monkey-dizzy", why, effects.Home())
