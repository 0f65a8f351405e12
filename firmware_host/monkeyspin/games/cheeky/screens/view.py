"""What the screens of Cheeky Monkeys read. The game's state has it, and so has its companion's."""

from typing import Protocol

from monkeyspin.engine.piles import Pile
from monkeyspin.games.cheeky.rules.data import Rules
from monkeyspin.ui.knob import Flick
from monkeyspin.ui.play.open_game import OpenGame
from monkeyspin.ui.screen import Scene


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

    @property
    def angle(self) -> float: ...

    def free_spin(self, flick: Flick) -> Scene: ...
