"""A handheld box that plays Cheeky Monkeys and Spin Monkeys.

The names in `__all__` are the public interface. Every module below this one is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = ["BadInputError", "choose", "find_game", "play_match", "read_record", "replay"]

# Each name is imported on first use, so that the daemon starts without those it does not need.
_HOMES = {
    "BadInputError": "monkeyspin.errors",
    "choose": "monkeyspin.engine.bots",
    "find_game": "monkeyspin.engine.registry",
    "play_match": "monkeyspin.engine.match",
    "read_record": "monkeyspin.engine.record",
    "replay": "monkeyspin.engine.record",
}

if TYPE_CHECKING:
    from monkeyspin.engine.bots import choose
    from monkeyspin.engine.match import play_match
    from monkeyspin.engine.record import read_record, replay
    from monkeyspin.engine.registry import find_game
    from monkeyspin.errors import BadInputError
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
