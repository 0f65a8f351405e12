"""The installed config and the manual say what the code does."""

import re
import tomllib
from dataclasses import asdict, fields
from pathlib import Path

import pytest

from monkeyspin.app.config_file import BoxConfig, parse_config
from monkeyspin.config import PlayConfig
from monkeyspin.engine.record import parse_record, replay
from monkeyspin.engine.registry import find_game
from monkeyspin.games.spin.rules.driving import Track
from monkeyspin_hw.config import HardwareConfig
from monkeyspin_hw.presets import PresetConfig

ROOT = Path(__file__).parents[2]
TEMPLATE, CONFIG_PAGE, RULES_PAGE, RECORD_PAGE = (
    (ROOT / name).read_text(encoding="utf-8")
    for name in ("systemd/config.toml", "docs/config.md", "docs/rules.md", "docs/record.md")
)

WIRING = {table.name: table.type for table in fields(HardwareConfig)}
SETTINGS = {"box": PresetConfig, "play": PlayConfig, **WIRING}
DEFAULTS = {
    name: {key: False if value is None else value for key, value in asdict(table()).items()}
    for name, table in SETTINGS.items()
} | {
    name: find_game(name).write_rules(find_game(name).read_rules({}))
    for name in ("cheeky-monkeys", "spin-monkeys")
}


def documented(table):
    """Each key in a table's section of the manual, with its default and its meaning."""
    section = CONFIG_PAGE.split(f"## `[{table}]`")[1].split("\n## ")[0]
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.+?) \| (.+) \|$", section)
    return {key: (default, meaning) for key, default, meaning in rows}


def code_blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", page)


def test_the_installed_config_sets_nothing():
    assert not any(tomllib.loads(TEMPLATE).values())


def test_the_installed_config_shows_every_key_at_its_default():
    uncommented = re.sub(r"(?m)^# ", "", TEMPLATE)
    assert tomllib.loads(uncommented).items() >= DEFAULTS.items()
    config = parse_config(uncommented)
    assert (config.play, config.hardware) == (BoxConfig().play, BoxConfig().hardware)
    assert all(rules == find_game(game).read_rules({}) for game, rules in config.rules.items())


@pytest.mark.parametrize("table", DEFAULTS)
def test_the_manual_gives_every_key_with_its_default(table):
    assert documented(table).keys() == DEFAULTS[table].keys()
    for key, (default, _) in documented(table).items():
        if not default.startswith("[Our "):
            assert tomllib.loads(f"it = {default.strip('`')}")["it"] == DEFAULTS[table][key]


@pytest.mark.parametrize("table", SETTINGS)
def test_the_manual_gives_every_choice(table):
    for field in fields(SETTINGS[table]):
        row = " ".join(documented(table)[field.name]).replace('"', "")
        assert all(f"`{choice}`" in row for choice in field.metadata.get("choices", ()))


def test_the_rules_page_shows_our_arena_and_special_cards():
    defaults = DEFAULTS["spin-monkeys"]
    assert re.findall(r"(?m)^[#.Saob]{13}", RULES_PAGE) == defaults["arena"]
    rows = re.findall(r"(?m)^\| `(\w+)` \| ([\d, ]+) \|", RULES_PAGE)
    special = {f"{angle}:{effect}" for effect, angles in rows for angle in angles.split(", ")}
    assert special == {card for card in defaults["deck"] if ":" in card}


def test_the_rules_page_has_the_driving_steps_in_the_order_of_the_code():
    named = re.findall(r"\*\* \(`(_\w+)`\)", RULES_PAGE)
    methods = list(vars(Track))
    assert named == methods[methods.index("_drive") : methods.index("_slide") + 1]


@pytest.mark.parametrize("page", [CONFIG_PAGE, RULES_PAGE], ids=["config", "rules"])
def test_the_example_config_is_accepted(page):
    assert parse_config(code_blocks(page, "toml")[0]) != BoxConfig()


def test_the_example_record_replays():
    record = parse_record(code_blocks(RECORD_PAGE, "json")[0])
    assert record.game.position(replay(record))["held"] == [3]
