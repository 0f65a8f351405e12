"""What a config file means."""

import re

import pytest

from monkeyspin.app.config_file import BoxConfig, load_config, parse_config
from monkeyspin.config import Config, PlayConfig
from monkeyspin.engine.registry import GAMES, find_game
from monkeyspin.ui.words import phrase
from monkeyspin_hw.config import BoardConfig, HardwareConfig, OledConfig, PinConfig

SAMPLE = """\
# Zoë's box [mark 2]
[pins]
red = 4
buzzer = false

[oled]
driver = "sh1106"
address = 0x3d
flip = true

[board]
port = "/dev/serial/by-id/usb-Pico#1"

[play]
pace = "fast"
dim_after = 20

[cheeky-monkeys]
deck = { 0 = 2, 3 = 4 }

[spin-monkeys]
arena = [
    "S.a",  # The top row.
    "b#S",
]

[spin-monkeys.deck]
45 = 9
"90:turbo" = 2
"""
PORT = "/dev/serial/by-id/usb-Pico#1"
RULES = {
    "cheeky-monkeys": {"deck": {"0": 2, "3": 4}},
    "spin-monkeys": {"arena": ["S.a", "b#S"], "deck": {"45": 9, "90:turbo": 2}},
}
MEANING = BoxConfig(
    PlayConfig(pace="fast", dim_after=20),
    {name: find_game(name).read_rules(rules) for name, rules in RULES.items()},
    HardwareConfig(
        pins=PinConfig(red=4, buzzer=None),
        oled=OledConfig(driver="sh1106", address=0x3D, flip=True),
        board=BoardConfig(port=PORT),
    ),
)


def test_no_file_and_an_empty_file_give_the_defaults():
    assert load_config(None) == parse_config("") == BoxConfig()
    for game in map(find_game, GAMES):
        assert Config().rules_for(game) == game.read_rules({})


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_means_the_same_however_it_is_saved(tmp_path, encoding, newline):
    (tmp_path / "config.toml").write_text(SAMPLE, encoding=encoding, newline=newline)
    assert load_config(tmp_path / "config.toml") == MEANING


RETYPINGS = {
    "capitals": lambda text: text.upper().replace(PORT.upper(), PORT),
    "initial capitals": lambda text: text.title().replace(PORT.title(), PORT),
    "indents and blank lines": lambda text: text.replace("\n", "  \n \n\t"),
    "no spaces": lambda text: text.replace(" ", ""),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "spaces in quotes": lambda text: re.sub(r'"([^"]*)"', r'" \1 "', text),
    "spaces in brackets": lambda text: text.replace("[", "[ ").replace("]", " ]"),
    "comments": lambda text: text.replace("\n", " # it's \"mine [\n"),
    "single quotes": lambda text: text.replace('"', "'"),
    "other joints": lambda text: text.replace("-monkeys", "_monkeys").replace("m_a", "m-a"),
    "no last line end": str.rstrip,
    "a table in two parts": lambda text: text.replace("red = 4\n", "") + "[pins]\nred = 4",
    "a dotted key": lambda text: "pins.red = 4\n" + text.replace("red = 4\n", ""),
    "the arena as one text": lambda text: re.sub(
        r"(?s)arena = \[.*?\]", 'arena = """\n  S.a\n  b#S\n"""', text
    ),
}


@pytest.mark.parametrize("retype", RETYPINGS.values(), ids=RETYPINGS)
def test_a_file_means_the_same_however_it_is_typed(retype):
    assert retype(SAMPLE) != SAMPLE
    assert parse_config(retype(SAMPLE)) == MEANING


def test_pin_0_is_a_pin_and_not_false():
    assert parse_config("[pins]\nbuzzer = 0").hardware.pins.buzzer == 0


@pytest.mark.parametrize(
    ("text", "red"),
    [
        pytest.param("[pins]\nred = 6\nblue = 5", 6, id="swapped"),
        pytest.param("[pins]\nbuzzer = false\nred = 12", 12, id="of a part not fitted"),
        pytest.param("[pins]\nred = 10\nblue = 24", 10, id="SPI's, with I2C"),
        pytest.param("[pins]\nred = 2\n[oled]\ninterface = 'spi'", 2, id="I2C's, with SPI"),
        pytest.param("[pins]\nred = 2\n[oled]\nbus = 0", 2, id="of another bus"),
    ],
)
def test_a_pin_that_nothing_else_uses_is_free(text, red):
    assert parse_config(text).hardware.pins.red == red


def test_the_languages_are_english_and_the_folders_of_translations(tmp_path, monkeypatch):
    for folder in "fr", "de", "__pycache__":
        (tmp_path / folder).mkdir()
    (tmp_path / "messages.pot").touch()
    monkeypatch.setattr(phrase, "LOCALES", [tmp_path])
    assert phrase.languages() == ("en", "de", "fr")
