"""The doctor, on a pretend Pi that each test breaks in one way. tests/vm gives it a real kernel."""

import argparse
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

if sys.platform != "linux":
    pytest.skip("the doctor examines only Linux", allow_module_level=True)

from monkeyspin.app import paths
from monkeyspin.cli import doctor
from monkeyspin.doctor import machine, pins
from monkeyspin.store.database import DATABASE_NAME
from monkeyspin_hw import gpio
from monkeyspin_hw.config import BatteryConfig
from monkeyspin_hw.errors import HardwareError
from monkeyspin_sim.battery import BatteryModel
from tests.store import saves

SPEED = "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
CONTROL_PINS = (17, 27, 22, 5, 6, 13, 26, 16, 12)


class Pi(machine.Machine):
    """A healthy box with the service running."""

    def __init__(self, root):
        self.root = root
        self.config, self.saves = root / "config.toml", root / "saves"
        self.groups = {"gpiochip0": "gpio", "gpiochip4": "gpio", "i2c-1": "i2c", "null": "dialout"}
        self.member_of, self.joined = {"gpio", "i2c", "spi", "dialout"}, set()
        self.holders = dict.fromkeys(CONTROL_PINS, "lg")
        self.on_the_bus, self.written_to = {0x3C}, set()
        self.units = {}
        self.service = {
            "LoadState": "loaded",
            "ActiveState": "active",
            "SubState": "running",
            "UnitFileState": "enabled",
            "MainPID": "300",
            "NRestarts": "0",
            "SupplementaryGroups": "gpio i2c spi dialout",
            "DeviceAllow": "char-i2c rw char-null rw",
        }
        for file in ("dev/gpiochip0", "dev/gpiochip4", "dev/i2c-1", "config.toml"):
            self.put(file)
        self.put("proc/cpuinfo", b"Hardware\t: BCM2835\nRevision\t: 902120\n")
        self.put(SPEED, (400_000).to_bytes(4))

    def put(self, path, data=b""):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(data)

    def unit(self, name):
        return self.units.get(name)

    def stop_the_service(self):
        self.service.update(ActiveState="inactive", MainPID="0")

    def group_of(self, device):
        return self.groups.get(device.name)

    def may_use(self, device):
        return self.group_of(device) in self.member_of

    def has_joined(self, group):
        return group in self.joined

    def chip(self, device):
        if not self.may_use(device):
            raise PermissionError(device)
        if device.name == "gpiochip4":
            return machine.Chip("pinctrl-rp1", self.holders)
        return machine.Chip("gpio-brcmstb", {5: "somebody else's line 5"})

    def answers(self, bus, address, *, is_oled):
        if is_oled:
            self.written_to.add(address)
        return address in self.on_the_bus


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path)
    monkeypatch.setattr(machine, "Machine", lambda: pi)
    monkeypatch.setattr(pins, "pin_factory", lambda: SimpleNamespace(close=lambda: None))
    monkeypatch.setattr(paths, "SERVICE_CONFIG", pi.config)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    return pi


@pytest.fixture
def examine(pi, capsys):
    """Run the doctor, and expect this exit status and one complaint, with its cure, per pattern."""

    def examine(status, *patterns):
        exit_status = doctor.run(argparse.Namespace(config=pi.config, state_dir=pi.saves))
        report = capsys.readouterr().out
        complaints = re.findall(r"^(?:FAIL|warn).*\n +-> .+", report, re.MULTILINE)
        assert (exit_status, len(complaints)) == (status, len(patterns)), report
        for pattern, complaint in zip(patterns, complaints, strict=True):
            assert re.search(pattern, complaint, re.DOTALL), report
        return report

    return examine


def test_a_healthy_box_passes_every_check_and_is_left_as_it_was(pi, examine):
    before = set(pi.root.rglob("*"))
    subjects = re.findall(r"^ok +(.{12})", examine(0), re.MULTILINE)
    assert [subject.strip() for subject in subjects] == [
        "config", "groups", "pin factory", "GPIO chip", "pins", "I2C bus", "OLED", "LED board",
        "saves", "service",
    ]  # fmt: skip
    assert set(pi.root.rglob("*")) == before


def test_a_bad_config_exits_with_2_and_the_rest_is_still_checked(pi, examine):
    pi.config.write_text("[pins]\nred = 6")
    pi.on_the_bus.clear()
    examine(2, r"config\.toml.*twice", "nothing answers")


def test_a_config_that_the_service_does_not_read_is_pointed_out(pi, examine):
    pi.config = pi.root / "mine.toml"
    pi.put("mine.toml")
    examine(0, r"service does not read it.*--config .*config\.toml")


def test_a_missing_group_is_reported_once(pi, examine):
    pi.member_of -= {"gpio", "i2c"}
    pi.joined = {"i2c"}
    examine(
        1, r"gpiochip0.*adduser \$USER gpio", "i2c-1.*after you logged in", *["not checked"] * 2
    )


