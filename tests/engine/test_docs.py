"""The manual's examples run, and its public interface is the real one."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import monkeyspin
from monkeyspin.cli.main import main
from tests.games.positions import CHEEKY, SPIN
from tests.games.samples import EXAMPLES_DIR

DOCS = Path(__file__).parents[2] / "docs"
BOTS_PAGE, PYTHON_PAGE = (
    (DOCS / name).read_text(encoding="utf-8") for name in ("bots.md", "python.md")
)


def code_blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", page)


def table_under(heading):
    """The cells of each row, without the table's header."""
    section = PYTHON_PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    return [row.split("|")[1:-1] for row in re.findall(r"(?m)^\|.*", section)[2:]]


def names_in(cell):
    return re.findall(r"`(\w+)[^`]*`", cell)


def names_under(heading):
    return [name for cell, _ in table_under(heading) for name in names_in(cell)]


@pytest.mark.parametrize(
    "example", code_blocks(BOTS_PAGE + PYTHON_PAGE, "python"), ids=["own bot", "whole game"]
)
def test_a_python_example_runs(example, capsys):
    exec(example, {})
    assert re.search(r"'red': \d", capsys.readouterr().out)


def test_the_house_rule_example_prints_what_the_manual_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("house.toml").write_text(code_blocks(BOTS_PAGE, "toml")[0])
    (session,) = code_blocks(BOTS_PAGE, "console")
    command, *shown = session.splitlines()
    assert main(shlex.split(command.removeprefix("$ monkeyspin"))) == 0
    assert [line for line in capsys.readouterr().out.splitlines() if line in shown] == shown


def test_the_manual_lists_the_public_names():
    assert sorted(names_under("Names")) == monkeyspin.__all__
    assert not hasattr(monkeyspin, "Table")


def test_every_public_attribute_is_there():
    record = monkeyspin.read_record(EXAMPLES_DIR / "spin-slip.json")
    view = SPIN.view(monkeyspin.replay(record), "red")
    choosing = view._replace(phase="choose")
    examples = {
        "A preview": SPIN.preview(choosing, choosing.hand[0], heading=0),
        "A record": record,
        "A match": monkeyspin.play_match(CHEEKY, {"red": "easy", "blue": "easy"}, 1),
        "A view of Cheeky Monkeys": CHEEKY.start(CHEEKY.read_rules({}), ["red", "blue"]),
        "A view of Spin Monkeys": view,
        "A car": view.cars[0],
        "A card": view.hand[0],
    }
    game = monkeyspin.find_game("spin-monkeys")
    assert [name for name in names_under("A game") if not hasattr(game, name)] == []
    for kind, cell, _ in table_under("What they return"):
        if kind.strip():
            example = examples.pop(kind.strip())
        assert names_in(cell)
        assert [name for name in names_in(cell) if not hasattr(example, name)] == []
    assert not examples


def test_the_public_names_load_no_hardware_library():
    code = "import sys; from monkeyspin import *; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "monkeyspin.engine.match" in loaded
    assert not {"gpiozero", "luma", "serial", "PIL", "monkeyspin_hw"} & set(loaded)
