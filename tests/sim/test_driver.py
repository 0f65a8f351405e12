from types import SimpleNamespace

import pytest
from PIL import Image, ImageSequence

from monkeyspin_hw.config import BoardConfig
from monkeyspin_sim.capture import MARGIN, SCALE
from monkeyspin_sim.driver import Driver
from tests.hw.rig import Rig, picture


def driven(**settings):
    rig = Rig(**settings)
    return rig, Driver(rig.box, rig, rig.clock)


def span(rig, detents):
    return rig.events[detents - 1][2] - rig.events[0][2]


def test_presses_and_holds_last_as_long_as_they_say():
    rig, driver = driven()
    driver.press("red")
    driver.press("red")
    driver.hold("back", 3)
    driver.down("push")
    assert rig.happened() == [("red", 1), ("red", 0)] * 2 + [("back", 1), ("back", 0), ("push", 1)]
    assert rig.events[5][2] - rig.events[4][2] == pytest.approx(3)


def test_a_turn_is_slower_than_a_flick_and_a_hard_flick_is_fastest():
    (turned, turner), (gentle, gentler), (hard, harder) = driven(), driven(), driven()
    turner.turn(-3)
    gentler.flick(-1, strength=0)
    harder.flick(1, strength=1)
    assert turned.happened() == [("knob", -1)] * 3
    assert gentle.happened() == [("knob", -1)] * 4
    assert hard.happened() == [("knob", 1)] * 12
    assert span(turned, 3) > 0.6 > span(gentle, 3) > span(hard, 3)


def test_the_program_is_stepped_at_its_deadlines_for_as_long_as_it_runs():
    rig = Rig()
    steps = []
    program = SimpleNamespace(running=True, step=lambda: steps.append(rig.clock()) or steps[-1] + 2)
    driver = Driver(rig.box, program, rig.clock)
    driver.wait(5)
    program.running = False
    driver.wait(5)
    assert (steps, rig.clock.now) == ([0, 2, 4], 10)


def test_a_program_that_spins_is_an_error_and_not_a_hang():
    rig = Rig()
    driver = Driver(rig.box, SimpleNamespace(running=True, step=rig.clock), rig.clock)
    with pytest.raises(RuntimeError, match="spinning"):
        driver.wait(1)


@pytest.mark.parametrize(("port", "width"), [(None, 536), ("sim", 804)])
def test_a_screenshot_shows_the_oled_enlarged_and_any_board_beside_it(port, width, tmp_path):
    rig, driver = driven(board=BoardConfig(port=port))
    rig.show(picture((10, 20)))
    driver.screenshot(tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as shot:
        assert shot.size == (width, 280)
        x, y = MARGIN + 10 * SCALE, MARGIN + 20 * SCALE
        lit = shot.convert("L").point(lambda level: level > 128)
        assert lit.getbbox() == (x, y, x + SCALE, y + SCALE)


def test_a_gif_has_a_frame_for_each_change_and_keeps_its_time(tmp_path):
    rig, driver = driven()
    driver.record(tmp_path / "a.gif")
    for x, seconds in enumerate([0.5, 0.01, 0.19, 2000, 0]):
        rig.show(picture((x, 0)))
        driver.step()
        driver.wait(seconds)
    driver.stop_recording()
    with Image.open(tmp_path / "a.gif") as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert durations == [500, 200, 600_000, 1000]
