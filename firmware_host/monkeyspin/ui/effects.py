"""What a screen can ask for. It returns these as data, and the director carries them out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from monkeyspin.engine.value import Value

if TYPE_CHECKING:
    from monkeyspin.engine.game import AnyGame
    from monkeyspin.table.saved import SavedGame
    from monkeyspin.table.table import BotRequest
    from monkeyspin.ui.knob import Flick
    from monkeyspin.ui.screen import Scene
    from monkeyspin.ui.tunes import Tune


class Effect(Value):
    pass


class Home(Effect):
    """Leave the game, which stays saved, for the first screen."""


class ToTable(Effect):
    """Go on with the open game: any scenes that a pause cut short, then its next decision."""

    hint: str | None = None
    """A move for that screen to recommend."""


class Start(Effect):
    game: AnyGame
    rules: Any
    players: Sequence[str]
    bots: Mapping[str, str] = MappingProxyType({})
    options: Mapping[str, Any] = MappingProxyType({})
    first_flick: Flick | None = None
    """The flick that started the game, if it is also to be its first move."""


class Continue(Effect):
    saved: SavedGame


class Play(Effect):
    move: str
    by_person: bool = True
    meanwhile: Scene | None = None
    """Shown until the move and its luck are on disk. It cannot know how they turned out."""


class TakeBack(Effect):
    pass


class Seat(Effect):
    """Hand a seat to a bot of this level, or with None back to a person."""

    player: str
    level: str | None


class Ask(Effect):
    """Have a bot think. The answer goes to this screen, or nowhere if it has been left."""

    question: BotRequest


class Watch(Effect):
    """Show these scenes, at any pace, and then return to the game."""

    scenes: Sequence[Scene]


class FastForward(Effect):
    """Hurry through the scenes or, the second time, skip them."""


class Set(Effect):
    changes: Mapping[str, Any]


class Chirp(Effect):
    tune: Tune


class SwitchOff(Effect):
    """Say goodbye, and then `Stop`."""


class Stop(Effect):
    pass
