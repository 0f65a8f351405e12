"""What a sample of games says about all games, with 95% confidence."""

from math import sqrt
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def share(wins: float, games: int) -> Estimate:
    """A share of wins, with Wilson's interval, which holds for few games and near 0% or 100%."""
    seen = wins / games
    doubt = _Z**2 / games
    centre = (seen + doubt / 2) / (1 + doubt)
    reach = sqrt(doubt * max(seen * (1 - seen), 0) + doubt**2 / 4) / (1 + doubt)
    return Estimate(seen, max(centre - reach, 0.0), min(centre + reach, 1.0))
