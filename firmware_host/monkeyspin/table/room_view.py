"""Who has joined by phone, and how others can, as plain data that holds no secret."""

from typing import Literal, NamedTuple

from monkeyspin.table.people import Person

WITH_PHONES = "with_phones"
"""The option of a game that was set up for the guests. They get their seats even while away."""


def url_of(host: str, port: int, code: str) -> str:
    return f"http://{host}:{port}/{code}"


class Invitation(NamedTuple):
    url: str
    qr: tuple[str, ...]
    """Rows of modules, in which "1" is dark."""


class GuestView(NamedTuple):
    person: Person
    here: bool
    """Whether their phone is connected."""
    player: str | None
    """Their seat in the open game."""


class Handover(NamedTuple):
    """A seat has moved between the box and a phone, which shows its hand to somebody new."""

    number: int
    what: Literal["to_box", "to_phone"]
    player: str
    person: Person
    at: float


class RoomView(NamedTuple):
    served: bool = False
    """Whether the web process is running."""
    invitation: Invitation | None = None
    """None while there is no network."""
    guests: tuple[GuestView, ...] = ()
    handover: Handover | None = None
    """The latest."""
    tables: int = 0
    """How many table screens are connected."""

    def guest_in(self, player: str) -> GuestView | None:
        return next((guest for guest in self.guests if guest.player == player), None)
