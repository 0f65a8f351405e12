"""Checks of the OLED's bus and the LED board's port."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from monkeyspin.doctor.findings import Finding, fail, ok, warn
from monkeyspin.doctor.machine import Machine
from monkeyspin_hw.config import BoardConfig, OledConfig

_OLED_ADDRESSES = (0x3C, 0x3D)
_SMOOTH_HERTZ = 400_000


def oled_device(machine: Machine, oled: OledConfig) -> Path:
    if oled.interface == "spi":
        return machine.device(f"spidev{oled.spi_bus}.{oled.spi_device}")
    return machine.device(f"i2c-{oled.bus}")


def check_oled(machine: Machine, oled: OledConfig) -> Iterator[Finding]:
    device, subject = oled_device(machine, oled), f"{oled.interface.upper()} bus"
    if not machine.exists(device):
        yield fail(subject, *missing_bus(machine, device, oled.interface))
    elif oled.interface == "i2c":
        yield _check_speed(machine, device)
        yield _check_address(machine, device, oled.address)
    elif find_spec("spidev") is None:
        yield fail(subject, "Python's spidev is not installed", "sudo apt install python3-spidev")
    else:
        yield ok(subject, f"{device}; SPI cannot tell whether an OLED is on it")


def missing_bus(machine: Machine, device: Path, interface: str) -> tuple[str, str]:
    """The problem and its cure."""
    cure = f"Run the installer again, or 'sudo raspi-config nonint do_{interface} 0', and reboot."
    if machine.awaits_reboot(interface.upper()):
        cure = "The installer has turned it on: sudo reboot"
    return f"there is no {device}", cure


def _check_speed(machine: Machine, bus: Path) -> Finding:
    setting = machine.read(f"sys/bus/i2c/devices/{bus.name}/of_node/clock-frequency")
    if setting is None:
        return ok("I2C bus", f"{bus}, at a speed that the kernel does not tell")
    hertz = int.from_bytes(setting, "big")
    text = f"{bus} at {hertz // 1000} kHz"
    if hertz >= _SMOOTH_HERTZ:
        if b"bcm2712" not in (machine.read("proc/device-tree/compatible") or b""):
            # Before the Pi 5, the bus's clock is divided from the core's, which drops when idle.
            text += ", but slower while the Pi idles unless core_freq_min is set"
        return ok("I2C bus", text)
    line = f"dtparam=i2c_arm_baudrate={_SMOOTH_HERTZ}"
    cure = f"Put {line} under [all] in /boot/firmware/config.txt, and reboot."
    return warn("I2C bus", f"{text}, so the screen will lag", cure)


def _check_address(machine: Machine, bus: Path, address: int) -> Finding:
    if not machine.may_use(bus):
        return warn("OLED", "not checked", "Mend the groups first.")
    if machine.answers(bus, address, is_oled=True):
        return ok("OLED", f"answers at 0x{address:02X}")
    text = f"nothing answers at 0x{address:02X}"
    for other in _OLED_ADDRESSES:
        if other != address and machine.answers(bus, other, is_oled=False):
            cure = f"Something does at 0x{other:02X}: set address = 0x{other:02X} under [oled]."
            return fail("OLED", text, cure)
    cure = (
        "Check its wires: VCC to pin 1, SDA to 3, SCL to 5 and GND to 9. If it has a reset pin, "
        "set reset_pin and start the service. Some modules never answer: see docs/build.md."
    )
    return fail("OLED", text, cure)


def check_board(machine: Machine, board: BoardConfig) -> Iterator[Finding]:
    """Only looks at the port, since even opening it resets many boards."""
    present = ", ".join(map(str, sorted(machine.root.glob("dev/serial/by-id/*"))))
    if board.port is None:
        hint = f"; to use one, set port under [board] to one of {present}" if present else ""
        yield ok("LED board", f"none is set up{hint}")
        return

    port = Path(board.port)
    if not machine.exists(port):
        cure = f"Plug it in, or set port to one of {present}" if present else "Plug it in."
        yield warn("LED board", f"there is no {port}, so the box plays without it", cure)
    elif not port.is_char_device():
        cure = "Set port under [board] to one of those in /dev/serial/by-id."
        yield fail("LED board", f"{port} is not a serial port", cure)
    elif machine.service is not None and not _is_allowed(port.resolve(), machine.service):
        cure = f"Add DeviceAllow={port.resolve()} under [Service]: sudo systemctl edit monkeyspin"
        yield fail("LED board", f"the service may open only USB ports, and not {port}", cure)
    else:
        yield ok("LED board", str(port))


def _is_allowed(device: Path, service: dict[str, str]) -> bool:
    kind = "char-" + device.name.rstrip("0123456789")
    return not {kind, str(device)}.isdisjoint(service.get("DeviceAllow", "").split())
