"""One game in progress: its state, its seed and its moves. Only the session holds one."""

import logging
import math
import os
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from monkeyspin.engine.game import CHANCE, AnyGame, IllegalMoveError, actor_of
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from monkeyspin.table import luck
from monkeyspin.table.bot_queue import BotRequest
from monkeyspin.table.people import people_in
from monkeyspin.table.saved import NOTICES, STAND_INS, Played, SavedGame
from monkeyspin.table.view import FairPlayNotice, MoveOutcome, SeatView, TableView, Undo

log = logging.getLogger(__name__)

_OUTCOMES_KEPT = 20
"""Enough to reach back past two rounds in which eight players each choose."""


class Table:
    def __init__(
        self,
        game: AnyGame,
        rules: Any,
        players: Sequence[str],
        seed: int,
        bots: Mapping[str, str] | None = None,
        options: Mapping[str, Any] | None = None,
        earlier_moves: Sequence[Played] = (),
    ) -> None:
        """With `earlier_moves`, it cannot be played until `catch_up` has replayed them all."""
        self.game = game
        self.rules = rules
        self.players = tuple(players)
        self.bots = dict(bots or {})
        self.options = dict(options or {})
        self.key = os.urandom(8).hex()
        self.moves_made: Counter[str] = Counter()
        """By each player."""
        self.to_replay = deque(earlier_moves)
        self._seed = seed
        self._state = game.start(rules, self.players)
        self._played: list[Played] = []
        self._draws: Counter[str] = Counter()
        self._last_reveal = -1
        self.outcomes = deque([MoveOutcome(self.view(), (), self.view())], _OUTCOMES_KEPT)
        self.catch_up(0)

    @classmethod
    def reopen(cls, saved: SavedGame) -> "Table":
        """With its moves still to replay. Raises BadInputError if its set-up is not legal."""
        game = find_game(saved.game)
        rules = game.read_rules(saved.rules)
        table = cls(game, rules, saved.players, saved.seed, saved.bots, saved.options, saved.played)
        table.key = saved.key
        return table

    @classmethod
    def restore(cls, saved: SavedGame) -> "Table":
        """As `reopen`, and replayed in one go."""
        table = cls.reopen(saved)
        table.catch_up(math.inf)
        return table

    def catch_up(self, limit: float) -> None:
        """Replay up to `limit` earlier moves. An illegal one is dropped, with all after it."""
        while self.to_replay and limit > 0:
            limit -= 1
            try:
                self._apply(self.to_replay.popleft())
            except BadInputError as error:
                log.warning("in a saved game, %s; it goes on from the move before", error)
                self.to_replay.clear()
        if not self.to_replay:
            self._draw_luck()

    def saved(self) -> SavedGame:
        return SavedGame(
            self.key,
            self.game.id,
            self.players,
            self.game.write_rules(self.rules),
            dict(self.bots),
            dict(self.options),
            self._seed,
            tuple(self._played),
            self.over,
            self.scores(),
            tuple(self.winners()),
        )

    @property
    def to_move(self) -> tuple[str, ...]:
        """The players who may move. Chance never keeps a table waiting."""
        return self.game.to_move(self._state)

    @property
    def over(self) -> bool:
        return not self.to_move

    @property
    def move_count(self) -> int:
        return len(self._played)

    def moves(self, player: str) -> Sequence[str]:
        return self.game.moves(self._state, player) if player in self.to_move else ()

    def view(self, player: str | None = None) -> Any:
        return self.game.view(self._state, player)

    def scores(self) -> dict[str, int]:
        return self.game.scores(self._state)

    def winners(self) -> list[str]:
        return self.game.winners(self._state)

    def seat(self, player: str, level: str | None) -> None:
        """Hand a seat to a bot of this level, or with None back to a person."""
        if stand_in := level or self.bots.get(player):
            self.options[STAND_INS] = self.options.get(STAND_INS, {}) | {player: stand_in}
        self.bots.pop(player, None)
        if level:
            self.bots[player] = level

    @property
    def notices(self) -> tuple[FairPlayNotice, ...]:
        return tuple(FairPlayNotice(*notice) for notice in self.options.get(NOTICES, ()))

    def announce(self, notice: FairPlayNotice) -> None:
        """Where there are secrets, one player may have the box alone. So it waits for a reveal."""
        if self.game.secret_draws and notice not in self.notices:
            self.options[NOTICES] = [*map(list, self.notices), list(notice)]

    def view_of_all_seats(self, first_turn: int) -> TableView[Any]:
        """The bots' seats are left out. Turns are numbered from `first_turn`."""
        return TableView(
            self.key,
            self.game,
            self.rules,
            self.players,
            dict(self.bots),
            dict(self.options),
            self.to_move,
            self.move_count,
            self.scores(),
            tuple(self.winners()),
            tuple(self.outcomes),
            self.next_undo(),
            people_in(self.players, self.bots, self.options),
            self.notices,
            seats={
                player: SeatView(
                    self.view(player), self.moves(player), first_turn + self.moves_made[player]
                )
                for player in self.players
                if player not in self.bots
            },
        )

    def bot_request(self, player: str, level: str) -> BotRequest:
        """Seeded by the player's own moves, so that it is the same whoever else has chosen."""
        seed = luck.stream(self._seed, "bot", player, self.moves_made[player]).getrandbits(63)
        view = self.game.bot_view(self._state, player)
        return BotRequest(self.game, player, level, view, tuple(self.moves(player)), seed)

    def play(self, move: str, by_person: bool) -> MoveOutcome[Any]:
        """Make a player's move, and then every move of chance that follows."""
        self._apply(Played(move, by_person))
        self._draw_luck()
        outcome = self.outcomes[-1]
        if self.over:
            self._credit_seats()
        if self.notices and any(event.reveals for event in outcome.events):
            outcome = outcome._replace(notices=self.notices)
            del self.options[NOTICES]
        return outcome

    def next_undo(self) -> Undo | None:
        """The last decision that a person made, and whether anything has come to light since."""
        if (number := self._last_decision()) is None:
            return None
        player, verb, *_ = self._played[number].move.split()
        decisions = sum(not move.startswith(CHANCE) for move, _ in self._played[number:])
        past_reveal = self._last_reveal >= number
        return Undo(player, verb, past_reveal, decisions, bool(self.game.secret_draws))

    def undone(self) -> "Table":
        """This game before that decision, with its moves still to replay."""
        earlier = tuple(self._played[: self._last_decision()])
        return self.reopen(replace(self.saved(), played=earlier))

    def _credit_seats(self) -> None:
        """A seat that changed hands ends as that of whoever made most of its moves."""
        decided = Counter(actor_of(move) for move, by_person in self._played if by_person)
        for player, level in self.options.get(STAND_INS, {}).items():
            self.seat(player, None if 2 * decided[player] >= self.moves_made[player] else level)

    def _last_decision(self) -> int | None:
        people = set(self.players) - set(self.bots)
        # A seat that a bot has since taken over would only play again at once.
        for number in reversed(range(len(self._played) if people else 0)):
            move, by_person = self._played[number]
            if by_person and actor_of(move) in people:
                return number
        return None

    def _draw_luck(self) -> None:
        while self.to_move == (CHANCE,):
            chances = self.game.chances(self._state)
            self._apply(Played(luck.draw(self._seed, chances, self._draws[chances.kind])))

    def _apply(self, played: Played) -> None:
        before = self._state
        try:
            self._state, events = self.game.apply(before, played.move)
        except IllegalMoveError:
            # That error lists the moves that are allowed, and so every hand. This one is logged.
            raise BadInputError(f"move {len(self._played) + 1} is not allowed") from None
        if self.game.to_move(before) == (CHANCE,):
            kind = self.game.chances(before).kind
            self._draws[kind] += 1
            start, earlier, _, number, draws, _ = self.outcomes.pop()
            draws += () if kind in self.game.secret_draws else (played.move,)
        else:
            self.moves_made[actor_of(played.move)] += 1
            start, earlier, number, draws = self.outcomes[-1].after, (), len(self._played), ()
        self.outcomes.append(MoveOutcome(start, (*earlier, *events), self.view(), number, draws))
        if any(event.reveals for event in events):
            self._last_reveal = len(self._played)
        self._played.append(played)
