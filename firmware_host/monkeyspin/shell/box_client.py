"""The box as a client of the session: it asks for what screens want, and shows what comes back."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from monkeyspin.errors import BadInputError
from monkeyspin.shell.menus.loading import Loading
from monkeyspin.shell.rematch import rematch
from monkeyspin.shell.starting_afresh import start_afresh
from monkeyspin.shell.timeline import Timeline
from monkeyspin.table.client import Update
from monkeyspin.table.line_up import HELPERS_LEVEL, ON_PHONES
from monkeyspin.table.missing_bots import replace_missing_bots, with_built_in_bots
from monkeyspin.table.people import faces_for
from monkeyspin.table.saved import Played
from monkeyspin.table.session import Session
from monkeyspin.table.view import FairPlayNotice, MoveOutcome
from monkeyspin.ui import effects
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import LedCanvas, light_monkey
from monkeyspin.ui.play.pause import HelperThinks
from monkeyspin.ui.play.presenter import Presenter, presenter_for
from monkeyspin.ui.screen import DONE, Effect, GoBack, Reply, Screen
from monkeyspin.ui.story.beat import Beat, announcing
from monkeyspin.ui.widgets.notice import Notice
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase

log = logging.getLogger(__name__)

LOADING_SHOWN_AFTER = 0.25


NOTICE_SECONDS = 2.0
"""At any pace."""


class _Arrival(NamedTuple):
    """What is to be done when the change that the box has asked for is on disk."""

    recap: bool = False
    notice: FairPlayNotice | None = None
    drops_story: bool = False
    """Until then, what has not been told must stay untold."""


def lesson_seen(screen: Screen) -> Reply:
    return effects.LessonSeen(screen.lesson, screen.pupil) if screen.lesson else None


class BoxClient:
    def __init__(self, context: Context, session: Session, timeline: Timeline) -> None:
        self.presenter: Presenter[Any] | None = None
        """Of the game that is open."""
        self.awaited_answer: Callable[[], str | None] | None = None
        """Gives what the screen that is up has asked of a bot, once there is an answer."""
        self.paused = False
        self._context = context
        self._session = session
        self._client = session.box
        self._timeline = timeline
        self._asked_at: float | None = None
        """When the box asked for a change that is to replace the screen."""
        self._on_arrival = _Arrival()
        self._waiting_for: object = None
        """What the game waited for when the screen was put up. If that changes, so must it."""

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
        session, timeline = self._session, self._timeline
        match effect:
            case GoBack() if timeline.beat and not timeline.beat.can_be_skipped and self._is_over:
                pass  # A finished game has no pause, so the beat would only begin again.
            case GoBack():
                self.paused = True
                return self.presenter.pause_menu() if self.presenter else effects.Home()
            case effects.Start():
                return self._start(effect)
            case effects.Rematch(with_newcomers):
                return self._rematch(with_newcomers)
            case effects.Continue():
                return self._continue(effect)
            case effects.CloseGame():
                self.close()
            case effects.StartAfresh():
                self.close()
                return start_afresh(self._context, session.saved_games)
            case effects.Play(move, by_person, meanwhile):
                self._client.submit(Played(move, by_person))
                return lesson_seen(timeline.screen), self._expect_update(meanwhile=meanwhile)
            case effects.PlayTogether(moves):
                self._client.submit(*moves)
                return self._expect_update()
            case effects.MoveFor(player, meanwhile, level):
                played = session.move_for(player, level)
                return self._expect_update(meanwhile=meanwhile) if played else self.next_screen()
            case effects.TakeBack():
                return self._expect_update(_Arrival(notice=session.undo(), drops_story=True))
            case effects.SetBot(player, level):
                self._announce(session.set_bot(player, level))
            case effects.AskAdvice(player, level):
                session.ask_advice(player, level)
                self.awaited_answer = partial(session.advice, player, level, session.box)
            case effects.AwaitBot(player, level):
                if level:
                    session.ask_advice(player, level)
                self.awaited_answer = partial(session.next_verb, player, level)
            case effects.LessonSeen(lesson, player):
                settings, pupils = self._context.settings, self._context.pupils(lesson, player)
                seen = {face: [*settings.lessons_of(face), lesson] for face in pupils}
                return (
                    effects.Set({"lessons_by_face": settings.lessons_by_face | seen})
                    if seen
                    else None
                )
            case effects.Watch(beats):
                timeline.asides = deque(beats)
                return self.next_screen()
            case effects.NextBeat():
                return self.next_screen()
            case effects.FastForward() if not timeline.hurrying:
                timeline.hurry()
            case effects.FastForward() | effects.Skip():
                timeline.skip()
                return self.next_screen()
            case effects.ToTable(hint):
                self._open.hint = hint or self._open.hint
                if self.paused and (self._open.table.over or self._context.instant):
                    timeline.skip()
                return self.next_screen()
        return None

    def news(self) -> Reply:
        """To a change that has been saved, or to a long game that is still opening. Else None."""
        if self._client.updates:
            return self._show(self._client.updates.popleft()) or DONE
        replayed, screen = self._session.replayed, self._timeline.screen
        if replayed is None or self._asked_at is None:
            return None
        if isinstance(screen, Loading):
            screen.share = replayed
        elif self._timeline.now >= self._asked_at + LOADING_SHOWN_AFTER:
            return Loading(self._context, replayed)
        return None

    def answer(self) -> Reply:
        """The screen's reply to the bot that it was waiting for. Else None."""
        if not (answer := self.awaited_answer and self.awaited_answer()):
            return None
        self.awaited_answer = None
        return self._timeline.screen.answered(answer) or DONE

    def next_screen(self) -> Screen:
        """For the next beat or, after the last, for whatever the game is waiting for."""
        self.paused = False
        if beat := self._timeline.next_beat():
            return self._open.animate(beat, self._timeline.screen)
        presenter = self._open
        self._waiting_for = presenter.waiting_for()
        if player := presenter.next_with_helper():
            presenter.advice = self._session.advice(player, HELPERS_LEVEL, self._session.box)
            if presenter.advice is None:
                return HelperThinks(self._context, player)
        return presenter.screen()

    def _show(self, update: Update[Any]) -> Reply:
        """Only a change that the box asked for may cut a person's choice short."""
        if update.table is None:
            return None
        if self.presenter is None:
            self.presenter = presenter_for(update.table.game)(self._context, update.table)
            self._context.backdrop = partial(_light, self._timeline, self.presenter)
        presenter, timeline = self.presenter, self._timeline
        presenter.table, self._context.people = update.table, update.table.people
        self._tell(update.outcome)
        if self._asked_at is not None:
            if self._client.unanswered or self._client.updates:
                return None
            self._asked_at = None
            return self.next_screen()
        if self.paused or timeline.beat:
            return None
        has_moved_on = timeline.story or presenter.waiting_for() != self._waiting_for
        return self.next_screen() if has_moved_on else None

    def _tell(self, outcome: MoveOutcome[Any] | None) -> None:
        presenter, timeline, arrival = self._open, self._timeline, self._on_arrival
        self._on_arrival = _Arrival()
        if arrival.drops_story:
            timeline.skip()
        # At any pace, what phones play during a pause or an aside is not told until that is over.
        if not self._context.instant or self.paused or timeline.asides:
            if arrival.recap:
                timeline.tell(beat for beat in presenter.story.recap() if beat.kind != "lesson")
            if outcome:
                timeline.tell(presenter.beats(outcome, timeline.screen))
                timeline.tell(presenter.story.ending() if presenter.table.over else ())
        for notice in arrival.notice, *(outcome.notices if outcome else ()):
            self._announce(notice)

    def _announce(self, notice: FairPlayNotice | None) -> None:
        if notice and not self._context.instant:
            self._timeline.tell([announcing(notice, NOTICE_SECONDS * self._context.speed)])

    @property
    def _is_over(self) -> bool:
        return self.presenter is not None and self.presenter.table.over

    @property
    def _open(self) -> Presenter[Any]:
        assert self.presenter, "no game is open"
        return self.presenter

    def _start(self, start: effects.Start) -> Reply:
        context = self._context
        people = [player for player in start.players if player not in start.bots]
        faces = faces_for(people, context.usual_faces(people) | dict(start.faces))
        names = {player: context.settings.names.get(face, "") for player, face in faces.items()}
        options = {ON_PHONES: [], **start.options, "faces": faces, "names": names}
        try:
            self._session.start(start.game, start.rules, start.players, start.bots, options)
        except BadInputError as error:
            return self._refusal(words.DECK_DOES_NOT_FIT, error)
        self._forget_game()
        context.line_up = context.line_up.between_games()
        self._expect_update()
        if faces.items() <= context.settings.last_faces.items():
            return None
        elsewhere = {
            p: f for p, f in context.settings.last_faces.items() if f not in faces.values()
        }
        return effects.Set({"last_faces": elsewhere | faces})

    def _continue(self, request: effects.Continue) -> Reply:
        try:
            if replace_missing_bots(self._session, request.key):
                return self._stand_in_notice(then=request)
            self._session.resume(request.key)
        except BadInputError as error:
            self._session.saved_games.set_aside(request.key)
            return self._refusal(words.CANNOT_OPEN, error)
        self._forget_game()
        return self._expect_update(_Arrival(recap=request.with_recap))

    def _rematch(self, with_newcomers: bool) -> Reply:
        last = self._context.history.results[0]
        bots = with_built_in_bots(self._session, last.bots)
        try:
            again = rematch(self._context, last, bots, with_newcomers)
        except BadInputError as error:
            return self._refusal(words.CANNOT_OPEN, error)
        return again if bots == last.bots else self._stand_in_notice(then=again)

    def _expect_update(
        self, on_arrival: _Arrival | None = None, meanwhile: Beat[Any] | None = None
    ) -> Reply:
        if self.presenter:
            self.presenter.hint = self.presenter.advice = None
        self._asked_at, self._on_arrival = self._timeline.now, on_arrival or _Arrival()
        if meanwhile and not self._context.instant:
            return self._open.animate(meanwhile, self._timeline.screen)
        return None

    def _forget_game(self) -> None:
        self.presenter = self._asked_at = None
        self.paused = False
        self._timeline.story.clear()
        self._context.backdrop, self._context.people = light_monkey, {}

    def _stand_in_notice(self, then: Reply) -> Notice:
        return Notice(self._context, "robot-25", words.STAND_IN, then)

    def _refusal(self, why: Phrase, error: BadInputError) -> Notice:
        log.warning("cannot open the game: %s", error)
        return Notice(self._context, "monkey-dizzy", why, effects.Home())


def _light(timeline: Timeline, presenter: Presenter[Any], leds: LedCanvas) -> None:
    """The table is already at the end of the story, and showing it would give that away."""
    if timeline.story:
        leds.stays_as_it_was = True
    else:
        presenter.light(leds)
