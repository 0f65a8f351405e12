"""The emulated Zero 2 W, and the pictures that QEMU saw leave its I2C and SPI controllers."""

import re
import subprocess
from pathlib import Path
from random import Random
from typing import NamedTuple

from monkeyspin_hw.config import OledConfig
from monkeyspin_sim.oled_chip import Chip
from tests.arm import guest, roots
from tests.arm.on_zero import CLEAR, GPIO_ADDRESS, SET

_KERNEL_ARGUMENTS = (
    "console=ttyAMA0",
    "initcall_blacklist=bcm2835_pm_driver_init",  # QEMU does not boot with this driver.
    "iomem=relaxed",  # Lets the test see the GPIO's registers while the driver has them.
    *("rootfstype=ramfs", "cma=16M"),  # Room for the initrd in 512 MB.
)
_SPI_FIFO = 0x3F204004
_DATA_FOLLOWS = 0x40


class Boot(NamedTuple):
    seen: dict
    """By tests/arm/on_zero.py."""
    trace: list[str]


def run(work, *arguments):
    trace = work / "trace"
    machine = (
        *("-M", "raspi3ap", "-dtb", _device_tree(work), "-serial", "stdio"),
        *("-device", "ssd0303,bus=i2c-bus.1,address=0x3c"),  # Another chip, but it acknowledges.
        *("-d", "trace:i2c_event,trace:i2c_send,trace:memory_region_ops_write", "-D", trace),
    )
    seen = guest.run(work, machine, _KERNEL_ARGUMENTS, "tests.arm.on_zero", *arguments)
    return Boot(seen, trace.read_text().splitlines())


def first_pictures(transfers):
    """What the simulator's SSD1306 shows each time that it lights up."""
    chip, pictures = Chip("ssd1306", Random(0)), []
    for is_data, payload in transfers:
        was_lit = chip.lit
        (chip.take_data if is_data else chip.take_commands)(payload)
        if chip.lit and not was_lit:
            pictures.append(chip.image(column_offset=0))
    return pictures


def i2c_transfers(trace):
    sent = bytearray()
    for line in trace:
        if line.startswith("i2c_send send(addr:0x3c)"):
            sent.append(int(line.partition("data:")[2], 16))
        elif line.startswith("i2c_event") and sent:
            yield sent[0] & _DATA_FOLLOWS, bytes(sent[1:])
            sent.clear()


def spi_transfers(trace):
    """A byte is a pixel or a command by the level of the data/command pin as it leaves."""
    is_data = False
    for line in trace:
        if write := re.match(r"memory_region_ops_write .* addr (\w+) value (\w+)", line):
            address, value = (int(number, 16) for number in write.groups())
            if address == _SPI_FIFO:
                yield is_data, bytes([value])
            elif address - GPIO_ADDRESS in (SET, CLEAR) and value >> OledConfig().dc_pin & 1:
                is_data = address - GPIO_ADDRESS == SET


def _device_tree(work):
    dtc = [*roots.tool("usr/bin/dtc"), "--quiet"]
    debians = next(roots.kernel().rglob("bcm2837-rpi-zero-2-w.dtb"))
    source = subprocess.check_output([*dtc, "-O", "dts", debians])
    source += Path(__file__).with_name("zero.dtsi").read_bytes()
    subprocess.run(
        [*dtc, "-I", "dts", "-O", "dtb", "-o", work / "zero.dtb"], input=source, check=True
    )
    return work / "zero.dtb"
