"""How the box plays. The wiring is in the same file, but only the commands know about that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from monkeyspin.engine.registry import GAMES

_LOCALE_DIR = Path(__file__).parent.parent / "ui" / "locale"
_A_DAY = 24 * 60 * 60


def languages() -> tuple[str, ...]:
    """English, and each language that has a folder of translations."""
    folders = {path.name for path in _LOCALE_DIR.glob("[a-z]*") if path.is_dir()}
    return ("en", *sorted(folders - {"en"}))


@dataclass(frozen=True)
class PlayConfig:
    """The table `[play]`. A field's metadata gives its `choices` or its inclusive `range`."""

    pace: str = field(default="normal", metadata={"choices": ("normal", "fast", "instant")})
    sound: bool = True
    brightness: int = field(default=80, metadata={"range": (1, 100)})
    """Of the OLED, in percent."""
    push_to_spin: bool = False
    hidden_scores: bool = False
    language: str = field(default="en", metadata={"choices": languages()})
    teach: bool = True
    dim_after: int = field(default=60, metadata={"range": (1, _A_DAY)})
    """Seconds since the last touch."""
    sleep_after: int = field(default=300, metadata={"range": (1, _A_DAY)})
    """Seconds since the last touch."""


def _default_rules() -> Mapping[str, Any]:
    return {game.id: game.read_rules({}) for game in GAMES.values()}


@dataclass(frozen=True)
class Config:
    play: PlayConfig = PlayConfig()
    rules: Mapping[str, Any] = field(default_factory=_default_rules)
    """Each game's own Rules, by the game's id."""
