"""Running the installer again: for a good version, for a broken one, and to uninstall."""

import random

import pytest

from tests.vm.box import CLONE, CONFIG, DATABASE, SAVES, STARTED
from tests.vm.image import REPOSITORY
from tests.vm.twin import continue_the_game, start_a_game

_RELEASE_0_1_0 = "ec1844c"
_SOURCE = f"{CLONE}/firmware_host/monkeyspin"


@pytest.fixture(scope="module")
def leave_the_box_installed(installed):
    yield
    installed.restore_disk()


@pytest.fixture
def moves(box, leave_the_box_installed):
    """Those of a game that is under way."""
    box.start_afresh()
    twin = start_a_game(box)
    twin.play(3, random.Random(1))
    return twin.moves


def receive_version(box, version):
    box.receive_clone()
    box.run(f'sed -i \'/^__version__/s/".*"/"{version}"/\' {_SOURCE}/__init__.py')


def test_an_upgrade_keeps_the_config_and_the_game(box, moves):
    boot_config = box.read("/boot/firmware/config.txt")
    receive_version(box, "98.0")
    status, said = box.install()
    assert status == 0, said
    assert said.endswith("No reboot is needed.")
    assert box.run("monkeyspin --version", "pi") == "monkeyspin 98.0"
    (release,) = box.run("ls -d /opt/monkeyspin/release-*").split()
    assert release in box.run(f"cat /proc/{box.service('MainPID')}/cmdline")
    assert box.read(CONFIG).decode() == box.config
    assert box.read("/boot/firmware/config.txt") == boot_config
    assert continue_the_game(box).moves == moves


def test_a_version_that_wrecks_the_saves_and_dies_is_taken_back(box, moves):
    version = box.run("monkeyspin --version")
    receive_version(box, "99.0")
    wrecker = f"open('{DATABASE}', 'w')\nraise SystemExit('this version is broken')\n"
    box.write(f"{_SOURCE}/cli/run.py", wrecker.encode())
    status, said = box.install()
    assert status == 1, said
    assert "this version is broken" in said
    assert said.endswith("the old version is still installed")
    assert box.run("monkeyspin --version") == version
    assert continue_the_game(box).moves == moves


def test_uninstalling_keeps_the_saves_and_frees_the_pins(box, moves):
    database, pid = box.read(DATABASE), box.service("MainPID")
    status, said = box.install("--uninstall")
    assert status == 0, said
    assert box.service("LoadState") == "not-found"
    assert box.attempt(f"test -e /proc/{pid}")[0] != 0
    assert not box.panel.image().getbbox()
    left = box.run("find /etc /opt /usr/local -name '*monkeyspin*'").split()
    assert set(left) == {"/etc/monkeyspin", "/etc/systemd/system/monkeyspin.service.d"}
    assert box.read(DATABASE) == database


def test_0_1_0_is_upgraded_and_gets_the_kernel_s_pwm_at_the_next_boot(bare_box):
    box = bare_box
    box.receive_release(_RELEASE_0_1_0)
    status, said = box.install()
    assert status == 0, said
    box.run("systemctl stop monkeyspin; rm /run/monkeyspin-needs-reboot")
    box.config = box.read(CONFIG).decode()
    box.write(DATABASE, (REPOSITORY / "tests/releases/0.1.0/monkeyspin.db").read_bytes())
    box.run(f"chown -R monkeyspin: {SAVES}; systemctl start monkeyspin")
    assert box.run("monkeyspin --version") == "monkeyspin 0.1.0"
    scores = [game["scores"] for game in box.history()]

    box.receive_clone()
    status, said = box.install()
    assert status == 0, said
    assert said.endswith("A reboot is needed, for PWM: sudo reboot")
    box.wait_for_line("the buzzer uses lgpio")
    assert "kernel's PWM on: sudo reboot" in box.run("monkeyspin doctor", "pi")

    box.shut_down()
    box.boot()
    assert box.journal() == STARTED
    assert [game["scores"] for game in box.history()] == scores != []
    assert box.read(CONFIG).decode() == box.config
