"""The lamps inside the pads."""

import contextlib
from collections.abc import Mapping

from gpiozero import Factory

from monkeyspin_hw.config import PinConfig
from monkeyspin_hw.gpio import claim_outputs


def lamp_pins(pins: PinConfig) -> dict[str, int]:
    """The pin of each pad's lamp, for the pads that have one."""
    numbers = {
        "red": pins.red_lamp,
        "blue": pins.blue_lamp,
        "yellow": pins.yellow_lamp,
        "green": pins.green_lamp,
    }
    return {pad: number for pad, number in numbers.items() if number is not None}


class Lamps:
    def __init__(self, numbers: Mapping[str, int], pins: Factory) -> None:
        keys = {f"{pad}_lamp": number for pad, number in numbers.items()}
        self._outputs = dict(zip(numbers, claim_outputs(keys, pins).values(), strict=True))

    def show(self, value: frozenset[str], now: float) -> float | None:
        """Light the pads that are named, and no others."""
        for pad, output in self._outputs.items():
            output.value = pad in value
        return None

    def close(self) -> None:
        for output in self._outputs.values():
            with contextlib.suppress(Exception):
                output.off()
                output.close()
