"""The docs' GIFs: a few turns of each game, as the simulator records them."""

from random import Random

from tests.player import NO_LESSONS, Player


def cheeky_monkeys(tmp_path, path):
    player = Player(tmp_path, NO_LESSONS, seed=74)
    player.watches_every_frame = True
    player.record(path)
    for control in ("push", "red", "blue", "green", "push"):
        player.wait(0.9)
        player.press(control)
    for pad in (None, None, "red", None, "red"):
        player.settle()
        player.wait(0.9)
        player.press(pad) if pad else player.flick()
    player.settle()
    player.stop_recording()
    player.close()


def spin_monkeys(tmp_path, path):
    player, rng = Player(tmp_path, NO_LESSONS, seed=5), Random(0)
    bots = {"blue": "normal", "yellow": "normal"}
    options = {"automatic_start": True}
    player.deal("spin-monkeys", "red,blue,yellow", [], {"max_rounds": 15}, bots, options)
    while player.table.view().round < 7:
        player.take_a_turn(rng)
        player.settle()
    player.watches_every_frame = True
    player.record(path)
    player.wait(1.2)
    player.press("push")
    player.wait(3)
    player.press("push")
    player.wait(1)
    player.turn(2, 1.0)
    player.press("push")
    player.settle()
    player.stop_recording()
    player.close()


FILMS = {"cheeky-monkeys.gif": cheeky_monkeys, "spin-monkeys.gif": spin_monkeys}
