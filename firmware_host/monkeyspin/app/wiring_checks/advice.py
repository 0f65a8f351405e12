"""Advice for numbers that a builder copied from the Pi's header or the back of a module."""

import re
from dataclasses import Field
from typing import Any

from monkeyspin_hw.config import GAUGE_ADDRESSES

_HIGHEST_ADDRESS = 0x77

GPIO_AT = {
    3: 2, 5: 3, 7: 4, 8: 14, 10: 15, 11: 17, 12: 18, 13: 27, 15: 22, 16: 23, 18: 24, 19: 10,
    21: 9, 22: 25, 23: 11, 24: 8, 26: 7, 27: 0, 28: 1, 29: 5, 31: 6, 32: 12, 33: 13, 35: 19,
    36: 16, 37: 26, 38: 20, 40: 21,
}  # fmt: skip
"""The GPIO number at each position of the 40-pin header. The rest are power and ground."""


def advice(field: Field[Any], value: object) -> str | None:
    """For a value that was refused: a better message than what was expected, if there is one."""
    if field.name in ("address", "gauge_address"):
        return _address_advice(value)
    if field.metadata.get("range") == (0, 27) and type(value) is int and 28 <= value <= 40:
        return header_advice(value)
    return None


def header_advice(position: int) -> str:
    there = f"GPIO {GPIO_AT[position]}" if position in GPIO_AT else "ground"
    return f"these are GPIO numbers, from 0 to 27; header pin {position} is {there}"


def _address_advice(value: object) -> str | None:
    """Modules are printed with the address shifted left by the read/write bit: 0x78 for 0x3C."""
    digits = f"{value:x}" if type(value) is int else str(value).strip().lower().removeprefix("0x")
    address = int(digits, 16) if re.fullmatch("[0-9a-f]{2}", digits) else 0
    if address % 2 == 0 and address // 2 <= _HIGHEST_ADDRESS < address:
        return f"0x{address:02X} is the 8-bit form; write 0x{address // 2:02X}"
    if address in (0x3C, 0x3D, *GAUGE_ADDRESSES.values()):
        return f"write 0x{digits.upper()}, without quotes"
    return None
