"""Screens picture a knob and a Back button. A box that lacks one shows what it has instead."""

from collections.abc import Collection

_KNOB = ("turn", "flick", "push", "turn-small", "push-small")


def sprite_swaps(controls: Collection[str]) -> dict[str, str]:
    """Each sprite is as large as the one that it replaces."""
    swaps = {} if "knob" in controls else {f"knob-{use}": f"stick-{use}" for use in _KNOB}
    return swaps if "back" in controls else swaps | {"back-small": "hold-small"}
