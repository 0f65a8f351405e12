"""What a sample of games says about all games, with 95% confidence."""

from collections.abc import Sequence
from math import hypot, inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96
_STUDENTS_T = {1: 12.706, 2: 4.303}
"""By degrees of freedom."""


class Estimate(NamedTuple):
    """The interval is infinite if the sample is too small to have one."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        interval = f" ({self.low:{spec}} to {self.high:{spec}})" if self.high < inf else ""
        return f"{self.value:{spec}}{interval}"

    @property
    def may_be_zero(self) -> bool:
        return self.low <= 0 <= self.high


def share(wins: float, games: int) -> Estimate:
    """A share of wins, with Wilson's interval, which holds for few games and near 0% or 100%."""
    seen = wins / games
    doubt = _Z**2 / games
    centre = (seen + doubt / 2) / (1 + doubt)
    reach = sqrt(doubt * max(seen * (1 - seen), 0) + doubt**2 / 4) / (1 + doubt)
    return Estimate(seen, max(centre - reach, 0.0), min(centre + reach, 1.0))


def mean(values: Sequence[float]) -> Estimate:
    """With Student's interval."""
    seen, count = fmean(values), len(values)
    reach = _students_t(count - 1) * stdev(values) / sqrt(count) if count > 1 else inf
    return Estimate(seen, seen - reach, seen + reach)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """The first less the second, with the two intervals combined by Newcombe's method."""
    seen = first.value - second.value
    return Estimate(
        seen,
        seen - hypot(first.value - first.low, second.high - second.value),
        seen + hypot(first.high - first.value, second.value - second.low),
    )


def _students_t(freedom: int) -> float:
    """Beyond the table, the Cornish-Fisher series is right to two decimals."""
    if freedom in _STUDENTS_T:
        return _STUDENTS_T[freedom]
    return _Z + 2.372 / freedom + 2.822 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4
