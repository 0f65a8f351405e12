"""The long form: `python -m tests.torture`."""

import argparse
import logging
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.torture import TortureError, kills, mashing

SECONDS_BETWEEN_REPORTS = 60


def run(name, torture, amount, seed):
    print(f"{amount:,} {name}, seed {seed}", flush=True)
    began = reported = time.monotonic()

    def progress(figures):
        nonlocal reported
        if time.monotonic() > reported + SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            print(f"  ... {figures[name]:,}", flush=True)

    with TemporaryDirectory(prefix="monkeyspin-torture-") as directory:
        figures = torture(Path(directory), amount, seed, progress=progress)
    for figure, value in figures.items():
        print(f"  {figure}: {value}")
    print(f"  passed in {time.monotonic() - began:.0f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.torture")
    parser.add_argument("--kills", type=int, default=1000, help="0 leaves them out")
    parser.add_argument("--inputs", type=int, default=1_000_000, help="0 leaves them out")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    logging.getLogger().addHandler(logging.NullHandler())  # The faults are our own doing.
    try:
        if args.kills > 0:
            run("kills", kills.torture, args.kills, args.seed)
        if args.inputs > 0:
            run("inputs", mashing.torture, args.inputs, args.seed)
    except TortureError as error:
        sys.exit(f"FAILED. {error}")


main()
