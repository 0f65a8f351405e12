"""`monkeyspin card`, on a folder that is as Imager leaves a boot partition."""

import re
import shutil
import sys
from types import SimpleNamespace

import pytest

from monkeyspin.app.config_file import load_config
from monkeyspin.card import program
from monkeyspin.card.partition import find_partitions
from monkeyspin.cli import card as command
from monkeyspin.cli.main import main
from monkeyspin.errors import RunError
from monkeyspin_hw.presets import PRESETS
from tests.card import imager
from tests.service.tools import REPOSITORY

CONFIG, OPTIONS = "monkeyspin/config.toml", "monkeyspin/job/options"
KEYFILE = "monkeyspin/job/wifi.nmconnection"
WIFI = ("--wifi", "IEEE", "--country", "de")
# The first test vector of IEEE 802.11i, for that name and the password "password".
KEY = "f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e"


def test_the_options_reach_the_config_the_buses_and_the_installer(laptop):
    assert laptop.run("--preset", "waveshare-oled-hat", "--battery", "pisugar3", "--phones") == 0
    hardware = load_config(laptop.card / CONFIG).hardware
    assert hardware.pins == PRESETS["waveshare-oled-hat"].pins
    assert hardware.battery.gauge == "pisugar3"
    assert laptop.read("config.txt").endswith("dtparam=i2c_arm=on\ndtparam=spi=on\n")
    assert laptop.read(OPTIONS) == "--preset=waveshare-oled-hat\n--battery=pisugar3\n--phones\n"


@pytest.mark.parametrize("way", imager.WAYS)
def test_imager_s_set_up_is_kept_and_a_second_run_changes_nothing(laptop, way):
    imager.write_card(laptop.card, way)
    laptop.run("--phones", *WIFI, stdin="password\n")
    once = laptop.files()
    for name, text in imager.WAYS[way].items():
        ours = r" systemd\.\S+" if name == "cmdline.txt" and way != "firstrun" else r".*dirname.*\n"
        assert re.sub(ours, "", laptop.read(name)) == text
    assert sum(b"/monkeyspin.sh" in (once[path] or b"") for path in laptop.card.iterdir()) == 2
    assert laptop.run("--phones", *WIFI, stdin="password\n") == laptop.run() == 0
    assert laptop.files() == once


def test_the_script_removes_each_word_that_is_added_to_cmdline(laptop):
    laptop.run()
    script = laptop.read("monkeyspin.sh").replace("$boot", "/boot/firmware")
    added = re.findall(r"systemd\.\S+", laptop.read("cmdline.txt"))
    assert [
        one for one in added if re.sub("success|failure", "{success,failure}", one) not in script
    ] == []


def test_a_later_option_overrules_one_that_is_still_waiting(laptop):
    laptop.run("--phones", "--battery", "ina219", "--preset", "oled-knob-module")
    laptop.run("--no-phones", "--battery", "pisugar3")
    expected = {"--no-phones", "--battery=pisugar3", "--preset=oled-knob-module"}
    assert set(laptop.read(OPTIONS).split()) == expected


def test_the_wiring_of_a_box_that_was_installed_by_hand_is_left_to_the_pi(laptop):
    (laptop.card / "cmdline.txt").write_text(imager.ROOT)
    before = laptop.read("config.txt")
    assert laptop.run() == laptop.run() == 0
    assert laptop.read("config.txt") == before
    assert not (laptop.card / CONFIG).exists(), "an edit of it would replace the box's own"


def test_an_edit_on_the_card_survives_and_is_marked_as_one(laptop):
    laptop.run()
    (laptop.card / CONFIG).write_text('# Grüße\r\n[play]\r\nlanguage = "de"\r\n', "utf-16")
    laptop.run("--battery", "ina219")
    assert laptop.read(CONFIG).startswith('# Grüße\n[play]\nlanguage = "de"\n')
    assert not (laptop.card / "monkeyspin/config.sha256").exists()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cmdline.txt", None, "not a Raspberry Pi's boot partition"),
        ("kernel8.img", None, "not a Raspberry Pi's boot partition"),
        ("kernel7.img", "", "32-bit"),
        ("initramfs8", None, "bookworm or later"),
        ("cmdline.txt", "", "must be one line"),
        ("cmdline.txt", f"{imager.ROOT}\nquiet", "must be one line"),
        ("cmdline.txt", f"{imager.ROOT} systemd.run=/boot/mine.sh", "already has"),
    ],
)
def test_a_card_that_will_not_do_is_refused(laptop, name, content, cause):
    path = laptop.card / name
    path.unlink() if content is None else path.write_text(content)
    assert cause in laptop.refuses()


def test_a_full_card_is_refused(laptop, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=900_000))
    assert "too full" in laptop.refuses()


