"""What is known of the battery."""

from typing import NamedTuple

LOW_PERCENT = 20
EMPTY_PERCENT = 5
"""The box switches off here, while there is still enough left to save and to shut down."""


class Charge(NamedTuple):
    percent: int
    charging: bool = False
    low: bool = False
    empty: bool = False
