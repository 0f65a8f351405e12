"""A card from a laptop, in a guest with no network: its first boot, and its later life."""

import json
import random
import re
import shutil
import subprocess
from unittest.mock import patch

import pytest

from monkeyspin.card import program
from monkeyspin.card.progress import failure_picture
from monkeyspin.card.wifi import wifi_for
from monkeyspin.cli.main import main
from monkeyspin.shell.progress import progress_picture
from monkeyspin.store.reading import list_games
from monkeyspin.ui.upkeep import Outcome
from tests.card import imager
from tests.vm import image
from tests.vm.box import CONFIG, DATABASE, INSTANT, SAVES, STARTED
from tests.vm.card_box import CardBox
from tests.vm.guest import wait_for
from tests.vm.image import SUITE
from tests.vm.twin import Twin, continue_the_game, start_a_game

pytestmark = pytest.mark.usefixtures("alone")

_RELEASE_0_2_0 = "3a7f017"
_SAVE_MINUTES = r"printf '[install]\ncompile = no\n' >>/etc/pip.conf"
_SET_UP = "The box is set up"
_NETWORK, _PASSWORD = "Oma's Café; 2.4", "a secret $(word)"


@pytest.fixture(scope="module")
def instant(tmp_path_factory):
    config = tmp_path_factory.mktemp("config") / "mine.toml"
    config.write_text(INSTANT)
    return config


@pytest.fixture
def pi(tmp_path):
    box = CardBox(image.build_lite(SUITE), tmp_path)
    yield box
    if box.is_on:  # pytest shows it if the test failed.
        print(box.attempt("journalctl --boot --lines=80 --unit='monkeyspin*'")[1])
    box.discard()


@pytest.fixture
def plain_pi(tmp_path):
    """With the packages in apt's cache that a release's installer asks for."""
    box = CardBox(image.build(SUITE), tmp_path)
    yield box
    box.discard()


@pytest.fixture(scope="module")
def first(tmp_path_factory, instant):
    """Switched off in the middle of a game, after a first boot with nothing set up in Imager."""
    box = CardBox(image.build_lite(SUITE), tmp_path_factory.mktemp("first"))
    try:
        box.write_with_imager("nothing")
        box.card("--config", instant)
        box.report = box.do_the_job()
        assert box.report.startswith(_SET_UP), box.report
        box.facts = {
            "journal": box.journal(),
            "jobs": box.run("systemctl list-jobs --no-legend"),
            "ports": box.run("ss --no-header --listening --tcp --udp"),
            "logins": box.run("grep -v -e nologin$ -e false$ -e sync$ /etc/passwd | cut -d: -f1"),
        }
        twin = start_a_game(box)
        twin.play(3, random.Random(1))
        box.moves = twin.moves
        box.shut_down()
        yield box
    finally:
        box.discard()


@pytest.fixture
def used(first, pi):
    """A copy of that card."""
    shutil.copyfile(first.partition, pi.partition)
    pi.restore_disk(first.image.disk)
    pi.moves, pi.config = first.moves, first.config
    return pi


def with_files(changes):
    """While the laptop's program has these files in place of its own."""
    clone = dict(program._clone())
    return patch.object(program, "_clone", lambda: (clone | changes).items())


def test_a_card_with_nothing_set_up_boots_into_the_game_behind_the_wizard(first):
    assert first.facts["journal"] == STARTED
    assert re.search(r"userconfig.service +start +running", first.facts["jobs"])
    assert (first.facts["ports"], first.facts["logins"].split()) == ("", ["root", "pi"])
    assert first.on_card("cmdline.txt").split() == [*imager.ROOT.split(), "quiet"]
    assert "Restarting system" not in first.console.read_text(errors="replace")


def has_imager_s_set_up(pi):
    is_done = pi.run("cat /etc/hostname /etc/has-a-user") == "set-by-imager"
    return is_done and "systemd." not in pi.on_card("cmdline.txt")


