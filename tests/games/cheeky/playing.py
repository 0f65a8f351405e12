"""How the tests' player makes a decision of Cheeky Monkeys."""

from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin, Steal

DECISIONS = (Spin, KeepOrSpin, Steal)


def decide(box, rng):
    match box.screen:
        case KeepOrSpin() if rng.random() < 0.4:
            box.press(box.screen.player)
        case Spin() | KeepOrSpin():
            box.flick(rng.choice((-1, 1)), rng.random())
        case Steal():
            box.turn(rng.randrange(3), 0.02)
            box.press(rng.choice([box.screen.player, *sorted(box.box.lamps)]))
