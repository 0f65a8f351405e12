"""The Pi's PWM hardware, through the kernel's sysfs. Its tones cost the processor nothing."""

import os
import struct
import time
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path

CHANNELS = {12: 0, 13: 1}
"""The pins that have the same channel on every model."""

DEVICES = ("2020c000.pwm", "3f20c000.pwm", "fe20c000.pwm", "1f00098000.pwm")
"""The header's PWM on a Pi 1 or Zero, a Pi 2, 3 or Zero 2, a Pi 4 and a Pi 5."""

ROOT = Path("/")

_BOOT_SECONDS = 5.0  # How long the driver and udev may lag behind a service that starts early.
_ANY_PERIOD = 1_000_000


def overlay_line(pin: int) -> str:
    """For config.txt."""
    return f"dtoverlay=pwm,pin={pin},func=4"


def routed_pins(root: Path) -> set[int]:
    """The pins that an overlay has given to PWM.

    The device tree knows this from power-on, whereas the driver may not have been loaded yet.
    """
    tree = root / "sys/firmware/devicetree/base"
    try:
        gpio = (tree / "__symbols__/gpio").read_text().strip("/\0")
        cells = (tree / gpio / "pwm_pins/brcm,pins").read_bytes()
    except OSError:
        return set()
    return {pin for (pin,) in struct.iter_unpack(">I", cells)} & CHANNELS.keys()


def find_chip(root: Path) -> Path | None:
    """By its device, since the number of a pwmchip differs from one kernel to the next."""
    devices = root / "sys/bus/platform/devices"
    return next((chip for name in DEVICES for chip in (devices / name).glob("pwm/pwmchip*")), None)


class KernelTone:
    """Opens its channel at first use, so that waiting for it delays only the buzzer's thread."""

    def __init__(self, pin: int) -> None:
        self._channel = CHANNELS[pin]
        self._files: dict[str, FileIO] = {}
        self._patient_until = time.monotonic() + _BOOT_SECONDS

    def start(self, hertz: float, seconds: float) -> None:
        period = round(1e9 / hertz)
        self._write(period=period, duty_cycle=period // 2, enable=1)

    def stop(self) -> None:
        # With no duty cycle left, the kernel accepts the next period however short it is.
        self._write(duty_cycle=0, enable=0)

    def close(self) -> None:
        if self._files:
            with suppress(OSError):
                self.stop()
        while self._files:
            self._files.popitem()[1].close()

    def _write(self, **values: int) -> None:
        while not self._files:
            try:
                self._files = self._open()
            except OSError:
                if time.monotonic() >= self._patient_until:
                    raise
                time.sleep(0.1)
        for name, value in values.items():
            os.write(self._files[name].fileno(), b"%d\n" % value)

    def _open(self) -> dict[str, FileIO]:
        if (chip := find_chip(ROOT)) is None:
            raise OSError("its pin is set up for PWM, but the kernel has no driver for that")
        channel = chip / f"pwm{self._channel}"
        if not channel.exists():
            (chip / "export").write_text(str(self._channel))
        if int((channel / "period").read_text()) == 0:  # The kernel would refuse all else.
            (channel / "period").write_text(str(_ANY_PERIOD))
        with ExitStack() as undo:
            names = ("period", "duty_cycle", "enable")
            files = {name: undo.enter_context(FileIO(channel / name, "w")) for name in names}
            undo.pop_all()
        return files
