"""What a game's `web` folder builds on, to tell a browser of a move without teaching it a rule.

A scene is all that a page draws at one moment. A story is a first scene and a row of beats, each of
which names an event and says how the scene changes.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

Json = Mapping[str, Any]


class Beat(NamedTuple):
    event: int
    """Its place in the outcome's events, by which a page keeps time with the OLED."""
    kind: str
    """Names its words and its animation."""
    details: Json
    scene: Json
    """As things stand after it."""
    weight: float = 1.0
    """Its share of the time, where the OLED tells several events in one scene."""


def story(outcome_number: int, start: Json, beats: Iterable[Beat]) -> Json:
    told, before = [], start
    for event, kind, details, scene, weight in beats:
        changes = merge_patch(before, scene)
        told.append({"event": event, "kind": kind, "weight": weight, "changes": changes, **details})
        before = scene
    return {"outcome": outcome_number, "start": start, "beats": told}


def merge_patch(before: Json, after: Json) -> Json:
    """The difference as a JSON Merge Patch (RFC 7396), in which null removes a key."""
    patch: dict[str, Any] = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key)
        if value != old:
            nested = isinstance(old, dict) and isinstance(value, dict)
            patch[key] = merge_patch(before[key], value) if nested else value
    return patch
