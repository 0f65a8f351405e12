"""The supply and the battery's gauge."""

import re

from monkeyspin.doctor import machine
from monkeyspin_hw.config import BatteryConfig
from monkeyspin_sim.battery import BatteryModel


def test_a_weak_power_bank(pi, examine):
    pi.put("sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
    pi.put("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"1\n")
    examine(0, "voltage is too low")


def test_a_zero_cannot_tell_that_its_voltage_is_high_enough(pi, examine):
    pi.put("proc/device-tree/model", b"Raspberry Pi Zero 2 W Rev 1.0\0")
    pi.put("sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
    pi.put("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"0\n")
    assert re.search("power +cannot tell", examine(0))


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
