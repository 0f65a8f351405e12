"""A handheld box that plays family games.

The names in `__all__` are the public interface. Every module below this one is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from monkeyspin.errors import BadInputError

__version__ = "0.2.0"

__all__ = ["BadInputError", "choose", "find_game", "play_match", "read_record", "replay"]

if TYPE_CHECKING:
    from monkeyspin.engine.public import choose, find_game, play_match, read_record, replay
else:

    def __getattr__(name: str) -> object:
        """The functions are imported on first use, so that the daemon starts without them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("monkeyspin.engine.public"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