@pytest.mark.parametrize(
    ("options", "stdin", "cause"),
    [
        (["--preset", "waveshare"], "", "--preset takes one of"),
        (["--config", "absent.toml"], "", "absent.toml"),
        (["--restore", "absent"], "", "expected a folder with a monkeyspin.db"),
        (["--country", "DE"], "", "without --wifi"),
        (["--wifi", "Home"], "password", "needs --country"),
        (["--wifi", "Home", "--country", "UK"], "password", "such as GB"),
        (["--wifi", "ü" * 17, "--country", "DE"], "password", "1 to 32 bytes"),
        (WIFI, "", "standard input, which is empty"),
        (WIFI, "1234567\n", "8 to 63 characters, not 7"),
    ],
)
def test_bad_options_are_refused(laptop, options, stdin, cause):
    assert cause in laptop.refuses(*options, stdin=stdin)


def test_a_wrong_config_is_refused_by_its_line(laptop, tmp_path):
    (tmp_path / "mine.toml").write_text("[pins]\nred = 5\n")
    said = laptop.refuses("--config", tmp_path / "mine.toml", "--preset", "adafruit-oled-bonnet")
    assert "mine.toml, with --preset adafruit-oled-bonnet: line 2" in said


def test_an_amplifier_is_turned_on_unless_the_board_has_its_pins(laptop):
    assert "max98357a: pin 21" in laptop.refuses(
        "--speaker=max98357a", "--preset=waveshare-oled-hat"
    )
    assert laptop.run("--speaker=max98357a") == 0
    assert laptop.read("config.txt").endswith("dtoverlay=max98357a,no-sdmode\n")


def test_without_the_wheels_nothing_is_written(laptop, monkeypatch):
    def offline():
        raise RunError("cannot download")

    monkeypatch.setattr(program, "archive", offline)
    before = laptop.files()
    assert (laptop.run(), laptop.files()) == (1, before)


@pytest.mark.parametrize("typed", ["password", "\ufeffpassword\r\n", KEY])
def test_the_card_gets_the_wifi_s_key_and_not_its_password(laptop, typed):
    laptop.run(*WIFI, stdin=typed)
    assert "ssid=73;69;69;69;\n" in laptop.read(KEYFILE)
    assert f"psk={KEY}\n" in laptop.read(KEYFILE)
    assert "password" not in laptop.read(KEYFILE)
    assert laptop.read("monkeyspin/job/country") == "DE"


def test_an_open_network_needs_no_key_and_imager_s_country_will_do(laptop):
    imager.write_card(laptop.card, "firstrun")
    assert laptop.run("--wifi", "Open", stdin="\n") == 0
    assert "security" not in laptop.read(KEYFILE)


def test_a_restore_that_is_over_is_not_done_again_by_a_later_job(laptop):
    laptop.run("--restore", REPOSITORY / "tests/releases/0.2.0")
    laptop.run()
    assert (laptop.card / "monkeyspin/job/restore/monkeyspin.db").exists()
    (laptop.card / OPTIONS).unlink()  # And then the power went.
    laptop.run()
    assert not (laptop.card / "monkeyspin/job/restore").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="there it looks at drive letters")
@pytest.mark.parametrize("mount", ["Volumes/bootfs", "media/me/bootfs", "run/media/me/bootfs"])
def test_a_card_is_found_where_laptops_mount_it(tmp_path, mount):
    for other in "boot/firmware", "mnt/c/somewhere/deep":
        imager.write_card(tmp_path / other)
    (tmp_path / "media/me/rootfs").mkdir(parents=True)
    assert find_partitions(tmp_path) == []
    card = imager.write_card(tmp_path / mount)
    assert find_partitions(tmp_path) == [card.resolve()]


@pytest.mark.parametrize(("count", "cause"), [(0, "put it in again"), (2, "name one of these")])
def test_without_just_one_card_it_does_not_guess(laptop, monkeypatch, capsys, count, cause):
    cards = [laptop.card, laptop.card.with_name("other")]
    monkeypatch.setattr(command, "find_partitions", lambda: cards[:count])
    assert main(["card"]) == 2
    assert cause in capsys.readouterr().err


def test_in_a_terminal_it_asks_for_what_is_missing(laptop, monkeypatch):
    answers = iter(["9", "2", "PiSugar3", "", "yes", "IEEE", "de"])
    passwords = iter(["short", "password", "passwort", "password", "password"])
    monkeypatch.setattr(command, "find_partitions", lambda: [laptop.card])
    monkeypatch.setattr(command, "_can_ask", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    monkeypatch.setattr(command, "getpass", lambda prompt: next(passwords))
    assert main(["card"]) == 0
    assert laptop.read(OPTIONS) == f"--preset={next(iter(PRESETS))}\n--battery=pisugar3\n--phones\n"
    assert KEY in laptop.read(KEYFILE)
    assert main(["card"]) == 0  # An update has no questions.


def test_a_move_to_a_new_card_asks_about_phones_which_no_backup_has(laptop, monkeypatch):
    answers = iter(["yes", ""])
    monkeypatch.setattr(command, "_can_ask", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    assert laptop.run("--restore", REPOSITORY / "tests/releases/0.2.0") == 0
    assert laptop.read(OPTIONS) == "--phones\n"
