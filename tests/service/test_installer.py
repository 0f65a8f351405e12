import sys

import pytest

from tests.service.scratch_pi import BOOT_CONFIG, ScratchPi
from tests.service.tools import SYSTEMD, needs

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux"),
    needs("bash", "flock", "awk"),
]


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path / "a pi")


@pytest.fixture
def box(pi):
    """A Pi on which version 1 is installed and running."""
    done = pi.install()
    assert done.returncode == 0, done.stdout + done.stderr
    return pi


def test_one_command_installs_everything(box):
    for source, target in {
        "monkeyspin.service": "etc/systemd/system",
        "50-monkeyspin.rules": "etc/polkit-1/rules.d",
        "config.toml": "etc/monkeyspin",
    }.items():
        assert (box.root / target / source).read_text() == (SYSTEMD / source).read_text()
    assert box.read("usr/local/bin/monkeyspin") == box.read("running") == "1"
    calls = box.read("calls")
    assert "install python3-venv" in calls
    assert "systemctl --quiet enable monkeyspin.service" in calls
    assert "usermod --append --groups monkeyspin robin" in calls


@pytest.mark.parametrize("packaged", [True, False])
def test_lgpio_comes_from_apt_if_it_can_and_else_from_pypi(pi, packaged):
    if not packaged:
        pi.fail_at("no-lgpio")
    pi.install()
    assert ("dbus python3-lgpio" in pi.read("calls")) == packaged
    assert ("[pi]" in pi.read("calls")) != packaged


@pytest.mark.parametrize(
    ("before", "added"),
    [
        (BOOT_CONFIG, ["i2c_arm=on", "i2c_arm_baudrate=400000"]),
        ("dtparam=i2c_arm=on\r\n", ["i2c_arm_baudrate=400000"]),
        ("dtparam=i2c_arm\ndtparam=i2c_arm=off\ndtparam=i2c_arm_baudrate=50000", ["i2c_arm=on"]),
        ("[pi5]\ndtparam=i2c_arm=on\n[all]\ndtparam=i2c_arm_baudrate=400000\n", ["i2c_arm=on"]),
    ],
)
def test_i2c_is_turned_on_for_every_model_and_the_original_kept(pi, before, added):
    pi.boot_config.write_bytes(before.encode())
    assert "A reboot is needed" in pi.install().stdout
    assert pi.boot_config.with_suffix(".txt.before-monkeyspin").read_bytes() == before.encode()
    addition = pi.boot_config.read_bytes().decode().removeprefix(before)
    assert addition.startswith("\n[all]\n")
    assert addition.splitlines()[3:] == [f"dtparam={setting}" for setting in added]


def test_a_speed_that_somebody_chose_is_left_alone(pi):
    pi.boot_config.write_text(chosen := "dtparam=i2c_arm=on,i2c_arm_baudrate=1000000\n")
    said = pi.install().stdout
    assert "Keeping your I2C speed of 1000000" in said
    assert "No reboot is needed" in said
    assert pi.boot_config.read_text() == chosen


def test_a_second_run_repeats_nothing_but_the_need_to_reboot(box):
    edited = box.boot_config.read_text()
    assert "A reboot is needed" in box.install().stdout
    assert box.boot_config.read_text() == edited
    assert "apt-get" not in box.read("calls")


@pytest.mark.parametrize("installed", [False, True])
@pytest.mark.parametrize("options", [["--dry-run"], ["--uninstall", "--dry-run"]])
def test_a_dry_run_changes_nothing(pi, installed, options):
    if installed:
        pi.install()
        pi.save_a_game()
    before = pi.files()
    done = pi.install(*options, version="2")
    assert done.returncode == 0, done.stderr
    assert "would run:" in done.stdout
    assert pi.files() == before
    assert "systemctl" not in pi.read("calls")


def test_an_upgrade_keeps_the_config_and_the_saves(box):
    database = box.save_a_game()
    (box.root / "etc/monkeyspin/config.toml").write_text("mine")
    assert box.install(version="2").returncode == 0
    assert box.read("running") == "2"
    assert box.read("etc/monkeyspin/config.toml") == "mine"
    assert database.read_text() == "games"
    assert len(box.releases()) == 1
    assert list(box.root.glob("var/lib/*")) == [database.parent]


@pytest.mark.parametrize("fault", ["old-python", "pip", "config"])
def test_an_upgrade_that_cannot_be_built_never_stops_the_game(box, fault):
    box.fail_at(fault)
    before = box.files()
    assert box.install(version="2").returncode == 1
    assert box.files() == before
    assert "systemctl" not in box.read("calls")


@pytest.mark.parametrize("fault", ["start-2", "crash-2", "hang-up-2"])
def test_an_upgrade_that_does_not_stay_up_is_taken_back(box, fault):
    box.save_a_game()
    (box.releases()[0] / "systemd/monkeyspin.service").write_text("the old unit")
    (box.root / "etc/systemd/system/monkeyspin.service").write_text("the old unit")
    box.fail_at(fault)
    before = box.files()
    done = box.install(version="2")
    assert done.returncode != 0
    assert "the old version is still installed" in done.stderr
    assert box.read("running") == "1"
    assert box.files() == before


def test_taking_an_upgrade_back_also_takes_back_its_changes_to_the_database(box):
    database = box.save_a_game()
    box.fail_at("migrate-2", "start-2")
    box.install(version="2")
    assert database.read_text() == "games"
    assert box.read("var/lib/monkeyspin.failed-upgrade/monkeyspin.db") == "newer"


@pytest.mark.parametrize("fault", ["apt", "pip"])
def test_a_first_install_that_fails_leaves_no_service(pi, fault):
    pi.fail_at(fault)
    assert "was not installed" in pi.install().stderr
    assert not pi.releases()
    assert not (pi.root / "etc").exists()


def test_a_first_install_that_does_not_start_stays_for_the_doctor(pi):
    pi.fail_at("start-1")
    done = pi.install()
    assert (done.returncode, pi.read("usr/local/bin/monkeyspin")) == (1, "1")
    assert "monkeyspin doctor" in done.stderr


def test_uninstalling_keeps_only_the_config_and_the_saves(box):
    box.save_a_game()
    assert box.install("--uninstall").returncode == 0
    assert "disable --now monkeyspin.service" in box.read("calls")
    left = {name for name, data in box.files().items() if data and name[:3] in "etc opt usr var"}
    assert left == {"etc/monkeyspin/config.toml", "var/lib/monkeyspin/monkeyspin.db"}
    assert not (box.root / "usr/local/bin/monkeyspin").is_symlink()
    assert box.install("--uninstall").returncode == 0


@pytest.mark.parametrize("options", [["--force"], ["--root"], ["--root", "absent"], ["--python"]])
def test_bad_options_get_one_line(pi, options):
    done = pi.install("--dry-run", *options)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