def test_after_imager_s_script_power_cuts_only_make_the_first_boot_start_again(pi, instant):
    pi.write_with_imager("firstrun")
    pi.card("--config", instant, "--wifi", _NETWORK, stdin=_PASSWORD)
    for moment in (
        "test -e /var/lib/monkeyspin-card/work/systemd",
        "ls /opt/monkeyspin/release-*/lib",
        "test -e /opt/monkeyspin/current",
    ):
        pi.power_on()
        pi.wait_until(moment, every=2)
        pi.run("sync /etc/hostname /etc")  # As the journal's timer would: names, but not contents.
        pi.cut_power()
    assert (report := pi.do_the_job()).startswith(_SET_UP), report
    assert len(pi.run("ls -d /opt/monkeyspin/release-*").split()) == 1
    assert pi.config == INSTANT.strip()
    assert "psk=" in pi.run("cat /etc/NetworkManager/system-connections/monkeyspin.nmconnection")
    assert has_imager_s_set_up(pi)
    twin = start_a_game(pi)
    twin.play(3, random.Random(1))
    assert pi.saved_moves() == twin.moves


def test_a_first_boot_that_fails_says_so_and_the_pi_still_boots(pi, tmp_path):
    pi.write_with_imager("nothing")
    (tmp_path / "pins").write_text("pillow==1.0\n")
    with with_files({"constraints.txt": tmp_path / "pins"}):
        pi.card()
    report = pi.do_the_job()
    assert report.startswith("SOMETHING FAILED"), report
    assert "the service was not installed" in report
    pi.panel.wait_for(failure_picture("en"), "the failure")
    pi.shut_down()
    assert pi.do_the_job() == report


def results(box):
    return [(game["id"], game["scores"], game["move_count"]) for game in box.history()]


def test_0_2_0_is_updated_with_its_saves_and_its_config(plain_pi):
    pi = plain_pi
    pi.write_with_imager("nothing")
    pi.power_on()
    pi.run("echo 'LABEL=bootfs /boot/firmware vfat' >>/etc/fstab && mount /boot/firmware")
    pi.receive_release(_RELEASE_0_2_0)
    pi.receive_wheels(image.wheels(SUITE))
    pi.run(_SAVE_MINUTES)
    status, said = pi.install()
    assert status == 0, said
    pi.run("systemctl stop monkeyspin; rm -r /wheels /etc/pip.conf")
    pi.write(CONFIG, f"# Mine\n{INSTANT}".encode())
    pi.write(DATABASE, (image.REPOSITORY / "tests/releases/0.2.0/monkeyspin.db").read_bytes())
    pi.run(f"chown -R monkeyspin: {SAVES}")
    games = results(pi)
    pi.shut_down()

    pi.card()
    assert (report := pi.do_the_job()).startswith(_SET_UP), report
    assert results(pi) == games != []
    assert {"monkeyspin-spare.db", "monkeyspin.db.old-1"} < set(pi.run(f"ls {SAVES}").split())
    assert pi.on_card("monkeyspin/config.toml") == f"# Mine\n{INSTANT}" == pi.config + "\n"
    twin = continue_the_game(pi)
    twin.play(1, random.Random(1))
    assert pi.saved_moves() == twin.moves


