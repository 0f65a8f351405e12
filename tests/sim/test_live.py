import pytest

from monkeyspin_hw.config import BatteryConfig, PinConfig
from monkeyspin_sim.live import Bench
from tests.hw.rig import Rig, picture


@pytest.fixture
def rig():
    return Rig()


def test_keys_are_worked_in_order_and_a_repeating_key_builds_no_long_backlog(rig):
    bench = Bench(rig.box, {})
    for key in ["left"] + ["right"] * 100:
        bench.key(key)
    while rig.clock.now < 5:
        rig.clock.now += bench.work()
    assert rig.happened() == [("knob", -1)] + [("knob", 1)] * 7


def test_a_faults_letter_works_only_while_the_list_is_open(rig):
    disk = []
    bench = Bench(rig.box, {"disk-full": disk.append})
    letter = "a"
    for key in letter, "f", "f", letter:
        bench.key(key)
    assert bench.status == "Broken: disk-full"
    bench.key(letter)
    assert (disk, bench.status) == ([True, False], "")


def test_every_fault_of_a_box_with_every_part_has_a_key():
    pins = PinConfig(left=4, right=19, up=20, down=21, confirm=23)
    bench = Bench(Rig(pins=pins, battery=BatteryConfig("pisugar3")).box, {})
    bench.key("f")
    assert set(bench.fault_keys.values()) == set(bench.box.faults) - {"board"}
    bench.key("f")
    assert bench.fault_keys == {}


def test_the_key_of_an_absent_switch_says_so():
    bench = Bench(Rig(pins=PinConfig(green=None)).box, {})
    assert "4" not in bench.switch_keys
    bench.key("4")
    assert bench.status == "This box has no green button"


def test_b_drains_the_battery_then_charges_it_then_lets_it_rest():
    rig = Rig(battery=BatteryConfig("pisugar3"))
    bench, battery, seen = Bench(rig.box, {}), rig.box.battery, []
    for minutes in 3, 1, 1:
        bench.key("b")
        assert bench.changed()
        rig.clock.now += 60 * minutes
        seen.append((round(battery.percent), battery.charging, bench.changed()))
    assert seen == [(40, False, True), (60, True, True), (60, False, False)]


def test_noise_goes_on_with_no_key_pressed_and_presses_nothing(rig):
    bench = Bench(rig.box, {})
    bench.toggle("noise")
    end = rig.clock.now + 2
    while rig.clock.now < end:
        rig.clock.now += bench.work()
        rig.step()
    assert rig.box.noise.spikes > 50
    assert rig.happened() == []


def test_screenshots_never_overwrite_and_a_failure_is_only_a_message(rig, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bench = Bench(rig.box, {})
    bench.key("s")
    bench.key("s")
    assert bench.status == "Saved monkeyspin-002.png"
    (tmp_path / "monkeyspin-003.png").symlink_to("missing/folder")
    bench.key("s")
    assert bench.status.startswith("cannot write monkeyspin-003.png")


def test_a_still_box_is_not_redrawn_and_is_looked_at_less_often(rig):
    bench = Bench(rig.box, {})
    rig.show(picture())
    assert bench.changed()
    busy = bench.work()
    rig.clock.now += 10
    rig.show(picture())
    assert not bench.changed()
    assert bench.work() > busy
    rig.show(picture((1, 1)))
    assert bench.changed()
