"""What the screens of Cheeky Monkeys read. The game's state has it, and so has its companion's."""

from collections.abc import Mapping
from typing import Protocol

from monkeyspin.engine.piles import Pile
from monkeyspin.games.cheeky.rules.data import Rules
from monkeyspin.ui.drawing.players import Badge
from monkeyspin.ui.knob import Flick
from monkeyspin.ui.play.open_game import OpenGame
from monkeyspin.ui.screen import Scene

Badges = Mapping[str, Badge]
"""By player, in seat order."""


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
    def shows_scores(self) -> bool: ...
    @property
    def deck(self) -> Pile: ...
    @property
    def trees(self) -> tuple[Pile, ...]: ...
    @property
    def held(self) -> Pile: ...
    @property
    def pool(self) -> Pile: ...


class SpinnerGame(OpenGame[View], Protocol):
    """What those screens ask of their presenter."""

    cannot_flick: set[str]

    @property
    def angle(self) -> float: ...

    @property
    def badges(self) -> Badges: ...

    def free_spin(self, flick: Flick) -> Scene: ...


def scores_in(view: View) -> dict[str, int]:
    return dict(zip(view.players, map(view.rules.bananas, view.trees), strict=True))