def test_a_device_that_the_service_may_not_open(pi, examine):
    pi.groups["i2c-1"] = "screens"
    pi.member_of.add("screens")
    examine(1, "service may not open.*SupplementaryGroups=screens")


def test_a_pin_factory_that_does_not_load(examine, monkeypatch):
    def refuse():
        raise HardwareError("lgpio is not installed", "install it")

    monkeypatch.setattr(pins, "pin_factory", refuse)
    examine(1, "lgpio is not installed\n +-> install it")


def test_mock_pins_are_not_taken_for_real_ones(examine, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    assert "GPIO chip" not in examine(0, "mock, not lgpio")


def test_no_header(pi, examine):
    pi.device("gpiochip4").unlink()
    examine(1, "GPIO chip.*monkeyspin sim")


def test_a_pin_that_a_driver_holds(pi, examine):
    pi.holders |= {17: "onewire@0", 4: "not one of ours"}
    examine(1, r"GPIO 17 \(spinner_a\) is held by onewire@0")


def test_pins_that_are_held_while_no_daemon_runs(pi, examine):
    pi.stop_the_service()
    examine(1, "another program holds GPIO 5, 6, 12", "stopped.*systemctl start")


def test_a_daemon_run_by_hand_may_hold_the_pins(pi, examine):
    pi.service = None
    pi.put("saves/daemon.lock")
    inode = (pi.saves / "daemon.lock").stat().st_ino
    pi.put("proc/locks", f"1: FLOCK  ADVISORY  WRITE 77 b3:02:{inode} 0 EOF\n".encode())
    examine(0, r"not installed.*install\.sh")


def test_i2c_is_off(pi, examine):
    pi.device("i2c-1").unlink()
    examine(1, "do_i2c 0")
    pi.put("run/monkeyspin-needs-reboot")
    examine(1, "sudo reboot")


def test_spi_is_off(pi, examine):
    pi.config.write_text('[oled]\ninterface = "spi"')
    pi.put("run/monkeyspin-needs-reboot", b"I2C\n")
    examine(1, "do_spi 0")
    pi.put("run/monkeyspin-needs-reboot", b"I2C and SPI\n")
    examine(1, "sudo reboot")


def test_a_slow_bus_only_warns(pi, examine):
    pi.put(SPEED, (100_000).to_bytes(4))
    examine(0, "100 kHz.*i2c_arm_baudrate=400000")


def test_an_oled_at_the_other_address_is_found_without_writing_to_it(pi, examine):
    pi.on_the_bus = {0x3D}
    examine(1, "set address = 0x3D")
    assert pi.written_to == {0x3C}


def test_an_oled_on_spi_needs_spi_and_two_more_pins(pi, examine):
    pi.config.write_text('[oled]\ninterface = "spi"')
    pi.holders[24] = "backlight"
    examine(1, r"GPIO 24 \(dc_pin\)", r"spidev0\.0.*do_spi 0")


def test_an_unplugged_board_is_no_failure_and_other_ports_are_offered(pi, examine):
    pi.put("dev/serial/by-id/usb-Pico")
    assert "usb-Pico" in examine(0)
    pi.config.write_text(f'[board]\nport = "{pi.root}/dev/serial/by-id/usb-Pica"')
    examine(0, "plays without it.*usb-Pico")


def test_the_boards_port_is_a_device_that_the_service_may_open(pi, examine):
    pi.config.write_text('[board]\nport = "/dev/null"')
    examine(0)
    pi.service["DeviceAllow"] = "char-ttyACM rw"
    examine(1, "DeviceAllow=/dev/null")
    pi.put("null")
    pi.config.write_text(f'[board]\nport = "{pi.root}/null"')
    examine(1, "not a serial port")


def test_sound_saves_pass_and_are_left_as_they_were(pi, examine):
    saves.fill(pi.saves, saves.finished())
    before = saves.contents(pi.saves)
    examine(0)
    assert saves.contents(pi.saves) == before


@pytest.mark.parametrize("page", ["first", "last"])
def test_damage_anywhere_in_the_saves(pi, examine, page):
    database = saves.fill(pi.saves, saves.finished())
    offset = 0 if page == "first" else database.stat().st_size - saves.PAGE
    saves.overwrite(database, offset, bytes(saves.PAGE))
    examine(1, "is damaged.*-> to recover.*saves/recover")


def test_saves_from_a_newer_version(pi, examine):
    saves.fill(pi.saves, saves.finished())
    saves.sql(pi.saves, "PRAGMA user_version = 99")
    examine(1, "newer version.*-> update")


def test_saves_that_cannot_be_read(examine, monkeypatch):
    real_open = Path.open

    def refuse_the_database(path, *arguments, **options):
        if path.name == DATABASE_NAME:
            raise PermissionError(path)
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", refuse_the_database)
    examine(1, "no permission to read the games.*their owner")


def test_a_file_in_place_of_the_state_directory(pi, examine):
    pi.put("saves")
    examine(1, "not a directory")


def test_a_full_or_read_only_disk(examine, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    examine(1, "0 MB free.*Make room")
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=os.ST_RDONLY))
    examine(1, "read-only")


