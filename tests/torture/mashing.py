"""Random inputs, in bouts, all on one daemon. After each bout every promise is checked."""

import gc
import logging
import mmap
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from monkeyspin.engine.registry import find_game
from monkeyspin.games.spin.puzzles.book import all_puzzles
from monkeyspin.shell.menus.farewells import Goodbye
from monkeyspin.shell.menus.home import HomeMenu
from monkeyspin.store import rows as store_rows
from monkeyspin.store.reading import list_games, read_game
from monkeyspin.table.people import FACES
from monkeyspin.ui.albums import MOST_STARS, earned_by
from monkeyspin.ui.effects import Home, Set
from monkeyspin.ui.play.pause import PauseMenu
from tests.player import INSTANT
from tests.store.saves import MAIN, problem
from tests.torture import TortureError, require
from tests.torture.masher import MOODS, PLAYER, TODDLER, Masher

PRESSES_TO_GET_HOME = 40
INPUTS_TO_MAKE_A_MOVE = 1000
MEMORY_SAMPLES = 10
SPARE_BLOCKS = 20_000
SPARE_MEBIBYTES = 4
"""What memory may grow by once it is warm: the games that are at hand vary in length."""


class Ordeal:
    def __init__(self, directory, seed):
        self.figures = Counter()
        self.rng = Random(seed)
        self._unfinished = {}
        self.box = Masher(directory, INSTANT, self.rng)
        self._go_home()

    def bout(self, mood, longest):
        box, rng = self.box, self.rng
        if not box.context.albums.stars:  # At first, and after a meddler has started afresh.
            self._set(stars={"cat": {puzzle.name: MOST_STARS for puzzle in all_puzzles()[:4]}})
        self._set(pace=rng.choice(("normal", "fast", "instant")))
        box.turn(rng.choice((0, rng.randrange(10))), 0.02)
        before = self._belongings()
        start, length = box.inputs, min(longest, rng.choice((20, 100, 300, 600)))
        while box.inputs < start + length:
            box.act(mood)
        box.let_go()
        # The self-test may have been told of a knob that this box does not have.
        self._set(knob_kind="full-step", reverse=False)
        self._go_home()
        if mood is TODDLER:
            self.figures["a toddler's inputs"] += box.inputs - start
            self._check_nothing_is_wiped(*before)
        self._make_a_move()
        self._go_home()
        self.figures["bouts"] += 1
        self.figures["inputs"] = box.inputs

    def switch_off(self):
        """Counted and called off, since a fresh daemon would hide a leak."""
        self.figures["switch-offs"] += 1
        return Home()

    def check_the_saves(self):
        for old in list(self.box.state_dir.glob(f"{MAIN}.set-aside-*")):
            (copy := old.with_name(f"copy-of-{old.name}")).mkdir()
            shutil.copy(old, copy / MAIN)
            self.figures["fresh starts"] += 1
            self._check(copy)
        self._check(self.box.state_dir)

    def _check(self, saves):
        for entry in list_games(saves):
            moves = [played.move for played in read_game(saves, entry.id)[1]]
            game, state, _ = _replay(entry, moves)
            require(game.scores(state) == entry.scores, f"illegal: the scores of game {entry.id}")
            self.figures["games begun"] += 1
            self.figures[f"{entry.game} games finished"] += entry.over
            self.figures["moves replayed"] += len(moves)
        self.figures["kinds of screen"] = len(self.box.screen_kinds)
        require(problem(saves) is None, f"damage: {problem(saves)}")

    def _set(self, **settings):
        self.box.director.carry_out(Set(settings))
        self.box.step()

    def _go_home(self):
        """By Back and the pause menu, as a person would."""
        box = self.box
        box.press("back" if box.director.input_filter.asleep else "red")
        for _ in range(PRESSES_TO_GET_HOME):
            box.jump(0.5)
            if box.showing == HomeMenu:
                box.turn(-box.screen.chosen, 0.02)
                return
            if isinstance(box.screen, PauseMenu):
                actions = [item.action for item in box.screen.items()]
                box.turn(actions.index(Home()) - box.screen.chosen, 0.02)
                box.press("push")
            else:
                box.press("back")
        raise TortureError(f"dead end: there is no way home from {box.showing}")

    def _make_a_move(self):
        """One push continues the game played last, and random play then gets on with it."""
        box = self.box
        if box.context.history.last_was_finished:
            return  # That push would start a rematch.
        for saved in box.session.saved_games.unfinished[:1]:
            box.press("push")
            table = box.table
            require(table and table.key == saved.key, "dead end: one push does not continue")
            give_up = box.inputs + INPUTS_TO_MAKE_A_MOVE
            while box.table and box.table.move_count == len(saved.played):
                require(box.inputs < give_up, f"dead end: no move can be made at {box.showing}")
                box.act(PLAYER)
            box.let_go()

    def _belongings(self):
        context = self.box.context
        with closing(sqlite3.connect(self.box.state_dir / "monkeyspin.db")) as db:
            games = db.execute("SELECT key, id, sequence, finished FROM games").fetchall()
            wins = store_rows.contents(db).records.wins
            # From the disk: Saved games also reaches those that the box no longer has at hand.
            self._unfinished = {
                (key, sequence): self._unfinished.get((key, sequence))
                or store_rows.saved_game(db, number)
                for key, number, sequence, finished in games
                if not finished
            }
        # These are in the pause menu, or change with play.
        settings = replace(context.settings, sound=True, pace="", lessons_by_face={}, last_faces={})
        unfinished = {saved.key: saved for saved in self._unfinished.values()}
        rows = {key: row for key, *row in games}
        return rows, unfinished, wins, self._prizes(), settings, self.figures["switch-offs"]

    def _prizes(self):
        """Each keepsake and each star, with its owner."""
        context, prizes = self.box.context, set()
        for face in FACES:
            prizes |= {(face, keepsake) for keepsake in earned_by(context.finished_by(face))}
            for puzzle, stars in context.albums.stars.get(face, {}).items():
                prizes |= {(face, puzzle, star) for star in range(stars)}
        return prizes

    def _check_nothing_is_wiped(self, rows, unfinished, wins, prizes, settings, switch_offs):
        """A toddler may play on, and may take back what one push takes back. No more."""
        rows_now, _, wins_now, prizes_now, settings_now, switch_offs_now = self._belongings()
        require(switch_offs_now == switch_offs, "wiped: a toddler switched the box off")
        changed = [key for key, value in vars(settings).items() if vars(settings_now)[key] != value]
        require(not changed, f"wiped: a toddler changed the settings {changed}")
        require(wins_now >= wins, "wiped: wins have gone")
        require(prizes_now >= prizes, f"wiped: keepsakes or stars have gone: {prizes - prizes_now}")
        for key, (number, sequence, finished) in rows.items():
            require(key in rows_now, f"wiped: game {number} has gone")
            if rows_now[key][1] != sequence:
                require(not finished, f"wiped: game {number} was over, and has changed")
                old = [played.move for played in unfinished[key].played]
                new = [played.move for played in read_game(self.box.state_dir, number)[1]]
                *_, safe = _replay(unfinished[key], old)
                require(new[:safe] == old[:safe], f"wiped: game {number} went back past a reveal")


