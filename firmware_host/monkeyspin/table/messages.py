"""What browsers and the web process may say to the daemon, and how much of it.

Each message is one JSON object. The web process checks them to spare the daemon, and the daemon
checks them again because it does not trust the web process. The protocol is private: the pages
come from the same version as the daemon.
"""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

MAX_BROWSERS = 32
MAX_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 20

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without those that are easily mistaken for each other."""
CODE_LENGTH = 4
"""The most that fits a version 2 QR code with any IPv4 address and port 8080."""
CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")

NEW_CODE = '{"type":"new_code"}'
"""The daemon's last line to a browser whose code no longer lets it in."""


class Hello(NamedTuple):
    role: str
    secret: str | None = None


class Join(NamedTuple):
    face: str
    name: str = ""
    player: str | None = None


class Move(NamedTuple):
    move: str
    turn: int


class Leave(NamedTuple):
    pass


class Ping(NamedTuple):
    pass


class Visit(NamedTuple):
    """Opens a connection that carries one browser's messages."""

    code: str


class Serving(NamedTuple):
    """Opens the web process's own connection, and is sent again when its address changes."""

    host: str | None
    """None if there is no network."""
    port: int


Request = Hello | Join | Move | Leave | Ping

FROM_BROWSERS: Mapping[str, type[Request]] = {
    "hello": Hello,
    "join": Join,
    "move": Move,
    "leave": Leave,
    "ping": Ping,
}
FROM_WEB_PROCESS: Mapping[str, type[Visit | Serving]] = {"visit": Visit, "serving": Serving}

_Message = TypeVar("_Message")


class ProtocolError(Exception):
    """No page of ours would have sent this. It never quotes the message, which may be secret."""


def parse(text: str | bytes, kinds: Mapping[str, type[_Message]]) -> _Message:
    try:
        fields = json.loads(text)
        kind = kinds[fields.pop("type")]
        message = kind(**fields)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise ProtocolError("not a message that is expected here") from None
    for name, value in fields.items():
        if isinstance(value, bool) or not isinstance(value, kind.__annotations__[name]):
            raise ProtocolError(f"{name} has the wrong type")
    return message


def encode(kind: str, **fields: Any) -> str:
    """One line of ASCII."""
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))


class RateLimit:
    """A token bucket."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._interval = 1 / per_second
        self._slack = (burst - 1) * self._interval
        self.full_at = float("-inf")

    def wait(self, now: float) -> float:
        """Seconds until there is a token."""
        return max(0.0, self.full_at - self._slack - now)

    def spend(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self._interval

    def allows(self, now: float) -> bool:
        """Spends a token if there is one."""
        if self.wait(now):
            return False
        self.spend(now)
        return True
