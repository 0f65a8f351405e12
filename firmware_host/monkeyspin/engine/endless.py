"""Noticing a game that is not going to end, which some house rules allow."""

from monkeyspin.errors import BadInputError
from monkeyspin.games.spin.rules.state import State as SpinState

MAX_DECISIONS = 2_000_000
"""Well above the longest Cheeky Monkeys: 10,000 cards, and one banana on a spinner of 64."""

MAX_BARREN_ROUNDS = 500
MAX_ROUNDS_TO_WAIT_FOR = 10_000


class EndlessGameError(BadInputError):
    """The rules and the bots together do not bring a game to its end."""


class Umpire:
    """Counts the decisions of one game, and calls it off if it goes nowhere."""

    def __init__(self) -> None:
        self.decisions = 0
        self._floor: tuple[str, ...] = ()
        self._floor_changed_in_round = 0

    def watch(self, state: object) -> None:
        """Call before each decision. Raises EndlessGameError."""
        self.decisions += 1
        if self.decisions > MAX_DECISIONS:
            raise EndlessGameError(f"it had not ended after {MAX_DECISIONS:,} decisions")
        if isinstance(state, SpinState):
            self._watch_floor(state)

    def _watch_floor(self, state: SpinState) -> None:
        if 0 < state.rules.max_rounds <= MAX_ROUNDS_TO_WAIT_FOR:
            return
        if state.floor != self._floor:
            self._floor, self._floor_changed_in_round = state.floor, state.round
        if state.round - self._floor_changed_in_round >= MAX_BARREN_ROUNDS:
            raise EndlessGameError(
                f"no car reached any fruit in {MAX_BARREN_ROUNDS} rounds, so it may never end; "
                "set max_rounds (Quick is 15) under [spin-monkeys], or change the deck or the arena"
            )