def test_a_failed_update_is_taken_back_even_if_the_power_goes_meanwhile(used, tmp_path):
    wrecker = tmp_path / "run.py"
    wrecker.write_text(
        "import os, pathlib, time\n"
        f"for path in pathlib.Path({SAVES!r}).glob('*.db'): path.write_text('wrecked')\n"
        "os.sync(), time.sleep(30)\n"
        "raise SystemExit('this version is broken')\n"
    )
    with with_files({"firmware_host/monkeyspin/cli/run.py": wrecker}):
        used.card("--battery", "ina219")
    used.power_on()
    used.run(_SAVE_MINUTES)
    used.wait_until(f"grep -x wrecked {DATABASE} && sleep 2", every=3)
    # The disks as a power cut would leave them, to go back to.
    disk, partition = tmp_path / "cut.raw", used.partition.read_bytes()
    subprocess.run(["cp", "--sparse=always", used.image.disk, disk], check=True)

    report = used.do_the_job()
    assert report.startswith("SOMETHING FAILED"), report
    for words in "this version is broken", "the old version is still installed":
        assert words in report
    assert used.config == INSTANT.strip()
    assert continue_the_game(used).moves == used.moves
    assert "the last change from a laptop failed" in used.attempt("monkeyspin doctor")[1]

    used.restore_disk(disk)
    used.partition.write_bytes(partition)
    used.card()
    assert (report := used.do_the_job()).startswith(_SET_UP), report
    assert re.search("(?s)was cut off.*Putting the saved games back", report)
    assert used.saved_moves() == used.moves


def test_the_wifi_is_changed_and_no_key_stays_on_the_card(used):
    used.card("--wifi", _NETWORK, "--country", "at", "--phones", stdin=f"{_PASSWORD}\r\n")
    key = re.search(rb"psk=(\w+)", wifi_for(_NETWORK, _PASSWORD, "AT").keyfile)[1]
    assert key in used.partition.read_bytes()
    assert (report := used.do_the_job()).startswith(_SET_UP), report
    assert key not in used.partition.read_bytes()
    assert used.on_card("cmdline.txt").split()[-1] == "cfg80211.ieee80211_regdom=AT"
    assert used.run("stat -c %a /etc/NetworkManager/system-connections/monkeyspin.*") == "600"

    # Two simulated radios. The second, in a namespace of its own, is the family's router.
    router = (
        f"network={{\nssid={_NETWORK.encode().hex()}\nmode=2\nfrequency=2412\n"
        f'key_mgmt=WPA-PSK\nproto=RSN\npairwise=CCMP\npsk="{_PASSWORD}"\n}}\n'
    )
    used.write("/run/router.conf", router.encode())
    used.run(
        "set -e; modprobe mac80211_hwsim; ip netns add home; iw phy phy1 set netns name home\n"
        "at_home='systemd-run --property=NetworkNamespacePath=/run/netns/home'\n"
        "ip -n home address add 192.168.7.1/24 dev wlan1\n"
        "$at_home wpa_supplicant -i wlan1 -c /run/router.conf\n"
        "$at_home dnsmasq -k --port=0 --no-ping --dhcp-range=192.168.7.50,192.168.7.50"
    )
    joined = "ip address show wlan0 | grep 192.168.7.50"
    wait_for("the box to join", lambda: used.attempt(joined)[0] == 0, 300, every=5)
    assert "served on 192.168.7.50, port 8080" in used.attempt("monkeyspin doctor")[1]
    assert errand(used, "check").address == "192.168.7.50"
    assert used.saved_moves() == used.moves


def test_an_edit_of_the_config_on_the_card_is_taken_up_and_a_mistake_is_not(used):
    for text, start in (f"{INSTANT}langauge = 'de'\n", "SOMETHING"), (f"{INSTANT}# A\n", _SET_UP):
        before = used.config
        with used.in_a_laptop() as card:
            (card / "monkeyspin/config.toml").write_text(text, newline="\r\n")
        assert (report := used.do_the_job()).startswith(start), report
        assert ("line 4" in report) == (used.config == before) == (start != _SET_UP)
        used.wait_until_ready()
        used.shut_down()


def test_a_change_made_on_the_pi_reaches_the_card_at_the_next_boot(used):
    used.do_the_job()
    used.run(f"echo '# Over SSH' >>{CONFIG}")
    used.shut_down()
    used.do_the_job()
    assert used.on_card("monkeyspin/config.toml") == f"{INSTANT}# Over SSH\n"


