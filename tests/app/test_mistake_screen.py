"""What is read from a config that has a mistake, so that the mistake can be shown."""

from random import Random

import pytest

from monkeyspin.app.config_file import BoxConfig, load_readable_keys, parse_config
from monkeyspin.app.wiring_checks.pin_clashes import without_clashes
from monkeyspin_hw.config import HardwareConfig, OledConfig, PinConfig

GOOD = "[oled]\naddress = 0x3D\nflip = true\n[pins]\nspinner_push = 4\n[play]\nlanguage = 'de'\n"

MISTAKES = [
    "[play]\npase = 'fast'",
    "[play]\npace = fast",
    "[play]\npace = 'fast",
    "[play]\npace = '''fast",
    "[play]\npace = " + "[" * 20,
    "[play\nbrightness = 5",
    "[plya]\nbrightness = 5",
    "[board]\n[[play]]\nbrightness = 5",
    "[board]\n[pl ay]\nbrightness = 5",
    "[oled]\nbus = 999",
    "[oled]\nbus = { a = 1 }",
    "[spin-monkeys]\narena = [\n'S.S',\n'...',",
    "[cheeky-monkeys]\ndeck = 5",
    "```",
]


@pytest.fixture
def readable(tmp_path):
    def read(text):
        (tmp_path / "config.toml").write_text(text)
        return load_readable_keys(tmp_path / "config.toml")

    return read


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_costs_no_other_key(readable, mistake):
    good = parse_config(GOOD)
    for text in f"{mistake}\n{GOOD}", f"{GOOD}{mistake}":
        config = readable(text)
        assert (config.hardware, config.play) == (good.hardware, good.play)


def test_a_mistake_costs_no_other_key_on_its_line(readable):
    config = readable("oled = { adress = 1, bus = 'two', address = 0x3D }")
    assert config.hardware.oled == OledConfig(address=0x3D)


def test_a_file_that_cannot_be_read_at_all_gives_the_defaults(readable, tmp_path):
    assert readable("\x01") == load_readable_keys(tmp_path / "absent") == BoxConfig()


def test_whatever_clashes_the_push_keeps_its_pin_and_no_pin_has_two_jobs():
    random = Random(1)
    for _ in range(200):
        keys = random.sample(["spinner_a", "spinner_b", "red", "blue", "green", "back"], 4)
        pins = {key: random.randrange(28) for key in keys}
        push = random.choice([4, 5, 6, 13, 16, 17])
        oled = OledConfig(interface=random.choice(["i2c", "spi"]))
        wiring = HardwareConfig(PinConfig(spinner_push=push, buzzer=None, **pins), oled=oled)
        mended = without_clashes(wiring)
        assert (mended.pins.spinner_push, mended.oled) == (push, oled)
        used = [*mended.pins_in_use().values(), *mended.bus_pins()]
        assert len(used) == len(set(used))
        assert set(used) >= set(wiring.pins_in_use().values())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[box]\npreset = 'waveshare'", "[box]\npreset = 'waveshare-oled-hat'"),
        ("[box]\npreset = 'Adafruit OLED bonet'", "[box]\npreset = 'adafruit-oled-bonnet'"),
        ("[oled]\ninterface = 'spi0'", "[oled]\ninterface = 'spi'"),
        ("[oled]\ninterface = 'usb'\nspi_mhz = 88", ""),
    ],
)
def test_a_misspelt_name_is_taken_for_the_one_that_the_message_suggests(readable, typed, meant):
    assert readable(typed) == parse_config(meant)
