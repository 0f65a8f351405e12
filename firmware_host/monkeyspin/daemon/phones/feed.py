"""What one browser is sent. It is made from plain views, so any thread may do the work."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from monkeyspin.table.messages import encode
from monkeyspin.table.people import FACES, LONGEST_NAME, Person
from monkeyspin.table.room_view import RoomView
from monkeyspin.table.view import TableView

Json = Mapping[str, object]


class News(NamedTuple):
    """Something that could give a player an edge, so that every page shows it."""

    number: int
    what: Literal["to_box", "to_phone", "undo"]
    player: str


class Common(NamedTuple):
    """What every browser is told."""

    room: RoomView
    only_watching: bool
    """Whether the game is a recorded one, in which nobody can take a seat."""
    language: str
    hide_scores: bool
    names: Mapping[str, str]
    """That the box knows, by face."""
    games_opened: int
    news: News | None


class Viewer(NamedTuple):
    person: Person | None
    table: TableView[Any] | None
    """As this browser's own client has it."""


class Snapshot(NamedTuple):
    code: str
    common: Common
    viewers: Mapping[int, Viewer]
    """By connection, for those that have said hello."""
    cue: Json


class Feed:
    def __init__(self, connection: int) -> None:
        self._connection = connection
        self._source: tuple[Common, Viewer] | None = None
        self._state: Json | None = None
        self._cue: Json | None = None

    def next_message(self, snapshot: Snapshot) -> str | None:
        """None if the browser knows it all, so that not even a message's coming tells a secret."""
        if (viewer := snapshot.viewers.get(self._connection)) is None:
            return None
        old_state, old_cue = self._state, self._cue
        if (snapshot.common, viewer) != self._source:
            self._source = snapshot.common, viewer
            self._state = _state(*self._source)
        self._cue = snapshot.cue
        if self._state and self._state != old_state:
            return encode("state", **self._state, cue=self._cue)
        return encode("cue", cue=self._cue) if self._cue != old_cue else None


def _state(common: Common, viewer: Viewer) -> Json:
    room, (person, table) = common.room, viewer
    player, seat = next(iter(table.seats.items() if table else ()), (None, None))
    taken = {guest.person.face for guest in room.guests if guest.person != person}
    return {
        "language": common.language,
        "name_limit": LONGEST_NAME,
        "only_watching": common.only_watching,
        "join": room.invitation and room.invitation._asdict(),
        "faces": [
            {"face": face, "name": common.names.get(face, ""), "taken": face in taken}
            for face in FACES
        ],
        "guests": [{**_person(guest.person), "here": guest.here} for guest in room.guests],
        "me": person
        and {
            **_person(person),
            "player": player,
            "turn": seat and seat.turn,
            "moves": list(seat.moves) if seat else [],
        },
        "notice": common.news and common.news._asdict(),
        "game": table and _game(common, table, player),
    }


def _game(common: Common, table: TableView[Any], player: str | None) -> Json:
    listing = table.game.listing
    return {
        "id": listing.id,
        "number": common.games_opened,
        "phones": listing.phones,
        "seats": [_seat(common.room, table, one) for one in table.players],
        "to_move": table.to_move,
        "over": table.over,
        "winners": table.winners,
        "hide_scores": common.hide_scores and not table.over,
        "move_count": table.move_count,
        "view": listing.load(listing.web)(table, player) if listing.web else None,
    }


def _seat(room: RoomView, table: TableView[Any], player: str) -> Json:
    is_bot = player in table.bots
    guest = None if is_bot else room.guest_in(player)
    return {
        "player": player,
        **_person(table.people.get(player)),
        "held_by": "bot" if is_bot else "phone" if guest else "box",
        "here": guest.here if guest else True,
        "score": table.scores[player],
    }


def _person(person: Person | None) -> Json:
    return {"face": person and person.face, "name": (person and person.name) or ""}
