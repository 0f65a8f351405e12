import pytest

from monkeyspin.app.config_file import load_config
from monkeyspin_hw.config import GAUGE_ADDRESSES
from monkeyspin_hw.presets import PRESETS
from tests.service.scratch_pi import BOOT_CONFIG, NEEDS
from tests.service.tools import SYSTEMD

pytestmark = NEEDS


def test_one_command_installs_everything(box):
    for source, target in {
        "monkeyspin.service": "etc/systemd/system",
        "50-monkeyspin.rules": "etc/polkit-1/rules.d",
        "90-monkeyspin-pwm.rules": "etc/udev/rules.d",
        "config.toml": "etc/monkeyspin",
    }.items():
        assert (box.root / target / source).read_text() == (SYSTEMD / source).read_text()
    assert box.command().stdout.strip() == box.read("running") == "1"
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
    ("faults", "back_end"),
    [([], "gpiod"), (["trixie", "no-gpiod-wheel"], "gpiod"), (["no-gpiod-wheel"], "lgpio")],
)
def test_gpiod_is_chosen_aloud_wherever_version_2_can_be_had(pi, faults, back_end):
    pi.fail_at(*faults)
    assert f"pins will use {back_end}" in pi.install().stdout
    unit = pi.read("etc/systemd/system/monkeyspin.service")
    assert f"\nEnvironment=GPIOZERO_PIN_FACTORY={back_end}\n" in unit
    assert ("dbus python3-lgpio python3-libgpiod" in pi.read("calls")) == ("trixie" in faults)


@pytest.mark.parametrize(
    "before", [BOOT_CONFIG.encode(), b"\xef\xbb\xbf# Gr\xfc\xdfe\r\n[pi4]\r\n"]
)
def test_i2c_is_turned_on_for_every_model_and_the_original_kept(pi, before):
    pi.boot_config.write_bytes(before)
    assert pi.install().stdout.endswith("A reboot is needed, for I2C and PWM: sudo reboot\n")
    assert pi.boot_config.with_suffix(".txt.before-monkeyspin").read_bytes() == before
    added = b"\n[all]\n# For monkeyspin\ndtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\n"
    assert pi.boot_config.read_bytes() == before + added + b"dtoverlay=pwm,pin=12,func=4\n"


def test_a_speed_that_somebody_chose_is_left_alone(pi):
    pi.boot_config.write_text(
        chosen := "dtparam=i2c_arm=on,i2c_arm_baudrate=1000000\ndtoverlay=pwm\n"
    )
    said = pi.install().stdout
    assert "Keeping your I2C speed of 1000000" in said
    assert "No reboot is needed" in said
    assert pi.boot_config.read_text() == chosen


def test_a_preset_and_a_battery_are_written_to_the_config_and_their_buses_turned_on(pi):
    done = pi.install("--preset", "waveshare-oled-hat", "--battery=pisugar3")
    assert done.stdout.endswith("A reboot is needed, for I2C and SPI: sudo reboot\n"), done.stderr
    assert "override" not in done.stdout
    hardware = load_config(pi.config).hardware
    assert hardware.pins == PRESETS["waveshare-oled-hat"].pins
    assert hardware.battery.gauge == "pisugar3"
    assert pi.boot_config.read_text().endswith("\ndtparam=i2c_arm=on\ndtparam=spi=on\n")


@pytest.mark.parametrize("kind", ["usb", "max98357a"])
def test_a_speaker_is_written_to_the_config_and_an_amplifier_s_bus_turned_on_once(box, kind):
    for _ in range(2):
        said = box.install("--speaker", kind).stdout
    assert load_config(box.config).hardware.speaker.device == kind
    lines = box.boot_config.read_text().count("\ndtoverlay=max98357a,no-sdmode\n")
    assert lines == ("I2C and I2S and PWM" in said) == (kind == "max98357a")


def test_an_overlay_on_the_amplifier_s_pin_is_named(pi):
    pi.boot_config.write_text("dtoverlay=pwm\n")
    assert "GPIO 18 is used twice, by the speaker" in pi.install("--speaker=max98357a").stderr


def test_a_preset_is_added_to_a_config_that_exists_and_says_what_overrides_it(box):
    box.write_config(mine := '# Grüße\n[oled]\ndriver = "ssd1309"', "utf-16")
    box.config.chmod(0o640)
    assert "override the preset: driver\n" in box.install("--preset", "oled-knob-module").stdout
    assert box.config.read_text("utf-8").startswith(mine)
    assert load_config(box.config).hardware.pins == PRESETS["oled-knob-module"].pins
    assert box.config.stat().st_mode & 0o777 == 0o640
    assert list(box.config.parent.iterdir()) == [box.config]


def test_a_preset_leaves_a_comment_in_an_older_encoding_as_it_was(box):
    box.write_config("[box] # Grüße\npreset = false # für später\n", "cp1252")
    assert box.install("--preset", "oled-knob-module").returncode == 0
    assert box.config.read_text("cp1252") == (
        '[box] # Grüße\npreset = "oled-knob-module" # für später\n'
    )


def test_an_overlay_on_the_buzzer_s_pin_is_named_and_ours_is_not_added(pi):
    pi.boot_config.write_text("dtoverlay=audremap,pins_12_13\n")
    assert "GPIO 12 is used twice, by buzzer and by dtoverlay=audremap" in pi.install().stderr
    assert "dtoverlay=pwm" not in pi.boot_config.read_text()


