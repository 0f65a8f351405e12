"""`monkeyspin run` as a process of its own, on a machine that is no Pi."""

import shutil
import signal
import sys

import pytest

from tests.daemon.processes import ROOT, python
from tests.daemon.watching import stored_moves

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="`run` is for Linux")

NO_SUCH_BUS = "[oled]\nbus = 255\n"
"""So that the tests leave a real OLED alone."""

LIST_MODULES = """
import sys
from monkeyspin.cli.main import main
status = main()
print(*sys.modules)
sys.exit(status)
"""

NOT_FOR_RUN = (
    "monkeyspin_sim",
    "pygame",
    "blessed",
    "asyncio",
    "segno",
    "websockets",
    "monkeyspin.daemon.phones",
    "serial",
    "monkeyspin_hw.board",
    "monkeyspin.engine.match",
    "monkeyspin.engine.record",
    *(
        f"monkeyspin.games.{game}.{part}"
        for game in ("cheeky", "spin")
        for part in ("rules", "screens")
    ),
    "monkeyspin.store.reading",
    "monkeyspin.app.simulation",
    "monkeyspin.cli.sim",
    *(f"monkeyspin.cli.{name}" for name in ("doctor", "export", "hint", "history", "match")),
    "monkeyspin.cli.replay",
)

MOST_OWN_MODULES = 165
"""Each costs a Pi Zero 2 W some milliseconds before the first picture."""

NOT_FOR_THE_FIRST_PICTURE = ("difflib", "hashlib", "luma.oled.device", "PIL.PngImagePlugin", "tqdm")

UNTIL_LIT = """
import os, sys
from monkeyspin.cli.main import main
from tests.bench.bus import Bus

def list_modules():
    print(*sys.modules, flush=True)
    os._exit(0)

Bus().on_lit = list_modules
main()
"""


@pytest.fixture
def run(tmp_path):
    def start(*arguments, config=NO_SUCH_BUS, how=("-m", "monkeyspin"), **variables):
        (tmp_path / "config.toml").write_text(config)
        places = ("--config", "config.toml", "--state-dir", "saves")
        return python(*how, "run", *places, *arguments, cwd=tmp_path, **variables)

    return start


def wait_until_ready(process):
    assert "ready to play\n" in process.stderr


@pytest.mark.parametrize("lgpio", ["missing", "finds no header"])
def test_without_gpio_it_says_so_in_one_line_and_points_to_the_simulator(run, tmp_path, lgpio):
    modules = tmp_path / "modules"
    modules.mkdir()
    shutil.copy(ROOT / "tests/hw/fake_lgpio.py", modules / "lgpio.py")
    if lgpio == "missing":
        (modules / "lgpio.py").write_text("raise ImportError")
    with run(PYTHONPATH=str(modules)) as process:
        output, errors = process.communicate()
    [line] = errors.splitlines()
    assert (process.returncode, output) == (1, "")
    assert line.startswith("monkeyspin: no GPIO here")
    assert line.endswith("run `monkeyspin sim`")
    assert not (tmp_path / "saves").exists()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_it_runs_on_mock_pins_until_a_signal(run, tmp_path, name):
    # The signals as a terminal would leave them, even if the tests run under nohup.
    start = "import runpy, signal; signal.signal(1, signal.SIG_DFL); runpy.run_module('monkeyspin')"
    game = ("--game", "cheeky-monkeys", "--players", "red,blue")
    with run(*game, how=("-c", start), GPIOZERO_PIN_FACTORY="mock") as process:
        wait_until_ready(process)
        process.send_signal(getattr(signal, name))
        assert "Traceback" not in process.stderr.read()
        assert process.wait() == 0
    assert len(stored_moves(tmp_path / "saves")) == 2


def test_it_imports_nothing_that_only_the_simulator_or_another_command_needs(run):
    with run(how=("-c", LIST_MODULES), GPIOZERO_PIN_FACTORY="mock") as process:
        wait_until_ready(process)
        process.terminate()
        modules = process.stdout.read().split()
    assert "monkeyspin.cli.run" in modules
    assert set(modules) & set(NOT_FOR_RUN) == set()


def test_the_first_picture_waits_for_no_module_that_it_can_do_without(run):
    config = (ROOT / "systemd/config.toml").read_text()  # On the modelled bus.
    variables = {"GPIOZERO_PIN_FACTORY": "mock", "PYTHONPATH": str(ROOT)}
    with run(config=config, how=("-c", UNTIL_LIT), **variables) as process:
        modules = process.stdout.read().split()
    assert "monkeyspin.shell.menus.home" in modules
    assert set(modules) & {*NOT_FOR_RUN, *NOT_FOR_THE_FIRST_PICTURE} == set()
    assert sum(name.startswith("monkeyspin") for name in modules) <= MOST_OWN_MODULES


def test_from_a_shell_a_bad_config_is_one_line_and_status_2(run, tmp_path):
    with run(config="[pins]\nred = 6\n", GPIOZERO_PIN_FACTORY="mock") as process:
        [line] = process.communicate()[1].splitlines()
    assert process.returncode == 2
    assert line.startswith(f"monkeyspin: {tmp_path / 'config.toml'}: line 2: ")
