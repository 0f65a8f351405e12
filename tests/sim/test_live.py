import pytest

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
    letter = next(key for key, name in bench.fault_keys.items() if name == "disk-full")
    for key in letter, "f", letter:
        bench.key(key)
    assert bench.status == "Broken: disk-full"
    bench.key(letter)
    assert (disk, bench.status) == ([True, False], "")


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
