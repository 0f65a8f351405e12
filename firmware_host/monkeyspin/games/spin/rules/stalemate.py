"""Noticing a game that is not going to end, which some house rules allow."""

from monkeyspin.games.spin.rules.state import State

MAX_BARREN_ROUNDS = 500
MAX_ROUNDS_TO_WAIT_FOR = 10_000


class StalemateCheck:
    """Counts the rounds since any fruit was picked up."""

    def __init__(self) -> None:
        self._floor: tuple[str, ...] = ()
        self._floor_changed_in_round = 0

    def __call__(self, state: State) -> str | None:
        if 0 < state.rules.max_rounds <= MAX_ROUNDS_TO_WAIT_FOR:
            return None
        if state.floor != self._floor:
            self._floor, self._floor_changed_in_round = state.floor, state.round
        if state.round - self._floor_changed_in_round < MAX_BARREN_ROUNDS:
            return None
        return (
            f"no car reached any fruit in {MAX_BARREN_ROUNDS} rounds, so it may never end; "
            "set max_rounds (Quick is 15) under [spin-monkeys], or change the deck or the arena"
        )
