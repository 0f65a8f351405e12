"""The bots as an output, so that they think on a worker like any slow device."""

import logging
from random import Random

from monkeyspin import bots
from monkeyspin.table.table import Question

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self) -> None:
        self.answer: tuple[Question, str] | None = None

    def show(self, question: Question, now: float) -> None:
        game, player, level, view, moves, seed = question
        try:
            move = bots.choose(game, player, level, view, moves, Random(seed))
        except Exception:
            # The same question would fail again, and the game must go on.
            log.exception("the %s bot failed, and moves at random", level)
            move = Random(seed).choice(moves)
        self.answer = question, move

    def close(self) -> None:
        self.answer = None
