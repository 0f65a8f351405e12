"""From sRGB colours to LED levels: gamma, brightness and the current limit.

On USB power a full picture has only a dozen or so levels a channel, so a gamma table followed by
scaling would round dim colours to black or to each other. Instead, each colour of the picture is
given a shade of its own, and the brightest set of shades that fits the limit is used.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

Rgb = tuple[int, int, int]

_BLACK = (0, 0, 0)
_FULL = 255
_MILLIAMPS_AT_FULL = 20
_LINEAR = [(value / _FULL) ** 2.2 for value in range(_FULL + 1)]

# A channel with this share of a colour's strongest one sets its hue, and is never rounded to off.
_HUE_SHARE = 0.4


@dataclass(frozen=True)
class _Care:
    """What is spent on dim colours before bright ones get the rest of the current."""

    floor: int  # the least level of a colour's strongest channel
    nudges: int  # how many levels a colour may rise to differ from a dimmer one


# Best first. A floor of two leaves room for orange between red and yellow.
_CARES = (_Care(floor=2, nudges=16), _Care(floor=1, nudges=4), _Care(floor=1, nudges=0))


def led_levels(pixels: Sequence[Rgb], brightness: int, max_milliamps: int) -> bytes:
    """Three levels for each pixel, at up to `brightness` percent and never over the limit."""
    budget = max_milliamps * _FULL // _MILLIAMPS_AT_FULL
    counts = Counter(pixels)
    del counts[_BLACK]
    shades = _best_shades(frozenset(counts.items()), _FULL * brightness // 100, budget)
    if _cost(shades, counts) > budget:
        return _thinned([shades.get(pixel, _BLACK) for pixel in pixels], budget)
    levels = {_BLACK: bytes(_BLACK)} | {colour: bytes(shade) for colour, shade in shades.items()}
    return b"".join(map(levels.__getitem__, pixels))


@lru_cache(maxsize=32)  # Moving something about seldom changes how much there is of each colour.
def _best_shades(counted: frozenset[tuple[Rgb, int]], peak: int, budget: int) -> dict[Rgb, Rgb]:
    counts = dict(counted)
    for care in _CARES:
        shades = _brightest_shades(counts, peak, budget, care)
        if _cost(shades, counts) <= budget:
            break
    return shades


def _brightest_shades(
    counts: Mapping[Rgb, int], peak: int, budget: int, care: _Care
) -> dict[Rgb, Rgb]:
    """The shades at the highest peak that fits the budget, or at the lowest if none does."""
    colours = sorted(counts, key=lambda colour: (max(colour), sum(colour), colour))

    def cost_at(peak: int) -> int:
        return _cost(_shades(colours, peak, care), counts)

    if cost_at(peak) > budget:
        peak = bisect_right(range(1, peak), budget, key=cost_at)
    return _shades(colours, peak, care)


def _shades(dimmest_first: Sequence[Rgb], peak: int, care: _Care) -> dict[Rgb, Rgb]:
    shades: dict[Rgb, Rgb] = {}
    taken: set[Rgb] = set()
    for colour in dimmest_first:
        ideal = max(care.floor, round(peak * _LINEAR[max(colour)]))
        for level in range(ideal, min(ideal + care.nudges, _FULL) + 1):
            shade = _shade(colour, level)
            if shade not in taken:
                break
        shades[colour] = shade
        taken.add(shade)
    return shades


@lru_cache(maxsize=2048)
def _shade(colour: Rgb, level: int) -> Rgb:
    """The hue of `colour`, with its strongest channel at `level`."""
    strongest = max(colour)
    scale = level / _LINEAR[strongest]
    red, green, blue = (
        max(round(scale * _LINEAR[value]), 1 if value >= _HUE_SHARE * strongest else 0)
        for value in colour
    )
    return red, green, blue


def _cost(shades: Mapping[Rgb, Rgb], counts: Mapping[Rgb, int]) -> int:
    return sum(sum(shades[colour]) * count for colour, count in counts.items())


def _thinned(leds: Sequence[Rgb], budget: int) -> bytes:
    """Switch LEDs off, evenly along the chain, when even the lowest level is over the limit."""
    levels = bytearray()
    spent = 0
    for number, led in enumerate(leds, start=1):
        affordable = spent + sum(led) <= budget * number // len(leds)
        levels.extend(led if affordable else _BLACK)
        spent += sum(led) if affordable else 0
    return bytes(levels)
