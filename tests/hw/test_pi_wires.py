"""The Pi's own wires: gpiozero's lgpio back end on a fake lgpio, and luma on a fake ioctl."""

import math
import shutil
import sys
import threading
import time
from collections import defaultdict
from pathlib import Path

import pytest
from gpiozero import Device
from gpiozero.pins import local

from monkeyspin_hw import gpio
from monkeyspin_hw.config import HardwareConfig, OledConfig, PinConfig
from monkeyspin_hw.errors import HardwareError
from monkeyspin_hw.parts import open_parts
from monkeyspin_hw.wires import open_serial, pi_wires
from tests.hw.rig import picture

PI_5_REVISION = 0xC04170
INPUTS_ONLY = HardwareConfig(pins=PinConfig(buzzer=None))
NO_SUCH_BUS = OledConfig(bus=255)


@pytest.fixture(autouse=True)
def _no_real_pins(monkeypatch, tmp_path):
    shutil.copy(Path(__file__).with_name("fake_lgpio.py"), tmp_path / "lgpio.py")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setattr(gpio, "_DEVICES", tmp_path)
    monkeypatch.setattr(local.LocalPiFactory, "pins", {})
    monkeypatch.setattr(local.LocalPiFactory, "_reservations", defaultdict(list))
    yield
    for name in "lgpio", "gpiozero.pins.lgpio":
        sys.modules.pop(name, None)


@pytest.fixture
def lgpio(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(local, "get_pi_revision", lambda: PI_5_REVISION)
    import lgpio

    lgpio.labels[0] = "pinctrl-rp1"
    return lgpio


def refusal():
    with pytest.raises(HardwareError) as caught:
        open_parts(INPUTS_ONLY, pi_wires(time.monotonic))
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("label", gpio.HEADER_LABELS)
@pytest.mark.parametrize("chip", [0, 4, 15])
def test_the_header_is_found_by_its_label(lgpio, chip, label):
    lgpio.labels.update({0: "gpio-brcmstb@107d508500", 4: "raspberrypi-exp-gpio", chip: label})
    wires = pi_wires(time.monotonic)
    assert [wires.pins.chip] == lgpio.open_chips == [chip]


def test_kernel_edge_times_reach_our_clock_and_a_dead_thread_is_noticed(lgpio):
    wires = pi_wires(lambda: 100.0)
    wires.pins.ticks = lambda: 7.0
    controls = open_parts(INPUTS_ONLY, wires).controls
    controls.start(lambda: None)
    lgpio.callbacks[5](0, 5, 0, 6_750_000_000)
    lgpio.callbacks[5](0, 5, 1, 6_875_000_000)
    assert controls.read(100) == [("red", 1, 99.75)]
    assert controls.alive()
    lgpio._notify_thread = threading.Thread()
    assert not controls.alive()
    controls.close()
    assert lgpio.callbacks == {}


def test_a_busy_pin_says_to_stop_the_service(lgpio):
    lgpio.busy.add(22)
    message = refusal()
    assert "GPIO 22 (push) is busy" in message
    assert "systemctl stop monkeyspin" in message


def test_without_lgpio_it_points_to_the_simulator(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    assert "lgpio is not installed" in refusal()
    assert "`monkeyspin sim`" in refusal()


def test_a_header_on_a_machine_that_is_no_pi(lgpio, monkeypatch):
    def unknown():
        raise local.PinUnknownPi

    monkeypatch.setattr(local, "get_pi_revision", unknown)
    assert "not a Raspberry Pi" in refusal()
    assert lgpio.open_chips == []


def test_a_chip_that_we_may_not_open_names_the_group(monkeypatch, tmp_path):
    (tmp_path / "gpiochip0").touch()
    monkeypatch.setattr("os.access", lambda *_: False)
    assert "join the group gpio" in refusal()


def test_the_working_directory_is_neither_written_nor_left(monkeypatch, tmp_path):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    assert "no Raspberry Pi header was found" in refusal()
    assert "lgpio" in sys.modules
    assert Path.cwd() == here
    assert list(here.iterdir()) == []


def test_with_nowhere_writable_it_says_exactly_that(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert "point TMPDIR at a writable directory" in refusal()


def test_a_named_back_end_that_fails_is_not_replaced(lgpio, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "nonesuch")
    assert "GPIOZERO_PIN_FACTORY=nonesuch did not load" in refusal()


@pytest.fixture
def mock_wires(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    return pi_wires(time.monotonic)


def test_mock_pins_and_no_bus_are_enough_to_start(mock_wires):
    parts = open_parts(HardwareConfig(oled=NO_SUCH_BUS), mock_wires)
    parts.controls.start(lambda: None)
    Device.pin_factory.pin(16).drive_low()
    assert [event[:2] for event in parts.controls.read(math.inf)] == [("back", 1)]
    with pytest.raises(OSError, match="no OLED on I2C bus 255"):
        parts.oled.show((picture(), 1, False), 0)


def test_spi_without_spidev_says_what_to_install(mock_wires, monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    parts = open_parts(HardwareConfig(oled=OledConfig(interface="spi")), mock_wires)
    with pytest.raises(OSError, match="needs spidev: pip install"):
        parts.oled.show((picture(), 1, False), 0)


def test_pixels_reach_the_kernel_as_plain_i2c_messages(mock_wires, monkeypatch, tmp_path):
    smbus = pytest.importorskip("smbus2.smbus2", exc_type=ImportError)
    messages = []

    def ioctl(descriptor, request, argument):
        if request == smbus.I2C_RDWR:
            messages.append((argument.msgs[0].addr, bytes(argument.msgs[0])))

    (node := tmp_path / "i2c").touch()
    open_bus = smbus.SMBus.open
    monkeypatch.setattr(smbus.SMBus, "open", lambda bus, number: open_bus(bus, str(node)))
    monkeypatch.setattr(smbus, "ioctl", ioctl)
    oled = open_parts(HardwareConfig(), mock_wires).oled
    oled.show((picture(), 1, False), 0)
    messages.clear()
    oled.show((picture(*[(x, 0) for x in range(40)]), 1, False), 0)
    oled.close()
    assert messages == [(0x3C, b"\x40" + b"\x01" * 40)]


def test_a_missing_serial_port_is_an_os_error(tmp_path):
    with pytest.raises(OSError, match="could not open port"):
        open_serial(str(tmp_path / "ttyACM0"), 115_200)
