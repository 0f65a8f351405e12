"""How a game registers itself: what a menu shows of it, and where the rest of it is."""

from importlib import import_module
from typing import Any, NamedTuple


class Listing(NamedTuple):
    """Each part is named as "module:name" within `package`, and is imported when it is needed."""

    id: str
    title: str
    package: str
    rules: str
    """A subclass of `Game`."""
    bots: str | None = None
    """A function `(level, view, rng, give_way)` that gives a move. Without one, bots are random."""
    presenter: str | None = None
    """A subclass of `Presenter`. Without one, the game gets plain screens."""
    settings: str | None = None
    """A subclass of `GameSettings`, whose fields begin with the name of the package's folder."""
    web: str | None = None
    """A function `(table, player)` that gives what a page draws, as plain JSON values."""
    phones: bool = False
    """Whether a phone may hold a seat."""
    picture: str = "dice"
    """Its sprite in the menus, at most 44 px each way."""
    short_title: str | None = None
    """For the menus, if the title is too long for them."""
    is_companion: bool = False
    """Whether it is played with the real cards. Then it has no bots, and no table in the config."""

    def load(self, part: str) -> Any:
        module, _, name = part.partition(":")
        return getattr(import_module(f"{self.package}.{module}"), name)