def errand(box, name):
    ask = (
        "import time; from monkeyspin.daemon.upkeep import *\n"
        f'look = RunningErrand("{name}")\n'
        "while not look(): time.sleep(1)\n"
        "print(json.dumps(look()))"
    )
    python = "runuser -u monkeyspin -- /opt/monkeyspin/current/bin/python"
    return Outcome(*json.loads(box.run(f"cd / && {python} -c '{ask}'")))


def test_a_backup_from_the_menu_is_restored_to_a_new_card_that_cloud_init_sets_up(
    used, tmp_path, capsys
):
    used.boot()
    twin = Twin(used)
    outcomes = {"check": Outcome(True), "back-up": Outcome(True, backup="backup-1")}
    twin.context.upkeep = lambda name: lambda: outcomes[name]
    twin.compare()
    twin.open_settings()
    twin.compare()
    for item in "The box itself", "About", None, "Back up":
        twin.choose(item) if item else twin.press("push")
        twin.compare()
    pid = used.service("MainPID")
    assert used.run(f"readlink /proc/{pid}/ns/net") != used.run("readlink /proc/1/ns/net")
    used.cut_power()  # What the screen has said is done must be on the card.

    backup = tmp_path / "backup-1"
    with used.in_a_laptop() as card:
        shutil.copytree(card / "monkeyspin/backup-1", backup)
    capsys.readouterr()
    assert main(["history", "--state-dir", str(backup)]) == 0
    assert "Cheeky Monkeys  unfinished" in capsys.readouterr().out
    support = (backup / "support.txt").read_text()
    assert re.search(r"(?s)ok +saves.*ready to play", support), support

    used.write_with_imager("cloud-init")
    used.card("--restore", backup)
    with used.in_a_laptop() as card:  # So that the installer has to reboot.
        shutil.copyfile(card / "config.txt.before-monkeyspin", card / "config.txt")
    used.power_on()
    used.wait_until("systemctl is-active monkeyspin-progress", every=5)
    used.panel.wait_for(progress_picture(0, 0), "the progress bar")
    assert (report := used.do_the_job()).startswith(_SET_UP), report
    assert has_imager_s_set_up(used)
    used.wait_until_ready()
    assert used.journal() == STARTED
    twin = continue_the_game(used)
    assert twin.moves == used.moves
    twin.play(2, random.Random(2))
    assert used.saved_moves() == twin.moves


def test_a_restore_sets_aside_the_saves_that_are_there(used):
    backup = image.REPOSITORY / "tests/releases/0.2.0"
    used.card("--restore", backup)
    assert (report := used.do_the_job()).startswith(_SET_UP), report
    assert results(used) == [(one.id, one.scores, one.move_count) for one in list_games(backup)]
    aside = json.loads(used.run(f"monkeyspin export last --state-dir {SAVES}.before-restore"))
    assert aside["moves"] == used.moves


@pytest.mark.parametrize("verb", ["poweroff", "reboot"])
def test_a_pisugar_3_is_told_to_cut_the_power_after_a_halt_and_not_a_reboot(used, verb):
    used.boot()
    used.run("modprobe i2c-stub chip_addr=0x57 dyndbg=+p")
    bus = used.run("grep -l stub /sys/bus/i2c/devices/*/name").split("/")[-2].removeprefix("i2c-")
    used.write(CONFIG, f'[battery]\ngauge = "pisugar3"\ngauge_bus = {bus}\n'.encode())
    switched_on = f"import smbus2; smbus2.SMBus({bus}).write_byte_data(0x57, 2, 0xEC)"
    used.run(f"/opt/monkeyspin/current/bin/python -c '{switched_on}'; dmesg --console-level 8")
    used.shut_down(verb)
    _, _, last = used.console.read_text(errors="replace").partition("re-mounted")
    writes = re.findall(r"addr 0x57, wrote 0x(\w+) at 0x(\w+)", last)
    expected = [("29", "0b"), ("05", "09"), ("cc", "02"), ("00", "0b")]
    assert last
    assert writes == (expected if verb == "poweroff" else [])
