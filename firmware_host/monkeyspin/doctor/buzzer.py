"""Checks of what makes the buzzer's tones: the kernel's PWM, or else lgpio."""

from collections.abc import Iterator
from importlib.util import find_spec

from monkeyspin.doctor.findings import Finding, ok, warn
from monkeyspin.doctor.machine import Machine
from monkeyspin_hw import pwm
from monkeyspin_hw.config import HardwareConfig

_INSTALL_AGAIN = "Run the installer again, and reboot."


def check(machine: Machine, hardware: HardwareConfig) -> Iterator[Finding]:
    """The box plays without sound, so nothing here is a failure."""
    routed, buzzer = pwm.routed_pins(machine.root), hardware.pins.buzzer
    for name, pin in hardware.pins_in_use().items():
        if pin in routed and pin != buzzer:
            cure = "Remove the line dtoverlay=pwm from /boot/firmware/config.txt, and reboot."
            yield warn("pins", f"GPIO {pin} ({name}) is also set up for PWM", cure)
    if buzzer is not None:
        yield _check_kernel_pwm(machine) if buzzer in routed else _check_lgpio(machine, buzzer)


def _check_kernel_pwm(machine: Machine) -> Finding:
    if (chip := pwm.find_chip(machine.root)) is None:
        cure = "Look for the cause in: dmesg | grep -i pwm"
        return warn("buzzer", "cannot sound: the kernel has no driver for its PWM", cure)
    if machine.group_of(chip / "export") != "gpio":
        return warn("buzzer", f"cannot sound: the group gpio may not use {chip}", _INSTALL_AGAIN)
    return ok("buzzer", f"the kernel's PWM, {chip.name}")


def _check_lgpio(machine: Machine, pin: int) -> Finding:
    if find_spec("lgpio") is None:
        text = f"cannot sound: GPIO {pin} has no PWM, and lgpio is missing"
        return warn("buzzer", text, _INSTALL_AGAIN)
    text = "lgpio, which wakes the Pi 50 times a second"
    if machine.awaits_reboot("PWM"):
        return warn("buzzer", text, "The installer has turned the kernel's PWM on: sudo reboot")
    return ok("buzzer", f"{text}; the installer can give GPIO 12 or 13 the kernel's PWM")
