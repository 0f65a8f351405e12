"""What can be set on the box, and how that combines with the config file.

Whichever was changed last wins. So a choice is stored with the config's value at the time, and
lapses once the config says something else.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from monkeyspin.config import Config
from monkeyspin.engine.registry import GAMES
from monkeyspin.errors import BadInputError

PACE_SPEEDS = {"normal": 1.0, "fast": 2.0, "instant": 2.0}
"""At the instant pace, only what a player asks to see is animated at all."""


@dataclass(frozen=True)
class Wiring:
    """What the config says about those parts that the self-test can also find out."""

    half_step: bool = False
    reverse: bool = False
    flip: bool = False


@dataclass(frozen=True)
class Settings:
    sound: bool
    pace: str
    brightness: int
    language: str
    push_to_spin: bool
    hidden_scores: bool
    teach: bool
    half_step: bool
    reverse: bool
    flip: bool
    cheeky_deck: dict[str, int]
    cheeky_spinner: list[str]
    cheeky_gentle: bool
    cheeky_short: bool
    lessons_seen: list[str]


class Preferences:
    def __init__(self, config: Config, wiring: Wiring, stored: Mapping[str, Any]) -> None:
        self.configured = _from_config(config, wiring)
        self.current = self.configured
        self.stored = {key: entry for key, entry in stored.items() if not self._lapsed(key, entry)}
        """As the store keeps it. Keys that this version does not know are passed on."""
        self.some_have_lapsed = len(self.stored) < len(stored)
        for key, entry in self.stored.items():
            if self._is_usable(key, entry):
                self.current = replace(self.current, **{key: entry["value"]})

    def change(self, changes: Mapping[str, Any]) -> None:
        self.current = replace(self.current, **changes)
        self.stored = self.stored | {
            key: {"value": value, "config": getattr(self.configured, key)}
            for key, value in changes.items()
        }

    def _knows(self, key: str, entry: object) -> bool:
        return key in vars(self.configured) and isinstance(entry, dict)

    def _lapsed(self, key: str, entry: Any) -> bool:
        return self._knows(key, entry) and entry.get("config") != getattr(self.configured, key)

    def _is_usable(self, key: str, entry: Any) -> bool:
        if not self._knows(key, entry):
            return False
        value = entry.get("value")
        return type(value) is type(getattr(self.configured, key)) and _is_sound(key, value)


def _is_sound(key: str, value: Any) -> bool:
    if key in ("cheeky_deck", "cheeky_spinner"):
        try:
            GAMES["cheeky-monkeys"].read_rules({key.removeprefix("cheeky_"): value})
        except BadInputError:
            return False
    if key == "pace":
        return value in PACE_SPEEDS
    return key != "brightness" or 1 <= value <= 100


def _from_config(config: Config, wiring: Wiring) -> Settings:
    play, cheeky = config.play, GAMES["cheeky-monkeys"]
    rules = cheeky.write_rules(config.rules[cheeky.id])
    return Settings(
        sound=play.sound,
        pace=play.pace,
        brightness=play.brightness,
        language=play.language,
        push_to_spin=play.push_to_spin,
        hidden_scores=play.hidden_scores,
        teach=play.teach,
        half_step=wiring.half_step,
        reverse=wiring.reverse,
        flip=wiring.flip,
        cheeky_deck=rules["deck"],
        cheeky_spinner=rules["spinner"],
        cheeky_gentle=False,
        cheeky_short=False,
        lessons_seen=[],
    )
