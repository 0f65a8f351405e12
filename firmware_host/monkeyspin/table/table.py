"""One game in progress. It keeps the state to itself, and hands out views and events."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from monkeyspin.engine.game import CHANCE, AnyGame, Event, IllegalMoveError
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from monkeyspin.table import luck
from monkeyspin.table.saved import Played, SavedGame


class MoveOutcome(NamedTuple):
    """One decision and all that followed from it, as an onlooker saw it."""

    before: Any
    events: tuple[Event, ...]
    after: Any
    number: int = -1
    """The decision's place among the game's moves. The set-up comes before them all."""


class Undo(NamedTuple):
    """What undo would take back. It names no card, so it is safe to show."""

    player: str
    verb: str
    past_reveal: bool
    decisions: int
    """How many go, with those that bots and the box have made since."""


class BotRequest(NamedTuple):
    """All that a bot is told. Equal questions have equal answers."""

    game: AnyGame
    player: str
    level: str
    view: Any
    moves: tuple[str, ...]
    seed: int


class Table:
    def __init__(
        self,
        game: AnyGame,
        rules: Any,
        players: Sequence[str],
        seed: int,
        bots: Mapping[str, str] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.game = game
        self.rules = rules
        self.players = tuple(players)
        self.bots = dict(bots or {})
        self.options = dict(options or {})
        self.key = os.urandom(8).hex()
        self._seed = seed
        self._replay(())

    @classmethod
    def restore(cls, saved: SavedGame) -> "Table":
        """Raises BadInputError if the save does not hold a legal game."""
        game = find_game(saved.game)
        rules = game.read_rules(saved.rules)
        table = cls(game, rules, saved.players, saved.seed, saved.bots, saved.options)
        table.key = saved.key
        table._replay(saved.played)
        return table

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
        return self.game.moves(self._state, player)

    def view(self, player: str | None = None) -> Any:
        return self.game.view(self._state, player)

    def scores(self) -> dict[str, int]:
        return self.game.scores(self._state)

    def winners(self) -> list[str]:
        return self.game.winners(self._state)

    def seat(self, player: str, level: str | None) -> None:
        """Hand a seat to a bot of this level, or with None back to a person."""
        self.bots.pop(player, None)
        if level:
            self.bots[player] = level

    def question(self, player: str, level: str) -> BotRequest:
        seed = luck.stream(self._seed, "bot", player, len(self._played)).getrandbits(63)
        moves = tuple(self.moves(player))
        return BotRequest(self.game, player, level, self.view(player), moves, seed)

    def play(self, move: str, by_person: bool) -> MoveOutcome:
        """Make a player's move, and then every move of chance that follows."""
        self._apply(Played(move, by_person))
        self._draw_luck()
        return self.outcomes[-1]

    def next_undo(self) -> Undo | None:
        """The last decision that a person made, and whether anything has come to light since."""
        if (number := self._last_decision()) is None:
            return None
        player, verb, *_ = self._played[number].move.split()
        decisions = sum(not move.startswith(CHANCE) for move, _ in self._played[number:])
        return Undo(player, verb, self._last_reveal >= number, decisions)

    def undo(self) -> None:
        if (number := self._last_decision()) is not None:
            self._replay(self._played[:number])

    def _last_decision(self) -> int | None:
        for number in reversed(range(len(self._played))):
            move, by_person = self._played[number]
            # A seat that a bot has since taken over would only play again at once.
            if by_person and move.split()[0] not in self.bots:
                return number
        return None

    def _replay(self, played: Sequence[Played]) -> None:
        self._state = self.game.start(self.rules, self.players)
        self._played: list[Played] = []
        self._draws: Counter[str] = Counter()
        self._last_reveal = -1
        self.outcomes = [MoveOutcome(self.view(), (), self.view())]
        """The latest few, oldest first. The set-up is the game's first."""
        for one in played:
            self._apply(one)
        self._draw_luck()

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
            self._draws[self.game.chances(before).kind] += 1
            start, earlier, _, number = self.outcomes.pop()
        else:
            start, earlier, number = self.outcomes[-1].after, (), len(self._played)
        self.outcomes.append(MoveOutcome(start, (*earlier, *events), self.view(), number))
        del self.outcomes[:-_OUTCOMES_KEPT]
        if any(event.reveals for event in events):
            self._last_reveal = len(self._played)
        self._played.append(played)


_OUTCOMES_KEPT = 20
"""Enough to reach back to the last drive, past two rounds of eight players' choices."""
