"""Runs on the emulated Zero 2 W: works the real commands, and prints what the pins did."""

import json
import mmap
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import gpiod
from gpiod.line import Direction, Edge

BACK_ENDS = ("gpiod", "lgpio")
LAMPS = {"red": 20, "blue": 21}
CONFIG = "[play]\nteach = false\n[pins]\nred_lamp = {red}\nblue_lamp = {blue}\n".format(**LAMPS)
ON_SPI = '[oled]\ninterface = "spi"\n'
GPIO_ADDRESS = 0x3F200000
SET, CLEAR, LEVEL = 0x1C, 0x28, 0x34
"""The offsets of the registers for pins 0 to 31."""

_CHIP = "/dev/gpiochip0"
_SPARE_PIN = 4
_PATIENCE = 120


class Registers:
    """The GPIO block, seen from behind the kernel's driver."""

    def __init__(self):
        memory = os.open("/dev/mem", os.O_RDWR | os.O_SYNC)
        self._words = memoryview(mmap.mmap(memory, mmap.PAGESIZE, offset=GPIO_ADDRESS)).cast("I")

    def drive(self, pins, high):
        """In QEMU this sets the level of an input too."""
        self._words[(SET if high else CLEAR) // 4] = sum(1 << pin for pin in pins)

    def high(self):
        return [pin for pin in range(28) if self._words[LEVEL // 4] >> pin & 1]

    def outputs(self):
        return [pin for pin in range(28) if self._words[pin // 10] >> 3 * (pin % 10) & 7 == 1]


@contextmanager
def daemon(back_end, config, *flags):
    """`monkeyspin run`, when ready. Yields a dict for its log and exit status, and its paths."""
    folder = Path(tempfile.mkdtemp())
    (folder / "config.toml").write_text(config)
    os.environ["GPIOZERO_PIN_FACTORY"] = back_end
    places = ("--config", folder / "config.toml", "--state-dir", folder)
    command = [sys.executable, "-m", "monkeyspin", "run", *places, *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        log = ""
        while "ready to play" not in log:
            line = process.stderr.readline()
            assert line, f"it did not start:\n{log}"
            log += line
        seen = {}
        try:
            yield seen, places
        finally:
            process.send_signal(signal.SIGTERM)
        seen |= {"log": log + process.stderr.read(), "status": process.wait()}


def home_menu(back_end, config):
    with daemon(back_end, config) as (seen, places):
        with gpiod.Chip(_CHIP) as chip:
            lines = [chip.get_line_info(pin) for pin in range(28)]
        seen["watched"] = [(x.offset, x.consumer) for x in lines if x.edge_detection == Edge.BOTH]
        doctor = [sys.executable, "-m", "monkeyspin", "doctor", *places]
        seen["doctor"] = subprocess.run(doctor, stdout=subprocess.PIPE, text=True).stdout
    return seen


def first_turn(back_end, registers):
    with daemon(back_end, CONFIG, "--game", "cheeky-monkeys", "--players", "red,blue") as (seen, _):
        give_up = time.monotonic() + _PATIENCE
        while LAMPS["red"] not in registers.high() and time.monotonic() < give_up:
            time.sleep(0.2)
        seen |= {"high": registers.high(), "outputs": registers.outputs()}
    return seen | {"high afterwards": registers.high()}


def edges(registers):
    """Whether a change of level is read through the driver, and whether it makes an event."""
    watch = {_SPARE_PIN: gpiod.LineSettings(Direction.INPUT, Edge.BOTH)}
    with gpiod.request_lines(_CHIP, watch) as request:
        levels = []
        for high in (True, False):
            registers.drive([_SPARE_PIN], high)
            levels.append(request.get_value(_SPARE_PIN).value)
        return {"levels": levels, "event": request.wait_edge_events(1)}


def main(switches):
    for module in sorted(Path("/modules").iterdir()):
        subprocess.run(["busybox", "insmod", module], check=True)
    registers = Registers()
    registers.drive(switches, high=True)  # QEMU has no pull-ups.
    seen = {"edges": edges(registers)}
    seen["i2c"] = {name: home_menu(name, CONFIG) for name in BACK_ENDS}
    seen["spi"] = {name: home_menu(name, CONFIG + ON_SPI) for name in BACK_ENDS}
    seen["turn"] = {name: first_turn(name, registers) for name in BACK_ENDS}
    return seen


if __name__ == "__main__":
    print(json.dumps(main(list(map(int, sys.argv[1:])))))
