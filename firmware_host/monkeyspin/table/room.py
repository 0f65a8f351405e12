"""The people on phones, the seats that they hold, and the code that lets them in.

A guest is known by the digest of a secret that only their browser keeps. So what is saved here
is of no use to anyone who reads it.
"""

import hashlib
import logging
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from monkeyspin.engine.game import actor_of
from monkeyspin.table.client import Client
from monkeyspin.table.messages import CODE_LENGTH, CODE_LETTERS, Join, Move
from monkeyspin.table.people import FACES, Person, is_valid_name, people_in
from monkeyspin.table.room_view import WITH_PHONES, GuestView, Handover
from monkeyspin.table.saved import Played
from monkeyspin.table.session import Session

log = logging.getLogger(__name__)

FORGOTTEN_AFTER = 600.0
"""Seconds for which a guest with no seat may be away. A phone locks while the others join."""

Seats = Mapping[str, Mapping[str, str]]
"""For each game's key, the digest that holds each player's seat."""


class RefusedError(Exception):
    def __init__(
        self, why: Literal["face_taken", "seat_taken", "bad_name", "stale", "not_yours"]
    ) -> None:
        self.why = why


@dataclass
class Guest:
    person: Person
    client: Client[Any]
    last_here: float


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


class Room:
    def __init__(self, session: Session, code: str, seats: Seats, rng: Random) -> None:
        """`code` and `seats` are as they were saved. `rng` makes the codes and the secrets."""
        self._session = session
        self._rng = rng
        self.code = code or self._random_code()
        self.seats = seats
        """It is replaced, and never changed in place."""
        self.guests: dict[str, Guest] = {}
        self.handover: Handover | None = None
        self.games_opened = 0
        """By which a page tells one game from the next."""
        self._here: frozenset[str] = frozenset()
        self._now = 0.0

    def take_attendance(self, here: frozenset[str], now: float) -> None:
        """`here` has the digests of the browsers that are connected."""
        for digest, guest in list(self.guests.items()):
            if digest in here or digest in self._here:
                guest.last_here = now
            elif now > guest.last_here + FORGOTTEN_AFTER and not self.seat_of(digest):
                self._dismiss(digest)
        self._here, self._now = here, now

    def view_of_guests(self) -> tuple[GuestView, ...]:
        return tuple(
            GuestView(guest.person, digest in self._here, self.seat_of(digest))
            for digest, guest in self.guests.items()
        )

    def seat_of(self, digest: str) -> str | None:
        return next((player for player, one in self._phone_seats.items() if one == digest), None)

    def seat_guests(self, is_new: bool) -> None:
        """For a game that has just been opened, before any client has seen it.

        A saved seat goes back to its holder. In a new game, a guest gets the seat with their face.
        """
        table = self._session.table
        assert table
        self.games_opened += 1
        for player in table.players:
            person, digest = self._people.get(player), self._phone_seats.get(player)
            if digest:
                guest = self._admit(digest, people_in(table.players, (), table.options)[player])
                self._session.give_seat(player, guest.client)
            elif is_new and person:
                digest = self._guest_with(person.face)
                if digest and (digest in self._here or table.options.get(WITH_PHONES)):
                    self._seat(player, digest)

    def join(self, secret: str | None, request: Join) -> str:
        """Gives the guest's secret, which is a new one unless they came with one of ours."""
        if secret is None or not self._knows(digest_of(secret)):
            secret = f"{self._rng.getrandbits(192):048x}"
        digest = digest_of(secret)
        if request.face not in FACES or self._guest_with(request.face) not in (None, digest):
            raise RefusedError("face_taken")
        if not is_valid_name(name := unicodedata.normalize("NFC", " ".join(request.name.split()))):
            raise RefusedError("bad_name")
        held, player = self.seat_of(digest), self._seat_asked_for(digest, request)
        guest = self._admit(digest, Person(request.face, name))
        if player:
            self._seat(player, digest)
        if player and not held:
            self._announce("to_phone", player, guest.person)
        return secret

    def move(self, digest: str, request: Move) -> None:
        guest, player = self.guests.get(digest), actor_of(request.move)
        seat = guest and guest.client.table and guest.client.table.seats.get(player)
        if not (guest and seat):
            raise RefusedError("not_yours")
        if request.turn != seat.turn or request.move not in seat.moves:
            raise RefusedError("stale")
        guest.client.submit(Played(request.move, by_person=True))

    def leave(self, digest: str) -> None:
        if player := self.seat_of(digest):
            self.take_over(player)
        elif digest in self.guests:
            self._dismiss(digest)
        self.seats = {
            key: {player: one for player, one in seats.items() if one != digest}
            for key, seats in self.seats.items()
        }

    def take_over(self, player: str) -> None:
        """Give a phone's seat to the box."""
        if digest := self._phone_seats.get(player):
            self._set_phone_seats(
                {other: one for other, one in self._phone_seats.items() if other != player}
            )
            if digest in self.guests:
                self._announce("to_box", player, self.guests[digest].person)
                self._dismiss(digest)

    def start_afresh(self) -> None:
        """A new code, with nobody in the room and every seat on the box."""
        for digest in list(self.guests):
            self.leave(digest)
        old, self.seats = self.code, {}
        while self.code == old:
            self.code = self._random_code()

    @property
    def _phone_seats(self) -> Mapping[str, str]:
        """The seats that phones hold in the open game."""
        table = self._session.table
        return self.seats.get(table.key, {}) if table else {}

    @property
    def _people(self) -> Mapping[str, Person]:
        """In the seats that a phone could hold."""
        table = self._session.table
        if not (table and table.game.listing.phones):
            return {}
        return people_in(table.players, table.bots, table.options)

    def _seat_asked_for(self, digest: str, request: Join) -> str | None:
        """The one that they hold or name, or else the one that has their face."""
        table = self._session.table
        people = self._people
        with_face = next((one for one in people if people[one].face == request.face), None)
        held, is_over = self.seat_of(digest), not table or table.over
        player = held or request.player or (None if is_over else with_face)
        if request.player not in (None, player):
            raise RefusedError("not_yours")
        if player and not held and (is_over or player not in people or player in self._phone_seats):
            raise RefusedError("seat_taken")
        if player and with_face not in (None, player):
            raise RefusedError("face_taken")
        return player

    def _seat(self, player: str, digest: str) -> None:
        """The seat takes the guest's face and name. A guest with no name takes the face's own."""
        guest = self.guests[digest]
        if self._phone_seats.get(player) != digest:
            self._set_phone_seats({**self._phone_seats, player: digest})
            self._session.give_seat(player, guest.client)
        if (there := self._people.get(player)) and there.face == guest.person.face:
            guest.person = Person(there.face, guest.person.name or there.name)
        if there and there != guest.person:
            self._session.seat_person(player, guest.person)

    def _set_phone_seats(self, phone_seats: Mapping[str, str]) -> None:
        """The seats of games that can no longer be continued are dropped."""
        assert self._session.table
        unfinished = {game.key for game in self._session.saved_games.unfinished}
        kept = {key: seats for key, seats in self.seats.items() if key in unfinished and seats}
        self.seats = kept | {self._session.table.key: phone_seats}

    def _admit(self, digest: str, person: Person) -> Guest:
        """A seat's holder comes before a guest who has picked the same face since."""
        rival = self._guest_with(person.face)
        if rival and rival != digest and not self.seat_of(rival):
            self._dismiss(rival)
        if digest not in self.guests:
            self.guests[digest] = Guest(person, self._session.join(), self._now)
        self.guests[digest].person = person
        return self.guests[digest]

    def _dismiss(self, digest: str) -> None:
        self._session.leave(self.guests.pop(digest).client)

    def _announce(self, what: Literal["to_box", "to_phone"], player: str, person: Person) -> None:
        log.info("%s plays on %s", player, "the box" if what == "to_box" else "a phone")
        number = self.handover.number + 1 if self.handover else 1
        self.handover = Handover(number, what, player, person, self._now)

    def _knows(self, digest: str) -> bool:
        return digest in self.guests or any(digest in one.values() for one in self.seats.values())

    def _guest_with(self, face: str) -> str | None:
        return next((key for key, guest in self.guests.items() if guest.person.face == face), None)

    def _random_code(self) -> str:
        return "".join(self._rng.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