def test_a_weak_power_bank(pi, examine):
    pi.put("sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
    pi.put("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"1\n")
    examine(0, "voltage is too low")


@pytest.mark.parametrize(
    ("properties", "status", "pattern"),
    [
        ({"ActiveState": "activating", "SubState": "auto-restart"}, 1, "auto-restart.*journalctl"),
        ({"NRestarts": "3"}, 0, "failure: 3.*journalctl"),
        ({"UnitFileState": "disabled"}, 0, "systemctl enable"),
        ({"LoadState": "masked"}, 1, "systemctl unmask"),
    ],
)
def test_the_service(pi, examine, properties, status, pattern):
    pi.service |= properties
    examine(status, pattern)


@pytest.mark.parametrize("platform", ["darwin", "linux"])
def test_a_laptop_is_sent_to_the_simulator_and_its_files_are_still_checked(
    pi, examine, monkeypatch, platform
):
    monkeypatch.setattr(sys, "platform", platform)
    pi.put("proc/cpuinfo", b"model name\t: Intel(R) Core(TM)\n")
    pi.device("i2c-1").unlink()
    pi.service = None
    examine(1, "not a Raspberry Pi.*monkeyspin sim")
    pi.config.write_text("[pins]\nred = 6")
    pi.put("saves")
    examine(2, "twice", "not a Raspberry Pi", "not a directory")


def test_a_pi_may_tell_its_revision_only_in_the_device_tree(pi, examine):
    pi.put("proc/cpuinfo")
    pi.put("proc/device-tree/system/linux,revision", bytes.fromhex("00902120"))
    examine(0)


def test_a_bad_config_still_says_where_the_oled_is(pi, examine):
    pi.config.write_text("oled.address = 0x3D\nplay.pase = 'fast'")
    pi.on_the_bus = {0x3D}
    examine(2, "no key 'pase'")


def test_an_unwritable_temporary_directory_gets_a_whole_cure(pi, examine, monkeypatch):
    monkeypatch.setattr(pins, "pin_factory", gpio.pin_factory)
    monkeypatch.setattr(tempfile, "tempdir", str(pi.root / "absent"))
    examine(1, "nowhere to make its FIFO.*\n +-> point TMPDIR at a writable directory$")


def test_a_zero_cannot_tell_that_its_voltage_is_high_enough(pi, examine):
    pi.put("proc/device-tree/model", b"Raspberry Pi Zero 2 W Rev 1.0\0")
    pi.put("sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
    pi.put("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"0\n")
    assert re.search("power +cannot tell", examine(0))


def test_a_bus_that_follows_the_core_clock_is_pointed_out(pi, examine):
    assert "core_freq_min" in examine(0)
    pi.put("proc/device-tree/compatible", b"raspberrypi,5-model-b\0brcm,bcm2712\0")
    assert "core_freq_min" not in examine(0)


def test_the_battery_s_gauge_is_read_and_never_a_failure(pi, examine, monkeypatch):
    battery = BatteryModel(BatteryConfig("pisugar3"), lambda: 0)
    monkeypatch.setattr(machine, "open_smbus", lambda bus: battery)
    pi.on_the_bus.add(0x57)
    pi.config.write_text('battery.gauge = "pisugar3"')
    assert re.search("battery +100%", examine(0))
    battery.percent = 12
    examine(0, "12%.*Charge it")
    battery.answering = False
    examine(0, "no reading from the pisugar3 .* 0x57.*Switch the battery on")
    pi.config.write_text('battery.gauge = "ina219"')
    examine(0, 'at 0x43.*set gauge = "pisugar3"')
    pi.config.write_text('battery.gauge = "ina219"\nbattery.gauge_bus = 3')
    examine(0, "there is no .*i2c-3")
    pi.put("dev/i2c-3")
    examine(1, "may not open .*i2c-3", "not checked")


def test_the_service_for_phones_is_checked_if_it_is_installed(pi, examine):
    assert "phones" not in examine(0).replace(str(pi.root), "")
    web = pi.units["monkeyspin-web.service"] = pi.service | {"ExecStart": "--listen 0.0.0.0:8080 ;"}
    pi.service["ExecStart"] = "monkeyspin run"
    examine(1, "does not listen.*install.sh --phones")
    pi.service["ExecStart"] += " --phones"
    pi.network_address = lambda: None
    examine(0, "no network")
    pi.network_address = lambda: "192.168.1.5"
    assert "served on 192.168.1.5, port 8080" in examine(0)
    web.update(ActiveState="activating", SubState="auto-restart")
    examine(1, "not ready: auto-restart.*journalctl")
    web.update(ActiveState="inactive", UnitFileState="disabled")
    examine(1, "stopped.*start monkeyspin-web", "power-on.*enable monkeyspin-web")
