"""A bought board from start to finish: install with its preset, boot, and play by its joystick."""

import random

from monkeyspin.store.database import files_in
from tests.player import Player
from tests.vm.box import AS_INSTALLED, CONFIG, INSTANT, SAVES
from tests.vm.twin import Twin, continue_the_game

DECISIONS = 20


def test_the_adafruit_bonnet(bare_box, tmp_path, report):
    """It is the preset whose panel is an SSD1306 on I2C, as the guest's is."""
    box = bare_box
    status, said = box.install("--preset adafruit-oled-bonnet")
    assert status == 0, "\n".join([said, *box.journal()])
    assert said.endswith("A reboot is needed, for I2C: sudo reboot")
    box.shut_down()
    box.boot()
    box.config = box.read(CONFIG).decode()
    assert {"knob", "red"}.isdisjoint(box.pins.controls())

    browsing = Twin(box)
    browsing.compare()
    for control in ("right", "up", "left", "down", "push", "back", "confirm", "back"):
        before = browsing.pixels
        browsing.press(control)
        browsing.compare()
        assert browsing.pixels != before, control
    assert box.journal() == ["the pins use gpiod", "ready to play"]

    box.start_afresh(f"{box.config}\n{INSTANT}", AS_INSTALLED)
    give_a_new_game(box, tmp_path / "saves")
    twin = continue_the_game(box)
    twin.play(DECISIONS, random.Random(1))
    assert box.saved_moves() == twin.moves
    assert len(twin.moves) > DECISIONS / 2
    assert box.service("NRestarts") == "0"
    report(f"preset: {len(twin.moves)} moves, and {DECISIONS} pictures of play compared")


def give_a_new_game(box, directory):
    """With a seed of the test's own, so that it plays the same each time."""
    Player(directory, box.config, "spin-monkeys", "red,blue", seed=1).close()
    box.run("systemctl stop monkeyspin")
    for file in files_in(directory):  # With no spare, the box would say that it had mended them.
        box.write(f"{SAVES}/{file.name}", file.read_bytes())
    box.run(f"chown -R monkeyspin: {SAVES}; systemctl start monkeyspin")
