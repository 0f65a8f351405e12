"""The installer on a box that has saves: upgrades, taking them back, and restores."""

import signal

import pytest

from tests.service.scratch_pi import NEEDS

pytestmark = NEEDS


def test_an_upgrade_keeps_the_config_and_the_saves(box):
    database = box.save_a_game()
    box.write_config("# mine")
    assert box.install(version="2").returncode == 0
    assert box.read("running") == "2"
    assert box.read("etc/monkeyspin/config.toml") == "# mine"
    assert database.read_text() == "games"
    assert len(box.releases()) == 1
    assert list(box.root.glob("var/lib/*")) == [database.parent]


@pytest.mark.parametrize("fault", ["old-python", "pip"])
def test_an_upgrade_that_cannot_be_built_never_stops_the_game(box, fault):
    box.fail_at(fault)
    before = box.files()
    assert box.install(version="2").returncode == 1
    assert box.files() == before
    assert "systemctl" not in box.read("calls")


@pytest.mark.parametrize(
    ("config", "options"),
    [("[pins]\nredd = 5", []), ("[pins]\nred = 5", ["--preset", "adafruit-oled-bonnet"])],
)
def test_an_upgrade_whose_config_would_be_wrong_names_the_line_and_changes_nothing(
    box, config, options
):
    box.write_config(config)
    before = box.files()
    done = box.install(*options, version="2")
    assert done.returncode == 1
    assert "line 2" in done.stderr
    assert box.files() == before
    assert "systemctl" not in box.read("calls")


@pytest.mark.parametrize("fault", ["start-2", "crash-2", "hang-up-2"])
def test_an_upgrade_that_does_not_stay_up_is_taken_back(box, fault):
    box.save_a_game()
    (box.releases()[0] / "systemd/monkeyspin.service").write_text("the old unit")
    (box.root / "etc/systemd/system/monkeyspin.service").write_text("the old unit")
    box.fail_at(fault)
    before = box.files()
    done = box.install("--preset", "oled-knob-module", version="2")
    assert done.returncode != 0
    assert "the old version is still installed" in done.stderr
    assert box.read("running") == "1"
    assert box.files() == before


def test_taking_an_upgrade_back_also_takes_back_its_changes_to_the_database(box):
    database = box.save_a_game()
    box.fail_at("migrate-2", "start-2")
    box.install(version="2")
    assert database.read_text() == "games"
    assert box.read("var/lib/monkeyspin.failed-upgrade/monkeyspin.db") == "newer"


def test_after_a_power_cut_a_broken_upgrade_is_still_taken_back_with_the_saves(box):
    database = box.save_a_game()
    config = box.config.read_text()
    box.fail_at("migrate-2", "start-2", "cut-2")
    assert box.install("--battery=ina219", version="2").returncode == -signal.SIGKILL
    assert database.read_text() == "newer\n"
    assert "old version is still installed" in box.install(version="2").stderr
    assert (box.read("running"), database.read_text()) == ("1", "games")
    assert (box.config.read_text(), len(box.releases())) == (config, 1)


def test_after_a_power_cut_what_was_played_on_a_good_upgrade_is_kept(box):
    database = box.save_a_game()
    box.fail_at("cut-2")
    box.install(version="2")
    database.write_text("more games")
    box.fail_at("start-3")
    box.install(version="3")
    assert (box.read("running"), database.read_text()) == ("2", "more games")


@pytest.mark.parametrize("fault", ["none", "start-2"])
def test_a_given_config_replaces_the_box_s_unless_the_upgrade_fails(box, tmp_path, fault):
    box.write_config("# old")
    (tmp_path / "new.toml").write_text("# new")
    box.fail_at(fault)
    box.install("--config", tmp_path / "new.toml", version="2")
    expected = ["# new" if fault == "none" else "# old", "# old"]
    assert [path.read_text() for path in sorted(box.config.parent.iterdir())] == expected


def test_every_config_that_was_replaced_is_kept(box, tmp_path):
    box.write_config("# wiring")
    for text in "# first edit", "# second edit":
        (tmp_path / "new.toml").write_text(text)
        box.install("--config", tmp_path / "new.toml")
    assert {path.name: path.read_text() for path in box.config.parent.iterdir()} == {
        "config.toml": "# second edit",
        "config.toml.replaced": "# wiring",
        "config.toml.replaced-2": "# first edit",
    }


def test_each_restore_sets_aside_all_that_was_there(box, tmp_path):
    saves = box.save_a_game().parent
    (saves / "monkeyspin-spare.db").write_text("spare")
    for backup in "first", "second":
        (tmp_path / "monkeyspin.db").write_text(backup)
        assert box.install("--restore", tmp_path).returncode == 0
    kept = {path.relative_to(saves.parent): path.read_text() for path in saves.parent.glob("*/*")}
    assert {path.as_posix(): text for path, text in kept.items()} == {
        "monkeyspin/monkeyspin.db": "second",
        "monkeyspin.before-restore/monkeyspin.db": "games",
        "monkeyspin.before-restore/monkeyspin-spare.db": "spare",
        "monkeyspin.before-restore-2/monkeyspin.db": "first",
    }
    assert box.read("running") == "1"
