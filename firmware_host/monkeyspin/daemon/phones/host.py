"""Phones as the loop sees them: requests come in, and a snapshot of plain views goes out."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from monkeyspin.daemon.phones.feed import Common, News, Snapshot, Viewer
from monkeyspin.daemon.phones.saved_room import SavedRoom
from monkeyspin.shell.actions import Action
from monkeyspin.shell.cue import cue_of
from monkeyspin.shell.director import Director
from monkeyspin.table.messages import Hello, Join, Leave, Move, Request, Visit, encode
from monkeyspin.table.people import Person
from monkeyspin.table.room import RefusedError, Room, digest_of
from monkeyspin.table.room_view import Invitation, RoomView
from monkeyspin.table.view import FairPlayNotice
from monkeyspin.ui import effects, tunes

REQUESTS_AT_ONCE = 8
"""Then the knob and the picture get their turn."""


class Served(NamedTuple):
    running: bool
    invitation: Invitation | None


Arrival = Served | tuple[int, Visit | Request | None]
"""News of the web process, or a connection's number and its message. None: it has closed."""


class Link(Protocol):
    """The way to the browsers. No method of it may wait for one."""

    arrivals: deque[Arrival]

    def start(self, first: Snapshot, wake: Callable[[], None]) -> None: ...

    def publish(self, snapshot: Snapshot, replies: list[tuple[int, str]]) -> None: ...

    def alive(self) -> bool: ...

    def close(self) -> None: ...


@dataclass
class _Browser:
    role: str | None = None
    """None until it has said hello."""
    secret: str | None = None
    digest: str = ""

    def set_secret(self, secret: str | None) -> None:
        self.secret, self.digest = secret, digest_of(secret) if secret else ""


class PhoneHost:
    """An input source whose requests go to the session, and never to a screen."""

    def __init__(
        self, director: Director, link: Link, rng: Random, only_watching: bool = False
    ) -> None:
        self._only_watching = only_watching
        self._director = director
        self._link = link
        saved = director.context.saved_settings.current(SavedRoom)
        self.room = Room(director.session, saved.phones_code, saved.phones_seats, rng)
        self._onlooker = director.session.join()
        self._browsers: dict[int, _Browser] = {}
        self._served = Served(False, None)
        self._replies: list[tuple[int, str]] = []
        self._news: News | None = None
        self._last_table = self._onlooker.table
        self._published: Snapshot | None = None
        director.session.on_open = self.room.seat_guests
        director.room_effects = self._carry_out
        director.context.room = RoomView()
        self._save()

    def start(self, wake: Callable[[], None]) -> None:
        self._link.start(self._snapshot(), wake)

    def read(self, now: float) -> list[Action]:
        self._take_attendance(now)
        # A game that is still being replayed must not be changed, or it would be saved cut short.
        for _ in range(REQUESTS_AT_ONCE if self._director.session.replayed is None else 0):
            if not self._link.arrivals:
                break
            arrival = self._link.arrivals.popleft()
            if isinstance(arrival, Served):
                self._served = arrival
            else:
                self._answer(*arrival)
            self._take_attendance(now)
        return []

    def deadline(self) -> float | None:
        return self._director.timeline.now if self._link.arrivals else None

    def alive(self) -> bool:
        return self._link.alive()

    def close(self) -> None:
        self._link.close()

    def publish(self) -> bool:
        """Tell the browsers and the screens what has changed. True if the picture may have."""
        director = self._director
        self._save()
        was = director.context.room or RoomView()
        self._gather_news(was)
        for client in self._onlooker, *(guest.client for guest in self.room.guests.values()):
            client.updates.clear()  # A browser is sent whole views, and needs only the latest.
        snapshot = self._snapshot()
        if snapshot != self._published or self._replies:
            self._link.publish(snapshot, self._replies)
            self._published, self._replies = snapshot, []
        director.context.room = room = snapshot.common.room
        if room.handover != was.handover or len(room.guests) > len(was.guests):
            director.input_filter.last_activity = director.timeline.now
            director.carry_out(effects.Chirp(tunes.CONFIRM))
        return room != was

    def _answer(self, number: int, message: Visit | Request | None) -> None:
        browser = self._browsers.get(number)
        try:
            match message:
                case Visit(code) if code == self.room.code:
                    self._browsers[number] = _Browser()
                case None:
                    self._browsers.pop(number, None)
                case Hello(role, secret) if browser and browser.role is None:
                    browser.role = "table" if self._only_watching else role
                    browser.set_secret(secret if browser.role == "phone" else None)
                case Join() | Move() | Leave() if browser and browser.role != "phone":
                    raise RefusedError("not_yours")
                case Join() if browser:
                    browser.set_secret(self.room.join(browser.secret, message))
                    self._replies.append((number, encode("welcome", secret=browser.secret)))
                    self._remember(self.room.guests[browser.digest].person)
                case Move() if browser:
                    self.room.move(browser.digest, message)
                case Leave() if browser:
                    self.room.leave(browser.digest)
        except RefusedError as refusal:
            self._replies.append((number, encode("refused", why=refusal.why)))

    def _remember(self, person: Person) -> None:
        """A name goes with its face into every game, as one that is entered on the box does."""
        names = self._director.context.settings.names
        if person.name and person.name != names.get(person.face):
            self._director.carry_out(effects.Set({"names": names | {person.face: person.name}}))

    def _carry_out(self, effect: effects.RoomEffect) -> None:
        if isinstance(effect, effects.TakeOver):
            self.room.take_over(effect.player)
            # Whoever has the box may be alone with it, so this is said again at the next reveal.
            self._director.session.announce(FairPlayNotice("seat", effect.player))
        else:
            self.room.start_afresh()
            self._browsers.clear()

    def _gather_news(self, was: RoomView) -> None:
        number = self._news.number + 1 if self._news else 1
        before, table = self._last_table, self._onlooker.table
        self._last_table = table
        went_back = (
            before and table and table.key == before.key and table.move_count < before.move_count
        )
        if (handover := self.room.handover) and handover != was.handover:
            self._news = News(number, handover.what, handover.player)
        elif went_back and before and before.undo:
            self._news = News(number, "undo", before.undo.player)

    def _take_attendance(self, now: float) -> None:
        self.room.take_attendance(frozenset(one.digest for one in self._browsers.values()), now)

    def _save(self) -> None:
        room = SavedRoom(self.room.code, dict(self.room.seats))
        if room != self._director.context.saved_settings.current(SavedRoom):
            self._director.carry_out(effects.Set(vars(room)))

    def _snapshot(self) -> Snapshot:
        room, settings = self.room, self._director.context.settings
        tables = sum(browser.role == "table" for browser in self._browsers.values())
        common = Common(
            RoomView(*self._served, room.view_of_guests(), room.handover, tables),
            self._only_watching,
            settings.language,
            settings.hidden_scores,
            settings.names,
            room.games_opened,
            self._news,
        )
        viewers = {
            number: self._viewer(browser)
            for number, browser in self._browsers.items()
            if browser.role is not None
        }
        return Snapshot(room.code, common, viewers, cue_of(self._director))

    def _viewer(self, browser: _Browser) -> Viewer:
        if guest := self.room.guests.get(browser.digest):
            return Viewer(guest.person, guest.client.table)
        return Viewer(None, self._onlooker.table)
