"""A handheld box that plays family games.

The names in `__all__` are the public interface. Every module below this one is private.
"""

from monkeyspin.engine.public import choose, find_game, play_match, read_record, replay
from monkeyspin.errors import BadInputError

__version__ = "0.3.0"

__all__ = ["BadInputError", "choose", "find_game", "play_match", "read_record", "replay"]
