"""What a screen can ask for. It returns these as data, and the director carries them out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from monkeyspin.engine.game import AnyGame
    from monkeyspin.table.saved import SavedGame
    from monkeyspin.table.table import BotRequest
    from monkeyspin.ui.knob import Flick
    from monkeyspin.ui.screen import Scene
    from monkeyspin.ui.tunes import Tune


class Effect:
    pass


@dataclass(frozen=True)
class Home(Effect):
    """Leave the game, which stays saved, for the first screen."""


@dataclass(frozen=True)
class ToTable(Effect):
    """Go on with the open game: any scenes that a pause cut short, then its next decision."""

    hint: str | None = None
    """A move for that screen to recommend."""


@dataclass(frozen=True)
class Start(Effect):
    game: AnyGame
    rules: Any
    players: Sequence[str]
    bots: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    first_flick: Flick | None = None
    """The flick that started the game, if it is also to be its first move."""


@dataclass(frozen=True)
class Continue(Effect):
    saved: SavedGame


@dataclass(frozen=True)
class Play(Effect):
    move: str
    by_person: bool = True
    meanwhile: Scene | None = None
    """Shown until the move and its luck are on disk. It cannot know how they turned out."""


@dataclass(frozen=True)
class TakeBack(Effect):
    pass


@dataclass(frozen=True)
class Seat(Effect):
    """Hand a seat to a bot of this level, or with None back to a person."""

    player: str
    level: str | None


@dataclass(frozen=True)
class Ask(Effect):
    """Have a bot think. The answer goes to this screen, or nowhere if it has been left."""

    question: BotRequest


@dataclass(frozen=True)
class Watch(Effect):
    """Show these scenes, at any pace, and then return to the game."""

    scenes: Sequence[Scene]


@dataclass(frozen=True)
class FastForward(Effect):
    """Hurry through the scenes or, the second time, skip them."""


@dataclass(frozen=True)
class Set(Effect):
    changes: Mapping[str, Any]


@dataclass(frozen=True)
class Chirp(Effect):
    tune: Tune


@dataclass(frozen=True)
class SwitchOff(Effect):
    """Say goodbye, and then `Stop`."""


@dataclass(frozen=True)
class Stop(Effect):
    pass
