"""Being left alone, a wall clock that jumps, and a machine that stalls."""

import pytest

from monkeyspin.games.cheeky.screens.turns import KeepOrSpin
from monkeyspin.shell.menus.settings import SettingsMenu
from monkeyspin.store.reading import list_games
from monkeyspin.ui.widgets.hold import Hold
from tests.daemon.watching import at_the_wheel, spin, stored_moves


def files_in(directory):
    """Making and deleting a journal would show in the directory's own time."""
    return {path: path.stat().st_mtime_ns for path in (directory, *directory.iterdir())}


@pytest.mark.parametrize("game", [None, "cheeky-monkeys", "spin-monkeys"])
def test_an_idle_box_writes_nothing_and_once_asleep_has_no_deadline(player, game):
    box = player(game=game, players="red,blue")
    box.settle()
    saves = []
    box.simulation.loop.workers[0].output.show = lambda changes, now: saves.append(changes)
    files = files_in(box.state_dir)
    box.wait(25)
    pixels_sent = box.box.oled.data_bytes
    box.wait(575)
    assert box.box.oled.data_bytes == pixels_sent
    assert box.program.step() is None
    assert (box.box.oled.lit, any(box.box.board.leds), box.box.lamps) == (False, False, set())
    assert (saves, files_in(box.state_dir)) == ([], files)


@pytest.mark.parametrize(
    "wake",
    [
        pytest.param(lambda box: box.press("red"), id="pad"),
        pytest.param(lambda box: box.press("push"), id="push"),
        pytest.param(lambda box: box.hold("back", 4), id="back"),
        pytest.param(lambda box: box.flick(1, 1.0), id="flick"),
    ],
)
def test_after_ten_minutes_the_panel_is_off_and_what_wakes_it_makes_no_move(player, wake):
    box = at_the_wheel(player, "[play]\nteach = false\npush_to_spin = true\n")
    spin(box)
    screen, moves = box.screen, box.moves
    assert (box.showing, screen.player) == (KeepOrSpin, "red")
    box.wait(600)
    assert not box.box.oled.lit
    wake(box)
    box.settle()
    assert box.box.oled.lit
    assert (box.screen, box.moves) == (screen, moves)
    wake(box)
    assert box.screen is not screen


def test_a_wall_clock_that_jumps_in_mid_spin_changes_only_the_dates(player):
    sound, box = at_the_wheel(player), at_the_wheel(player)
    for one in (sound, box):
        one.flick()
    box.break_("clock")
    for one in (sound, box):
        one.wait(1)
    assert box.pixels == sound.pixels
    for one in (sound, box):
        one.settle()
        one.pause_and_choose("Leave game")
        one.choose("Cheeky Monkeys")
        for control in ("green", "yellow", "push"):
            one.press(control)
    assert box.screens_met == sound.screens_met
    latest, earlier = list_games(box.state_dir)
    assert latest.players == ("green", "yellow")
    assert latest.last_played < earlier.last_played


def test_a_machine_that_stalls_in_mid_spin_goes_on_from_there(player):
    sound, box = at_the_wheel(player), at_the_wheel(player)
    spin(sound)
    box.flick()
    box.jump(3600)
    box.settle()
    assert box.box.oled.lit
    assert (box.showing, stored_moves(box.state_dir)) == (sound.showing, sound.moves)


@pytest.mark.parametrize(("seconds", "screen"), [(0.1, Hold), (1.2, SettingsMenu)])
def test_a_stall_does_not_turn_a_push_into_a_hold(player, seconds, screen):
    box = player()
    box.turn_to("Settings")
    box.down("push")
    box.clock.now += seconds
    box.box.switches["red"].hold(True)
    box.box.switches["push"].hold(False)
    box.jump(2)
    assert box.showing == screen
