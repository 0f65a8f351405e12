"""How the tests' player makes a decision of Cheeky Monkeys, with the controls that the box has."""

from monkeyspin.games.cheeky.screens.steal import Steal
from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin

DECISIONS = (Spin, KeepOrSpin, Steal)


def decide(box, rng):
    match box.screen:
        case KeepOrSpin() if rng.random() < 0.4:
            keep(box)
        case Spin():
            spin(box, rng.choice((-1, 1)), rng.random())
        case Steal():
            steal(box, rng.choice(box.screen.choices))


def spin(box, direction=1, strength=0.5):
    if box.screen.player in box.context.controls:
        box.flick(direction, strength)
    else:
        box.press("push")


def keep(box):
    if box.screen.player in box.context.controls:
        box.press(box.screen.player)
    else:
        box.turn(box.screen.other_side)
        box.press("push")


def steal(box, theft):
    """`theft` is a victim and a card, or None to take nothing."""
    box.turn(box.screen.choices.index(theft) - box.screen.chosen, 0.02)
    box.wait(0.1)  # Or the push would take the last click back.
    if theft:
        box.press(theft[0] if theft[0] in box.context.controls else "push")
    else:
        box.press("push")
        box.turn_to("Take nothing")
        box.wait(0.1)
        box.press("push")
