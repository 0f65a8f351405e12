"""The long form: `python -m tests.torture`.

The two halves share nothing, and may run at once: `--inputs 0` in one process and `--kills 0` in
another. Every line begins with the name of its half, so their output can be mixed.
"""

import argparse
import logging
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.torture import TortureError, kills, mashing

SECONDS_BETWEEN_REPORTS = 60


def run(name, torture, amount, seed):
    """Whether it passed."""

    def say(*lines):
        print("".join(f"{name}: {line}\n" for line in lines), end="", flush=True)

    def progress(figures):
        nonlocal reported
        if time.monotonic() > reported + SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            say(f"... {figures[name]:,}")

    say(f"{amount:,} to do, with seed {seed}")
    began = reported = time.monotonic()
    used = _processor_seconds()
    try:
        with TemporaryDirectory(prefix="monkeyspin-torture-") as directory:
            figures = torture(Path(directory), amount, seed, progress=progress)
    except TortureError as error:
        say(f"FAILED. {error}")
        return False
    seconds, used = time.monotonic() - began, _processor_seconds() - used
    say(
        *(f"{figure} = {value}" for figure, value in figures.items()),
        f"passed in {seconds:.0f} s, with {used:.0f} s of processor time",
    )
    return True


def _processor_seconds():
    """With that of the daemons that were killed."""
    return sum(os.times()[:4])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.torture")
    parser.add_argument("--kills", type=int, default=1000, help="0 leaves them out")
    parser.add_argument("--inputs", type=int, default=1_000_000, help="0 leaves them out")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    logging.getLogger().addHandler(logging.NullHandler())  # The faults are our own doing.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each daemon would compile all its source.
    halves = ("kills", kills.torture, args.kills), ("inputs", mashing.torture, args.inputs)
    passed = [run(*half, args.seed) for half in halves if half[2] > 0]
    sys.exit(not all(passed))


main()
