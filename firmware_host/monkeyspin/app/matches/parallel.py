"""Playing a match on several cores, with the same games as on one."""

import multiprocessing
import random
import signal
import sys
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass

from monkeyspin.app.bot_file import BotFile
from monkeyspin.engine.bots import as_bot
from monkeyspin.engine.match import Result, play_numbered_game
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import RunError

_BATCHES = 200
_LARGEST_BATCH = 200
_CHECK_WORKERS_SECONDS = 1.0


@dataclass(frozen=True)
class MatchPlan:
    """All that another process needs to play any game of a match."""

    game: str
    rules: object
    seats: Mapping[str, str | BotFile]
    games: int
    seed: int

    def results(self, jobs: int) -> Generator[Result, None, None]:
        """In the order of the games. So the first error is the same, too."""
        # The batches must not depend on `jobs`, since a bot may remember things within one.
        size = min(self.games // _BATCHES + 1, _LARGEST_BATCH)
        numbers = range(1, self.games + 1)
        batches = (numbers[start : start + size] for start in range(0, self.games, size))
        if (jobs := min(jobs, self.games)) == 1:
            for batch in batches:
                yield from self._play(batch)
            return
        # Ctrl-C is left to this process, which ends the others as it leaves the pool.
        context = multiprocessing.get_context("spawn")
        pool = context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        with pool, _exit_on_sigterm():
            workers = multiprocessing.active_children()
            finished = pool.imap(self._play, batches)
            while all(worker.is_alive() for worker in workers):  # A pool would wait for ever.
                try:
                    yield from finished.next(_CHECK_WORKERS_SECONDS)
                except multiprocessing.TimeoutError:
                    continue
                except StopIteration:
                    return
        raise RunError("a process of the match died", "if a bot ended it, try --jobs 1")

    def _play(self, numbers: range) -> list[Result]:
        game = find_game(self.game)
        random.seed(f"{self.seed} {numbers[0]}")  # For a bot that uses it instead of its `rng`.
        with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the report.
            bots = {
                player: seat.load() if isinstance(seat, BotFile) else as_bot(game, seat)
                for player, seat in self.seats.items()
            }
            return [play_numbered_game(game, self.rules, bots, self.seed, n) for n in numbers]


@contextmanager
def _exit_on_sigterm() -> Iterator[None]:
    """Python's default is to die at once, and each worker would then print a traceback."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
