"""The rows that a measure reports, and the Markdown table that they make."""

import math
import operator
from typing import NamedTuple

_COMPARISONS = {"≤": operator.le, "≥": operator.ge, "<": operator.lt, "=": operator.eq}


class Row(NamedTuple):
    measure: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    met: str = ""

    def wanting(self, figure, sign, limit, form="{}"):
        """This row with a target for `figure`, which is judged before any rounding."""
        met = _COMPARISONS[sign](figure, limit)
        target = f"{sign} {form.format(limit)}".removeprefix("= ")
        return self._replace(target=target, met="yes" if met else "**no**")


def compared(measure, form, ours, peer, sign=None, limit=None):
    """Two figures in the same `form`. Any target is for their ratio."""
    row = Row(measure, form.format(ours), form.format(peer), f"{ours / peer:.2f}x")
    return row.wanting(ours / peer, sign, limit, "{}x") if sign else row


def p99(figures):
    return sorted(figures)[math.ceil(0.99 * len(figures)) - 1]


def heading():
    return line(name.capitalize() for name in Row._fields) + "\n|---|--:|--:|--:|--:|---|"


def line(cells):
    return f"| {' | '.join(cells)} |"