def _replay(saved, moves):
    """The game, its state, and the number of moves up to its last reveal."""
    game = find_game(saved.game)
    state, revealed = game.start(game.read_rules(saved.rules), saved.players), 0
    for number, move in enumerate(moves, 1):
        require(move in game.legal_moves(state), f"illegal: move {number}, {move}")
        state, events = game.apply(state, move)
        revealed = number if any(event.reveals for event in events) else revealed
    return game, state, revealed


class _Tracebacks(logging.Handler):
    """The daemon recovers from any exception, so a crash shows only in its log."""

    first = None

    def emit(self, record):
        if record.exc_info and not self.first:
            self.first = self.format(record)


@contextmanager
def _watching_the_log():
    log, tracebacks = logging.getLogger("monkeyspin"), _Tracebacks()
    # pytest would keep every record, and they would look like a leak.
    with patch.object(log, "propagate", False), patch.object(log, "handlers", [tracebacks]):
        try:
            yield tracebacks
        finally:  # A crash explains whatever else went wrong.
            require(not tracebacks.first, f"crash: {tracebacks.first}")


def _memory():
    """Python's blocks, and where the system tells, the resident MiB, which count Pillow's too."""
    gc.collect()
    status = Path("/proc/self/statm")
    pages = int(status.read_text().split()[1]) if status.exists() else 0
    return sys.getallocatedblocks(), round(pages * mmap.PAGESIZE / 2**20, 1)


def torture(directory, inputs, seed, moods=MOODS, progress=lambda figures: None):
    """Returns its figures, or raises TortureError."""
    samples = []
    with _watching_the_log() as tracebacks:
        ordeal = Ordeal(directory, seed)
        with closing(ordeal.box), patch.object(Goodbye, "timed_out", lambda _: ordeal.switch_off()):
            while len(samples) < MEMORY_SAMPLES and not tracebacks.first:
                ordeal.bout(moods[ordeal.figures["bouts"] % len(moods)], inputs // MEMORY_SAMPLES)
                progress(ordeal.figures)
                while ordeal.box.inputs * MEMORY_SAMPLES >= inputs * (len(samples) + 1):
                    samples.append(_memory())
    ordeal.check_the_saves()
    blocks, mebibytes = zip(*samples[:MEMORY_SAMPLES], strict=True)
    for sizes, spare in ((blocks, SPARE_BLOCKS), (mebibytes, SPARE_MEBIBYTES)):
        require(sizes[-1] <= max(sizes[: MEMORY_SAMPLES // 2]) + spare, f"leak: {sizes}")
    return {**ordeal.figures, "blocks at each tenth": blocks, "MiB at each tenth": mebibytes}
