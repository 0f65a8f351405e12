"""A bought board with a battery, for the group of menus."""

from tests.player import NO_LESSONS, Player

CONFIG = NO_LESSONS + '[box]\npreset = "adafruit-oled-bonnet"\n[battery]\ngauge = "pisugar3"\n'


def shots(tmp_path):
    player = Player(tmp_path, CONFIG)
    player.box.battery.percent = 60
    player.wait(5)
    yield "the-battery-s-charge", player
    player.open_settings()
    player.choose("Self-test")
    player.choose("Controls")
    player.down("right")
    yield "test-of-a-joystick", player
    player.up("right")
    player.press("back")
    player.press("back")
    player.turn(4)
    yield "test-of-the-battery", player
    player.press("back")
    player.press("back")
    player.box.battery.percent = 15
    while not player.context.charge.low:
        player.wait(1)
    yield "the-battery-is-low", player
    player.box.battery.percent = 4
    while not player.context.charge.empty:
        player.wait(1)
    yield "the-battery-is-empty", player
    player.close()

    player = Player(tmp_path, NO_LESSONS)
    player.box.switches["back"].stick(True)
    player.simulation.loop.inputs.start(lambda: None)  # As if it had been so at the start.
    player.open_settings()
    player.choose("Self-test")
    player.choose("Controls")
    yield "a-switch-that-rests-closed", player
    player.close()
