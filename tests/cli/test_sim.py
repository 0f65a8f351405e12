"""`monkeyspin sim`, from its command line."""

import io
import logging
import os
import re
import select
import subprocess
import sys
import threading
from contextlib import closing, suppress
from unittest.mock import Mock

import pytest
from PIL import Image

from monkeyspin.app.simulation import HOST_FAULTS, Simulation, front_end
from monkeyspin.app.simulation.disk_faults import FILE_FAULTS
from monkeyspin.cli import sim
from monkeyspin.cli.main import main
from monkeyspin.daemon.runners import InlineRunner
from monkeyspin.store.reading import list_games
from monkeyspin.store.store import Store
from monkeyspin_hw.config import BoardConfig
from monkeyspin_sim.board import BoardModel
from monkeyspin_sim.live import Bench
from tests.daemon.live import until
from tests.daemon.processes import ROOT
from tests.daemon.service import as_the_service
from tests.daemon.watching import BANANAS, complaints, stored_moves
from tests.sim.terminal import plain
from tests.sim.test_box import FAULT_NAMES
from tests.store.saves import contents, fill, problem, unfinished

needs_pty = pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pty")

JOIN = "press push\npress red\npress blue\npress push\nwait 5\n"
HAT = '[box]\npreset = "waveshare-oled-hat"\n[battery]\ngauge = "pisugar3"\n'
SPIN = "flick\nwait 12\n"


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Runs a script in the test's own directory, and returns the exit status."""
    monkeypatch.chdir(tmp_path)

    def run(script, *arguments, config=""):
        (tmp_path / "script.txt").write_text(script)
        (tmp_path / "config.toml").write_text("[play]\nteach = false\n" + config)
        fixed = f"--script script.txt --config config.toml --state-dir saves --seed {BANANAS}"
        return main(["sim", *fixed.split(), *arguments])

    return run


def test_a_script_plays_saves_and_takes_pictures_and_the_next_one_continues(follow, tmp_path):
    assert follow(JOIN + "record spin.gif\nflick\nwait 1\nstop\nwait 25\nscreenshot a.png") == 0
    assert stored_moves(tmp_path / "saves")[2:4] == ["red spin", "chance spinner banana"]
    with Image.open("spin.gif") as film:
        assert film.n_frames > 10

    assert follow("press push\nwait 25\nscreenshot b.png\npress red") == 0
    with Image.open("a.png") as left, Image.open("b.png") as found:
        oled = (0, 0, 512, 256)
        assert left.crop(oled).tobytes() == found.crop(oled).tobytes()
        assert len(found.crop(oled).getcolors()) > 1
    assert stored_moves(tmp_path / "saves")[-1] == "red bank"


def test_a_bad_line_is_reported_with_its_number_before_anything_runs(follow, tmp_path, capsys):
    assert follow(JOIN + "\nbreak disk-ful\n") == 2
    assert capsys.readouterr().err == (
        "monkeyspin: script.txt: line 7: 'disk-ful' is not a fault: did you mean 'disk-full'?\n"
    )
    assert not (tmp_path / "saves").exists()


def test_a_picture_that_cannot_be_written_fails_with_the_game_saved(follow, tmp_path, capsys):
    assert follow(JOIN + "screenshot script.txt/a.png") == 1
    assert capsys.readouterr().err.startswith("monkeyspin: script.txt: line 6: ")
    assert stored_moves(tmp_path / "saves")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("--terminal", "leave out --terminal"),
        ("--game cheeky-monkeys", "--game and --players go together"),
        ("--game cheeky-monkeys --players red", "for 2 to 4 players"),
        ("--game cheeky-monkeys --players red,blue:hrad", "did you mean 'hard'?"),
    ],
)
def test_flags_that_make_no_sense(follow, capsys, arguments, advice):
    assert follow("", *arguments.split()) == 2
    assert advice in capsys.readouterr().err


def test_every_fault_has_a_script_line_and_none_harms_the_saves(follow, tmp_path):
    faults = (*FAULT_NAMES, *HOST_FAULTS)
    spells = [f"break {fault}\nwait 0.1\nmend {fault}\nwait 0.1\n" for fault in faults]
    newer = f"break saves-newer\n{SPIN}mend saves-newer\n"
    assert follow(JOIN + "".join(spells) + SPIN + newer) == 0
    assert problem(tmp_path / "saves") is None
    assert stored_moves(tmp_path / "saves").count("red spin") == 2


