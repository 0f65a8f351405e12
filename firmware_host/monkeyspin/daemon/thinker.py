"""The bots as an output, so that they think on a worker like any slow device."""

import logging
from random import Random

from monkeyspin.engine import bots
from monkeyspin.table.bot_queue import BotRequest

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self) -> None:
        self.choose = bots.choose
        self.answer: tuple[BotRequest, str] | None = None
        self._failed_levels: set[str] = set()

    def show(self, request: BotRequest, now: float) -> None:
        game, player, level, view, moves, seed = request
        try:
            move = self.choose(game, player, level, view, moves, Random(seed))
            if move not in moves:
                raise ValueError("it chose a move that is not allowed")
        except Exception:
            # The same request would fail again, and the game must go on.
            if level not in self._failed_levels:
                log.exception("the %s bot failed, and moves at random when it does", level)
            self._failed_levels.add(level)
            move = Random(seed).choice(moves)
        self.answer = request, move

    def close(self) -> None:
        self.answer = None
