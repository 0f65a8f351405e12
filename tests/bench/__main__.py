"""`python -m tests.bench [MEASURE ...]` prints the figures for docs/performance.md. Linux only."""

import argparse
import sys
import time
from importlib import import_module

from tests.bench import rows

MEASURES = (
    "latency",
    "wheel",
    "slowed",
    "syncs",
    "noise",
    "startup",
    "memory",
    "idle",
    "pace",
    "phones",
    "pace_spin",
    "voice",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    wanted = parser.parse_args().measures or MEASURES
    if unknown := set(wanted) - set(MEASURES):
        parser.error(f"no measure {min(unknown)!r}; choose from {', '.join(MEASURES)}")
    start = time.monotonic()
    print(rows.heading())
    for measure in wanted:
        for row in import_module(f"tests.bench.{measure}").rows():
            print(rows.line(row), flush=True)
    print(f"\nMeasured in {time.monotonic() - start:.0f} s.", file=sys.stderr)


if __name__ == "__main__":
    main()
