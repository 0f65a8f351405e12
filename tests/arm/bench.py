"""`python -m tests.arm.bench [MEASURE ...]` counts instructions on an emulated Cortex-A53.

The guest's clock moves one nanosecond for each instruction, and two runs agree within about 0.2%.
`--each` lists every count. QEMU models no caches or pipeline, so any time on a Pi is an estimate.

A frame is a step of the loop that draws a picture, and all that the daemon does until the next: any
move and its save, and sending through luma, smbus2, pyserial and the buzzer's files. Eight people
play four spins or two rounds, in a new process. The kernel's I2C, USB, PWM and SD drivers are left
out, and so is switching threads.

A start lasts from creating the process until the OLED is switched on, with cached bytecode, mock
pins, and a bus that takes no time.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from tests.arm import guest
from tests.arm.counts import LOOP_INSTRUCTIONS
from tests.bench.rows import Row, compared, heading, line, p99

MEASURES = ("wheel", "drive", "startup")
MILLIONS_A_FRAME = 8

# With nothing left to chance or to the host's clock, a run repeats.
_MACHINE = (
    *("-M", "virt", "-cpu", "cortex-a53", "-m", "1G", "-serial", "stdio"),
    *("-icount", "shift=0,sleep=off", "-rtc", "base=2026-01-01,clock=vm", "-seed", "1"),
)
_KERNEL_ARGUMENTS = ("nokaslr", "norandmaps")
_COUNTER_TOLERANCE = 0.01


def rows(counts):
    for scene in ("wheel", "drive"):
        if frames := counts.get(scene):
            name = f"Instructions in a frame of the {scene}"
            yield Row(f"{name}, median of {len(frames)}", _millions(median(frames)))
            row = Row(f"{name}, p99", _millions(p99(frames)))
            yield row.wanting(p99(frames) / 1e6, "≤", MILLIONS_A_FRAME, "{} million")
            yield Row(f"{name}, most", _millions(max(frames)))
    if frames := counts.get("wheel"):
        name = "Instructions in a frame of the wheel, mean, beside stock luma's display()"
        yield compared(name, "{:.2f} million", mean(frames) / 1e6, median(counts["stock"]) / 1e6)
    if starts := counts.get("startup"):
        yield Row("Instructions from start to first picture", f"{median(starts) / 1e6:.0f} million")


def _millions(count):
    return f"{count / 1e6:.2f} million"


def _check_counter(loops):
    report = (
        f"A loop of {LOOP_INSTRUCTIONS:,} instructions counted {min(loops):,} to {max(loops):,}."
    )
    if any(abs(count / LOOP_INSTRUCTIONS - 1) > _COUNTER_TOLERANCE for count in loops):
        sys.exit(f"{report} This guest's clock does not count instructions.")
    print(report, file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.arm.bench")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--each", action="store_true", help="also list every count, in millions")
    args = parser.parse_args()
    wanted = args.measures or MEASURES
    if unknown := set(wanted) - set(MEASURES):
        parser.error(f"no measure {min(unknown)!r}; choose from {', '.join(MEASURES)}")
    start = time.monotonic()
    with TemporaryDirectory() as work:
        counts = guest.run(Path(work), _MACHINE, _KERNEL_ARGUMENTS, "tests.arm.counts", *wanted)
    _check_counter(counts["loop"])
    print(heading(), *map(line, rows(counts)), sep="\n")
    for name in wanted if args.each else ():
        print(f"\n{name}:", *(f"{count / 1e6:.1f}" for count in counts[name]))
    print(f"\nMeasured in {time.monotonic() - start:.0f} s.", file=sys.stderr)


if __name__ == "__main__":
    main()