@pytest.mark.parametrize(
    ("fault", "logged"),
    [("saves-damaged", "kept it aside"), ("saves-newer", "cannot open the saves")],
)
def test_faults_at_the_top_of_a_script_are_there_at_start_up(
    follow, tmp_path, caplog, fault, logged
):
    assert follow(JOIN) == 0
    moves = stored_moves(tmp_path / "saves")
    caplog.clear()
    assert follow(f"break {fault}\nbreak oled\nbreak stuck-push\nwait 5\n" + SPIN) == 0
    about_the_saves, _, about_the_oled = complaints(caplog)
    assert logged in about_the_saves
    assert about_the_oled.startswith("the OLED is not working")
    assert stored_moves(tmp_path / "saves") == moves  # No push continued the game.


def test_a_kill_during_a_fault_leaves_saves_that_open(player):
    box = player("", "cheeky-monkeys", "red,blue")
    box.settle()
    box.break_("saves-newer")
    assert len(list_games(box.state_dir)) == 1


def test_a_script_cannot_harm_saves_that_another_daemon_is_using(follow, tmp_path):
    assert follow(JOIN) == 0
    with closing(Store(tmp_path / "saves")):
        assert follow("break saves-damaged") == 1
    assert problem(tmp_path / "saves") is None


def test_every_fault_has_a_key_that_fits_the_terminal_and_a_line_in_the_docs(player):
    simulation = player().simulation
    bench = Bench(simulation.box, simulation.faults)
    docs = (ROOT / "docs/simulator.md").read_text(encoding="utf-8")
    for page in FAULT_NAMES, HOST_FAULTS:
        bench.key("f")
        assert tuple(bench.fault_keys.values()) == page
        lines = plain(bench, 80, 24)
        for fault in page:
            assert any(f"{fault} " in line for line in lines)
            assert f"`{fault}`" in docs or fault.startswith("stuck-")


def test_a_script_is_checked_against_the_box_in_the_config(follow, capsys):
    assert follow("press right\nbreak gauge\ndrain 5\npress confirm", config=HAT) == 0
    assert follow("press right\npress red", config=HAT) == 2
    assert "line 2: this box has no red button" in capsys.readouterr().err


def test_a_charge_at_the_top_of_a_script_is_there_at_start_up(follow, monkeypatch):
    charges = []

    def runner(loop):
        charges.append(simulations[0].box.battery.percent)
        return InlineRunner(loop)

    def simulation(*arguments, **options):
        simulations.append(Simulation(*arguments, **options))
        return simulations[0]

    simulations = []
    monkeypatch.setattr(sim, "Simulation", simulation)
    monkeypatch.setattr(sim, "InlineRunner", runner)
    assert follow("battery 40\nbreak oled\nwait 1\nbattery 70", config=HAT) == 0
    assert [*charges, simulations[0].box.battery.percent] == [40, 70]
    assert not simulations[0].box.oled.plugged


@needs_pty
def test_it_drives_a_real_board_that_the_config_names(follow):
    far_end, port = os.openpty()
    board, pictures = BoardModel(BoardConfig(), lambda: 0), []

    def listen():
        with suppress(OSError):  # Which is how Linux says that the port has closed.
            while data := os.read(far_end, 100):
                board.receive(data)
                pictures.append(board.leds)

    listener = threading.Thread(target=listen)
    listener.start()
    try:
        assert follow(JOIN, config=f'[board]\nport = "{os.ttyname(port)}"\n') == 0
    finally:
        os.close(port)
        listener.join()
        os.close(far_end)
    assert len(set(pictures)) > 3
    assert not any(pictures[-1])


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is for Linux")
def test_it_never_powers_off_even_if_it_looks_like_the_service(follow, monkeypatch, tmp_path):
    with as_the_service(monkeypatch, tmp_path) as service:
        assert follow("hold back 3.5\nwait 10\n" + JOIN) == 0
        assert (service.powered_off, service.heard()) == (False, [])
    assert not (tmp_path / "saves/monkeyspin.db").exists()  # It had stopped before the joining.