@pytest.mark.parametrize("bits", ["32-bit", "64-bit"])
def test_pip_takes_the_tested_versions_where_they_have_wheels(pi, bits):
    pi.fail_at(bits)
    pi.install()
    installs = [call for call in pi.read("calls").splitlines() if "pip install" in call]
    assert {"/constraints.txt" in call for call in installs} == {bits == "64-bit"}
    assert ("python3-cffi" in pi.read("calls")) == (bits == "32-bit")


@pytest.mark.parametrize("choice", ["--no-phones", "--phones", "--preset=oled-knob-module"])
def test_changing_a_choice_needs_no_network(pi, choice):
    pi.install("--phones" if choice == "--no-phones" else "--no-phones")
    pi.fail_at("apt", "pip", "no-gpiod-wheel")
    done = pi.install(choice)
    assert (done.returncode, pi.read("running"), len(pi.releases())) == (0, "1", 1), done.stderr
    assert (pi.root / "etc/systemd/system/monkeyspin-web.service").exists() == (
        choice == "--phones"
    )
    assert "FACTORY=gpiod" in pi.read("etc/systemd/system/monkeyspin.service")


def test_a_choice_given_with_a_new_version_upgrades_too(box):
    box.install("--phones", version="2")
    assert box.read("running") == "2"


def test_when_the_os_replaces_python_the_command_names_a_cure_that_works(box):
    box.fail_at("new-python")
    broken = box.command()
    assert "run 'sudo systemd/install.sh'" in broken.stderr
    for unit in SYSTEMD.glob("*[!@].service"):
        assert f"RestartPreventExitStatus={broken.returncode}\n" in unit.read_text()
    assert box.install().returncode == 0
    assert box.command().stdout == "1\n"


def test_a_first_install_reads_what_it_can_of_a_config_with_a_mistake(pi):
    pi.write_config('[oled]\ninterface = "spi"\n[play]\npase = "fast"')
    assert pi.install().stdout.endswith("A reboot is needed, for PWM and SPI: sudo reboot\n")


def test_a_dry_run_says_which_lines_a_preset_needs(pi):
    assert (
        "Adding dtparam=spi=on to" in pi.install("--dry-run", "--preset=waveshare-oled-hat").stdout
    )


def test_a_dry_run_says_if_a_preset_clashes_with_the_config(pi):
    pi.write_config("[pins]\nred = 5")
    assert "line 2" in pi.install("--dry-run", "--preset=adafruit-oled-bonnet").stderr


def test_the_help_names_every_preset_and_gauge(pi):
    said = pi.install("--help").stdout
    assert [name for name in (*PRESETS, *GAUGE_ADDRESSES) if name not in said] == []


def test_a_second_run_repeats_nothing_but_the_need_to_reboot(box):
    edited = box.boot_config.read_text()
    assert "A reboot is needed" in box.install().stdout
    assert box.boot_config.read_text() == edited
    assert "apt-get" not in box.read("calls")


@pytest.mark.parametrize("installed", [False, True])
@pytest.mark.parametrize(
    "options", [["--dry-run", "--preset=waveshare-oled-hat"], ["--uninstall", "--dry-run"]]
)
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


def test_with_wheels_it_needs_no_network(pi, tmp_path):
    pi.fail_at("apt", "no-lgpio")
    assert pi.install("--wheels", tmp_path).returncode == 0
    installs = [call for call in pi.read("calls").splitlines() if "pip install" in call]
    assert {f"--no-index --find-links {tmp_path} " in call for call in installs} == {True}
    assert "[pi]" not in pi.read("calls")


@pytest.mark.parametrize("fault", ["apt", "pip"])
def test_a_first_install_that_fails_leaves_no_service(pi, fault):
    pi.fail_at(fault)
    assert "was not installed" in pi.install().stderr
    assert not pi.releases()
    assert not (pi.root / "etc").exists()


def test_a_first_install_that_does_not_start_stays_for_the_doctor(pi):
    pi.fail_at("start-1")
    done = pi.install()
    assert (done.returncode, pi.command().stdout) == (1, "1\n")
    assert "monkeyspin doctor" in done.stderr


def test_uninstalling_keeps_only_the_config_and_the_saves(box):
    box.save_a_game()
    assert box.install("--uninstall").returncode == 0
    assert "disable --now monkeyspin.service" in box.read("calls")
    left = {name for name, data in box.files().items() if data and name[:3] in "etc opt usr var"}
    assert left == {"etc/monkeyspin/config.toml", "var/lib/monkeyspin/monkeyspin.db"}
    assert not (box.root / "usr/local/bin/monkeyspin").is_symlink()
    assert box.install("--uninstall").returncode == 0


@pytest.mark.parametrize(
    "options",
    [
        "--force",
        "--root",
        "--root absent",
        "--python",
        "--preset",
        "--preset --dry-run",
        "--preset=",
        "--preset waveshare",
        "--battery aa",
        "--speaker hdmi",
        "--config absent",
        "--restore .",
        "--wheels",
        "--uninstall --preset oled-knob-module",
    ],
)
def test_bad_options_get_one_line_before_anything_is_installed(pi, options):
    done = pi.install(*options.split())
    assert "apt" not in pi.read("calls")
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
