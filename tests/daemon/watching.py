"""What the tests of the whole box look at, beyond the player's own eyes."""

import logging

from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin
from monkeyspin.store.reading import read_game
from monkeyspin.ui.drawing import fonts
from monkeyspin.ui.drawing.sprites import sprite
from tests.player import NO_LESSONS

BANANAS = 6
"""A seed with which the first three spins each turn up a card."""


def at_the_wheel(player, config=NO_LESSONS, players="red,blue", seed=BANANAS):
    box = player(config, "cheeky-monkeys", players, seed)
    box.settle()
    return box


def spin(box):
    """Spin, and go on to the next decision."""
    assert box.showing in (Spin, KeepOrSpin)
    box.flick()
    box.settle()


def stored_moves(state_dir):
    """Of the game played last, as another program finds them on disk."""
    _, played = read_game(state_dir, None)
    return [one.move for one in played]


def shows_sign(box, name):
    return box.finds(sprite(f"sign-{name}"))


def says(box, phrase):
    lines = fonts.wrap(phrase.translated("en"), phrase.width)
    return all(box.reads(line) for line in lines)


def lines_about(caplog, *words):
    return [line for line in caplog.messages if any(word in line for word in words)]


def complaints(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]