def test_with_no_display_and_no_terminal_it_points_to_scripts(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(front_end, "window_available", lambda: False)
    assert main(["sim", "--state-dir", str(tmp_path)]) == 1
    assert capsys.readouterr().err.endswith("try --script FILE\n")


def test_the_latest_warnings_are_printed_after_the_terminal_view(monkeypatch, tmp_path, capsys):
    def view(*_):
        for number in range(front_end.LOG_LINES_HELD + 5):
            logging.getLogger("monkeyspin").warning("trouble %d", number)
        print("the view ends", file=sys.stderr)

    monkeypatch.setattr(front_end, "run_terminal", view)
    monkeypatch.setattr(front_end, "on_stop_signal", lambda stop: None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert main(["sim", "--terminal", "--state-dir", str(tmp_path)]) == 0
    held = [f"trouble {number + 5}" for number in range(front_end.LOG_LINES_HELD)]
    assert capsys.readouterr().err.splitlines() == ["the view ends", *held]


@needs_pty
@pytest.mark.parametrize("ending", ["q", "SIGTERM"])
def test_the_real_process_plays_in_a_terminal_and_ends_cleanly(tmp_path, ending):
    keyboard, terminal = os.openpty()
    flags = f"sim --terminal --game cheeky-monkeys --players red,blue --seed {BANANAS}".split()
    config = tmp_path / "config.toml"
    config.write_text('[play]\npace = "instant"\npush_to_spin = true\n')
    command = [sys.executable, "-m", "monkeyspin", *flags, "--config", config]

    def read_the_view():
        drawn = b""
        while select.select([keyboard], [], [], 0)[0]:
            drawn += os.read(keyboard, 65_536)
        return drawn

    pipes = {"stdin": terminal, "stdout": terminal, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--state-dir", tmp_path], **pipes) as process:
        try:
            until(read_the_view)
            until(lambda: list_games(tmp_path), read_the_view)
            os.write(keyboard, b"\r")
            until(lambda: "red spin" in stored_moves(tmp_path), read_the_view)
            os.write(keyboard, b"q") if ending == "q" else process.terminate()
            until(lambda: process.poll() is not None, read_the_view)
            assert (process.returncode, process.stderr.read()) == (0, b"")
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)


def test_the_script_in_the_docs_spins(follow, tmp_path):
    page = (ROOT / "docs/simulator.md").read_text(encoding="utf-8")
    assert follow(page.partition("```text")[2].partition("```")[0]) == 0
    assert "red spin" in stored_moves(tmp_path / "saves")
    assert Image.open(tmp_path / "spin.gif").n_frames > 30


@pytest.fixture
def own_saves(tmp_path, monkeypatch):
    """The user's real saves, where the simulator looks when it is given no directory."""
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "own"))
    return fill(tmp_path / "own", unfinished()).parent


def test_a_script_goes_on_with_your_game_but_leaves_your_saves_alone(follow, tmp_path, monkeypatch):
    assert follow(JOIN) == 0
    monkeypatch.setenv("STATE_DIRECTORY", str(own := tmp_path / "saves"))
    before = contents(own)
    (tmp_path / "script.txt").write_text(f"press push\nwait 25\n{SPIN}expect move red spin")
    assert main(["sim", "--script", "script.txt", "--config", "config.toml"]) == 0
    assert contents(own) == before


@pytest.mark.parametrize("fault", FILE_FAULTS)
def test_a_script_that_damages_saves_does_so_to_a_copy(own_saves, tmp_path, caplog, fault):
    (tmp_path / "script").write_text(f"break {fault}\npress push\nwait 5\n{SPIN}")
    before = contents(own_saves)
    assert main(["sim", "--script", str(tmp_path / "script")]) == 0
    assert re.search("kept it aside|newer version", complaints(caplog)[0])
    assert contents(own_saves) == before


@pytest.mark.parametrize("fault", FILE_FAULTS)
def test_so_does_a_fault_in_live_play(own_saves, monkeypatch, fault):
    before = contents(own_saves)

    def window(bench, running):
        bench.toggle(fault)
        assert contents(own_saves) == before  # As a kill would leave them.

    monkeypatch.setattr(front_end, "window_available", lambda: True)
    monkeypatch.setattr(front_end, "run_window", window)
    assert main(["sim"]) == 0
    assert contents(own_saves) == before


@pytest.mark.parametrize("has_window", [False, True])
def test_only_a_window_gets_a_speaker_unasked(own_saves, monkeypatch, has_window):
    simulate = Mock(wraps=Simulation)
    monkeypatch.setattr("monkeyspin.cli.sim.Simulation", simulate)
    monkeypatch.setattr("monkeyspin.cli.sim.window_available", lambda: has_window)
    monkeypatch.setattr(front_end, "window_available", lambda: True)
    monkeypatch.setattr(front_end, "run_window", lambda bench, running: None)
    assert main(["sim"]) == 0
    assert simulate.call_args.args[0].has_speaker == has_window


@pytest.mark.parametrize("named", [False, True])
def test_scratch_saves_are_empty_or_a_copy_and_are_thrown_away(own_saves, monkeypatch, named):
    before, seen = contents(own_saves), []

    def open_store(directory, **options):
        seen.append((directory, len(list_games(directory))))
        return Store(directory, **options)

    monkeypatch.setattr("monkeyspin.app.simulation.Store", open_store)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO((JOIN + SPIN).encode())))
    assert (
        main(["sim", "--scratch", "--script", "-", *["--state-dir", str(own_saves)] * named]) == 0
    )
    [(directory, games)] = seen
    assert (games, directory.exists(), contents(own_saves)) == (named, False, before)
