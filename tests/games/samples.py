"""The example records, each with the position that an independent implementation gave for it."""

import json
from pathlib import Path

EXAMPLES_DIR = Path(__file__).parent / "examples"
EXAMPLES = sorted(path for path in EXAMPLES_DIR.glob("*.json") if ".position" not in path.name)


def stated_position(example):
    return json.loads(example.with_suffix(".position.json").read_text(encoding="utf-8"))
