"""The first boot after the installer, with nothing changed."""

import re

import pytest

from tests.vm.box import STARTED
from tests.vm.twin import Twin

_BUSCTL = "busctl call org.freedesktop.login1 /org/freedesktop/login1"


@pytest.fixture(scope="module", autouse=True)
def as_the_installer_left_it(installed):
    installed.restore_disk()
    installed.config = ""


def test_the_dry_run_changed_nothing(installation):
    assert "would run: apt-get" in installation.dry_run_said
    assert installation.dry_run_changed == ""


def test_the_installer_turned_i2c_and_pwm_on_and_asked_for_a_reboot(installation, box):
    assert installation.installer_said.endswith("A reboot is needed, for I2C and PWM: sudo reboot")
    assert "The pins will use gpiod" in installation.installer_said
    assert "i2c_arm_baudrate=400000" in box.run("cat /boot/firmware/config.txt")
    assert "baudrate" not in box.run("cat /boot/firmware/config.txt.before-monkeyspin")


def seconds(box, unit, moment):
    shown = box.run(f"systemctl show --value --property={moment}TimestampMonotonic {unit}")
    return int(shown) / 1e6


def test_the_box_boots_into_the_first_screen(box, report):
    Twin(box).compare()
    assert box.journal() == STARTED
    assert box.service("NRestarts") == "0"
    box.attempt("systemctl is-system-running --wait")
    started, ready = (seconds(box, "monkeyspin", one) for one in ("InactiveExit", "ActiveEnter"))
    booted = seconds(box, "multi-user.target", "ActiveEnter")
    report(
        f"after the kernel's start: the service started at {started:.1f} s, "
        f"drew its first picture at {ready:.1f} s, and the boot ended at {booted:.1f} s"
    )
    report(box.run("systemd-analyze critical-chain monkeyspin.service | grep @"))


def test_it_waits_for_neither_the_network_nor_the_rest_of_the_boot(box):
    awaited = set(box.service("After").split())
    assert not awaited & {"sysinit.target", "basic.target", "network.target"}


def test_it_has_no_privileges_and_no_network(box, report):
    pid = box.service("MainPID")
    assert box.run(f"ps -o user:20= {pid}") == "monkeyspin"
    assert re.search(r"CapEff:\s+0+\n", box.run(f"cat /proc/{pid}/status"))
    assert box.run(f"readlink /proc/{pid}/ns/net") != box.run("readlink /proc/1/ns/net")
    writable = box.run(f"findmnt --task {pid} --list --noheadings -o TARGET -t sysfs -O rw")
    assert writable == "/sys/devices/platform/3f20c000.pwm"
    verdict = box.run("systemd-analyze security --threshold=10 monkeyspin").splitlines()[-1]
    report(f"exposure: {re.search(r'[0-9]+[.][0-9]', verdict)[0]}")


def test_polkit_lets_its_user_switch_off_and_no_more(box):
    def may(user, what):
        call = f"{_BUSCTL} org.freedesktop.login1.Manager Can{what}"
        return box.run(f"setpriv --reuid={user} --regid={user} --init-groups {call}") == 's "yes"'

    assert may("monkeyspin", "PowerOff")
    assert not may("monkeyspin", "Reboot")
    assert not may("pi", "PowerOff")
