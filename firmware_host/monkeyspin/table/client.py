"""A client's handle on the session: what it has been told, and a way to ask for a move.

It holds no reference to the session, which fills and empties it. So no code that is given a client
can reach the seed, or the hand of a seat that the client does not hold.
"""

from collections import deque
from typing import Generic, NamedTuple, TypeVar

from monkeyspin.engine.game import actor_of
from monkeyspin.errors import BadInputError
from monkeyspin.table.saved import Played
from monkeyspin.table.view import MoveOutcome, TableView

ViewT = TypeVar("ViewT")


class Update(NamedTuple, Generic[ViewT]):
    """Something has changed, and is on disk."""

    table: TableView[ViewT] | None
    """None once the game has been left."""
    outcome: MoveOutcome[ViewT] | None = None
    """Of the move, or of a new game's set-up. None after an undo, or when a seat changes hands."""


class Submission(NamedTuple):
    moves: tuple[Played, ...]
    turn: int
    """The seat's `turn` as the client last saw it. If that has changed, the moves are stale."""


class Client(Generic[ViewT]):
    def __init__(self) -> None:
        self.table: TableView[ViewT] | None = None
        """The open game, as it was last saved."""
        self.updates: deque[Update[ViewT]] = deque()
        """Every change, oldest first, for the client to take."""
        self.submissions: deque[Submission] = deque()
        self.unanswered = 0
        """How many of its requests still wait for an update."""

    def submit(self, first: Played, *more: Played) -> None:
        """Ask for a move, or for several that are saved as one.

        Raises BadInputError unless the first is open to one of this client's seats. If that seat
        has moved meanwhile, nothing is played, and the answer is an update with no outcome.
        """
        seat = self.table and self.table.seats.get(actor_of(first.move))
        if not seat or first.move not in seat.moves:
            raise BadInputError("that move is not open to this client")
        self.submissions.append(Submission((first, *more), seat.turn))
        self.unanswered += 1

    def receive(self, update: Update[ViewT]) -> None:
        self.table = update.table
        self.updates.append(update)
