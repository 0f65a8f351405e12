"""The real process, playing by itself, as signals and other commands meet it."""

import json
import signal
import sys

import pytest

from monkeyspin.cli.main import main
from tests.daemon.processes import reports, victim
from tests.daemon.watching import stored_moves
from tests.torture import habits

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its signals are not POSIX's")

NEW_GAME = ("--game", "cheeky-monkeys", "--players", "red,blue", "--seed", 1)


def playing(tmp_path, pace):
    config = tmp_path / "config.toml"
    config.write_text(habits.config(pace) + '[board]\nport = "sim"\n')
    return victim(config, tmp_path, *NEW_GAME)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_in_mid_spin_saves_the_game_darkens_the_box_and_exits_with_0(tmp_path, name):
    with playing(tmp_path, "fast") as process:
        spin = next(one for one in reports(process) if one["spinning"])
        process.send_signal(getattr(signal, name))
        *_, left_on = reports(process)
        assert process.wait() == 0
        assert "Traceback" not in process.stderr.read()
    assert left_on == {"oled": False, "board": False, "tone": 0}
    assert stored_moves(tmp_path)[: len(spin["moves"])] == spin["moves"]
    assert not (tmp_path / "monkeyspin.db-journal").exists()


def test_history_and_export_keep_up_with_it_and_a_second_daemon_is_refused(tmp_path, capsys):
    def command(*arguments):
        status = main([*arguments, "--state-dir", str(tmp_path)])
        return status, *capsys.readouterr()

    script = tmp_path / "script.txt"
    script.write_text("press push")
    with playing(tmp_path, "instant") as process:
        for _, shown in zip(range(20), reports(process), strict=False):
            count = len(shown["moves"])
            [game] = json.loads(command("history", "--json")[1])
            assert game["move_count"] >= count
            assert json.loads(command("export", "last")[1])["moves"][:count] == shown["moves"]
        assert count > 20
        assert command("sim", "--script", str(script)) == (
            1,
            "",
            f"monkeyspin: another monkeyspin is already using {tmp_path}; "
            "stop it, or give this one its own --state-dir\n",
        )
        process.terminate()
        assert "not working" not in process.communicate()[1]
        assert process.returncode == 0
