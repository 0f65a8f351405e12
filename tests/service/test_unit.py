"""The unit and the files that go with it, as far as they can be judged without booting."""

import re
import subprocess
import sys

import pytest

from monkeyspin.app import paths
from monkeyspin_hw import pwm
from tests.service.tools import REPOSITORY, SYSTEMD, needs

UNIT = SYSTEMD / "monkeyspin.service"


def setting(name):
    return " ".join(re.findall(rf"^{name}=(.*)$", UNIT.read_text(), re.MULTILINE))


def verify(tmp_path, text):
    copy = tmp_path / UNIT.name
    copy.write_text(text.replace(setting("ExecStart").split()[0], sys.executable))
    # Without --recursive-errors, a misspelt key is only a warning.
    command = ["systemd-analyze", "verify", "--recursive-errors=no", "--man=no", copy]
    return subprocess.run(command, capture_output=True, text=True)


@needs("systemd-analyze")
def test_systemd_accepts_the_unit_and_would_refuse_a_misspelt_one(tmp_path):
    verdict = verify(tmp_path, UNIT.read_text())
    assert verdict.returncode == 0, verdict.stderr
    assert verify(tmp_path, UNIT.read_text().replace("ProtectHome", "ProtectHom")).returncode != 0


@needs("systemd-analyze")
def test_exposure_is_at_most_one():
    command = ["systemd-analyze", "security", "--offline=true", "--threshold=10", UNIT]
    verdict = subprocess.run(command, capture_output=True, text=True)
    assert verdict.returncode == 0, verdict.stdout + verdict.stderr


@pytest.mark.parametrize("name", ["PrivateDevices", "ProcSubset", "DynamicUser"])
def test_no_hardening_hides_the_hardware_or_the_saves(name):
    assert not setting(name)


def test_every_allowed_kind_of_device_has_its_driver_loaded_first():
    drivers = {"i2c": "i2c_dev", "spi": "spidev", "ttyACM": "cdc_acm", "ttyUSB": "usbserial"}
    drivers["alsa"] = "snd"
    for kind in set(re.findall(r"char-(\w+)", setting("DeviceAllow"))) - {"gpiochip"}:
        assert f"modprobe@{drivers[kind]}.service" in setting("Wants").split()
        assert f"modprobe@{drivers[kind]}.service" in setting("After").split()


def test_the_unit_and_udev_open_the_pwm_of_every_model():
    assert setting("ReadWritePaths").split() == [
        f"-/sys/bus/platform/devices/{name}" for name in pwm.DEVICES
    ]
    assert (
        f'KERNELS=="{"|".join(pwm.DEVICES)}"' in (SYSTEMD / "90-monkeyspin-pwm.rules").read_text()
    )


def test_the_installer_makes_every_user_and_group_that_the_unit_names():
    made = re.findall(r"^[ug] (\S+)", (SYSTEMD / "sysusers.conf").read_text(), re.MULTILINE)
    assert {setting("User"), *setting("SupplementaryGroups").split()} == set(made)


def test_the_commands_look_where_the_service_saves():
    assert setting("User") == paths.SERVICE_USER
    assert f"/var/lib/{setting('StateDirectory')}" == paths.SERVICE_STATE_DIR.as_posix()


def test_polkit_allows_switching_off_and_nothing_else():
    quoted = re.findall(r'"([^"]+)"', (SYSTEMD / "50-monkeyspin.rules").read_text())
    assert quoted == [
        setting("User"),
        "org.freedesktop.login1.power-off",
        "org.freedesktop.login1.power-off-multiple-sessions",
    ]


@needs("shellcheck")
def test_the_shell_scripts_pass_shellcheck():
    scripts = [*SYSTEMD.glob("*.sh"), *REPOSITORY.glob("tests/vm/**/*.sh")]
    command = ["shellcheck", "--external-sources", "--check-sourced", *scripts]
    verdict = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert verdict.returncode == 0, verdict.stdout
