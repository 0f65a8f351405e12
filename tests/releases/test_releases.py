"""What any release stored opens whole in this version. Never edit a release's folder."""

import json
import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest

from monkeyspin import __version__
from monkeyspin.app.config_file import parse_config
from tests.releases.observe import observe

HERE = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in HERE.glob("*/expected.json"))


def less_new_keys(seen, expected):
    """A later version may tell more than a release did, but nothing else."""
    if isinstance(seen, dict) and isinstance(expected, dict):
        return {key: less_new_keys(seen[key], expected[key]) for key in seen if key in expected}
    if isinstance(seen, list) and isinstance(expected, list) and len(seen) == len(expected):
        return list(map(less_new_keys, seen, expected))
    return seen


def test_this_version_has_its_fixture():
    assert __version__ in RELEASES, "run `python -m tests.releases`"


@pytest.mark.parametrize("version", RELEASES)
def test_its_saves_and_configs_mean_what_they_did(version, tmp_path):
    expected = json.loads((HERE / version / "expected.json").read_text(encoding="utf-8"))
    assert less_new_keys(observe(HERE / version, tmp_path), expected) == expected


def test_the_next_fixture_will_set_every_key():
    written = tomllib.loads((HERE / "every-key.toml").read_text(encoding="utf-8"))
    config = parse_config("")
    for table, defaults in {**asdict(config.hardware), "play": asdict(config.play)}.items():
        assert [key for key in defaults if written[table].get(key) in (None, defaults[key])] == []
