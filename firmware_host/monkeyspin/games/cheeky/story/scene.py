"""What there is to see of Cheeky Monkeys at one moment, in the game or in its companion."""

from typing import NamedTuple, Protocol

from monkeyspin.engine.piles import Pile
from monkeyspin.games.cheeky.rules.data import DECK, HELD, POOL, Rules
from monkeyspin.games.cheeky.story.arrow import Rest


class View(Protocol):
    @property
    def rules(self) -> Rules: ...
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def seat(self) -> int: ...
    @property
    def player(self) -> str: ...
    @property
    def phase(self) -> str: ...
    @property
    def shows_scores(self) -> bool: ...
    @property
    def deck(self) -> Pile: ...
    @property
    def trees(self) -> tuple[Pile, ...]: ...
    @property
    def held(self) -> Pile: ...
    @property
    def pool(self) -> Pile: ...


class Scene(NamedTuple):
    view: View
    arrow: Rest


def scores_in(view: View) -> dict[str, int]:
    return dict(zip(view.players, map(view.rules.bananas, view.trees), strict=True))


def pile_at(view: View, place: str) -> Pile:
    trees = dict(zip(view.players, view.trees, strict=True))
    return {DECK: view.deck, HELD: view.held, POOL: view.pool, **trees}[place]
