from random import Random

from monkeyspin.games.cheeky.screens.presenter import CheekyBotTurn
from monkeyspin.games.cheeky.screens.scenes import (
    CardReveal,
    Fanfare,
    FirstCards,
    Haul,
    NothingThere,
    SlowingDown,
    Splash,
)
from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin, Steal
from monkeyspin.ui.play.endings import Cheer, CountUp, Winners
from tests.gallery import each_new_screen
from tests.player import NO_LESSONS, Player

NAMES = {
    FirstCards: "first-cards",
    Spin: "wheel",
    SlowingDown: "arrow-at-rest",
    KeepOrSpin: "keep-or-spin",
    Steal: "steal",
    Splash: "pool",
    Haul: "onto-the-tree",
    NothingThere: "nothing-there",
    CountUp: "counting-up",
    Cheer: "a-cheer-for-everyone",
    Winners: "winner",
}


def name_of(player):
    screen = player.screen
    if player.showing == CardReveal:
        return f"card-with-{screen._card}" if screen._card in (0, 3, 6) else None
    if player.showing == Fanfare:
        return screen._section
    if screen.lesson:
        return f"lesson-{screen.lesson}"
    return NAMES[player.showing]


def shots(tmp_path):
    player = Player(tmp_path / "whole", seed=5)
    player.press("push")
    player.wait(0.2)
    yield "joining", player
    player.press("blue")
    yield "alone-with-a-bot", player
    player.press("red")
    player.press("green")
    yield "three-have-joined", player
    player.press("push")
    yield from each_new_screen(player, Random(2), name_of, lambda player: player.table.over)
    player.close()

    player = Player(tmp_path / "bot", NO_LESSONS, "cheeky-monkeys", "yellow:easy,red,blue,green")
    player.wait_for(CheekyBotTurn)
    player.wait(1)
    yield "a-bot-s-turn", player
    tie = ["chance card 2"] * 3 + ["red spin", "chance spinner banana"]
    player.deal("cheeky-monkeys", "red,blue,green", tie, {"deck": {"2": 3, "0": 1}})
    player.wait(0.2)
    yield "three-winners", player
    many = {"spinner": ["banana"] * 20 + ["pool"] * 9 + ["cheeky", "question"] * 4}
    player.deal("cheeky-monkeys", "red,blue", [], many)
    player.wait(1)
    yield "a-spinner-of-37-sections", player
    player.close()
