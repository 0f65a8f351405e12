"""A table that follows a record, luck included."""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from monkeyspin.engine.game import CHANCE, actor_of
from monkeyspin.engine.record import Record, steps
from monkeyspin.table.people import people_in
from monkeyspin.table.saved import Played
from monkeyspin.table.table import Table
from monkeyspin.table.view import TableView


def stops_in(record: Record) -> list[int]:
    """The numbers of moves after which a table waits: for a player, or because the game is over.

    Raises BadInputError at an illegal move.
    """
    game = record.game
    states = (game.start(record.rules, record.players), *(step.state for step in steps(record)))
    return [count for count, state in enumerate(states) if game.to_move(state) != (CHANCE,)]


class RecordedTable(Table):
    """It must be played no move but its `next_move`."""

    def __init__(
        self, record: Record, options: Mapping[str, Any], bots: Collection[str], stop: int
    ) -> None:
        """It begins at one of the record's stops, and the record must end at one."""
        self._recorded = record.moves
        self._people = people_in(record.players, bots, options)
        earlier = [Played(move) for move in record.moves[:stop]]
        super().__init__(record.game, record.rules, record.players, 0, {}, options, earlier)
        self.catch_up(math.inf)

    @property
    def next_move(self) -> str | None:
        return self._recorded[self.move_count] if self.move_count < len(self._recorded) else None

    def view_of_all_seats(self, first_turn: int) -> TableView[Any]:
        """Where several may move, the screens are to turn to the one who did."""
        view = replace(super().view_of_all_seats(first_turn), people=self._people)
        move = self.next_move
        return view.limited_to([actor_of(move)]) if move else view

    def _draw_luck(self) -> None:
        while self.to_move == (CHANCE,):
            self._apply(Played(self._recorded[self.move_count]))
