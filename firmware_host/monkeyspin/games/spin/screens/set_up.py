"""Before a game: which one, how many people, and who. All else has a default, beside Start."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from monkeyspin.engine.bots import LEVELS
from monkeyspin.engine.game import AnyGame
from monkeyspin.games.spin.rules.childrens_game import CHILDRENS_GAME, rounds_for
from monkeyspin.games.spin.rules.data import HAND_SIZE, Rules, read_rules
from monkeyspin.games.spin.screens import words
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import ROBOT, Badge, draw_badge
from monkeyspin.ui.drawing.rows import in_a_row
from monkeyspin.ui.effects import Chirp, Start
from monkeyspin.ui.play.pick_faces import PickFaces
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.dial import Dial
from monkeyspin.ui.widgets.toggles import following
from monkeyspin.ui.words import common
from monkeyspin.ui.words.phrase import Phrase

QUICK_ROUNDS = 15
_BOTS_FOR_ONE = 2


class Variant(NamedTuple):
    picture: str
    name: Phrase
    title: Phrase
    rules: Rules
    for_children: bool = False

    def rules_for(self, people: int) -> Rules:
        return (
            replace(self.rules, max_rounds=rounds_for(people)) if self.for_children else self.rules
        )


Answered = Callable[[Variant, Screen], Reply]
"""Is given the answer, and the screen to go back to."""


def variants(rules: Rules) -> list[Variant]:
    quick = replace(rules, max_rounds=QUICK_ROUNDS)
    return [
        Variant("pace", words.QUICK(QUICK_ROUNDS), words.WHICH_GAME, quick),
        Variant("balloon-24", words.CHILDREN, words.HOUSE_RULES, read_rules(CHILDRENS_GAME), True),
        Variant("short", words.FULL, words.WHICH_GAME, rules),
    ]


def ask_variant(context: Context, rules: Rules, then: Answered, back: Reply = None) -> Screen:
    items: list[Item] = []
    screen = Carousel(context, items, back)
    for variant in variants(rules):
        items.append(
            Item(variant.picture, variant.name, partial(then, variant, screen), variant.title)
        )
    return screen


def ask_people(context: Context, game: AnyGame, variant: Variant, back: Screen) -> Screen:
    def ask_who(count: int) -> Screen:
        who: Screen = PickFaces(
            context,
            game.colours[:count],
            lambda faces: Ready(context, game, variant, faces, who),
            dial,
        )
        return who

    def draw_people(canvas: Canvas, count: int) -> None:
        faces = context.usual_faces(game.colours[:count]).values()
        for face, x in zip(faces, in_a_row(count, 63, 16), strict=True):
            draw_badge(canvas, Badge(face), x, 42, 15)

    counts = range(1, _seats(game, variant.rules) + 1)
    dial = Dial(context, words.HOW_MANY_PEOPLE, counts, ask_who, back, 2, draw_people)
    return dial


class Ready(Carousel):
    """One push starts the game. Each push on another item changes it."""

    def __init__(
        self,
        context: Context,
        game: AnyGame,
        variant: Variant,
        faces: Mapping[str, str],
        back: Screen,
    ) -> None:
        super().__init__(context, back=back)
        self._game, self._variant, self._faces = game, variant, faces
        alone = len(faces) == 1
        self._bot_counts = range(int(alone), _seats(game, variant.rules) - len(faces) + 1)
        self.bots = min(_BOTS_FOR_ONE * alone, self._bot_counts[-1])
        self.level = "easy" if variant.for_children else "normal"
        self.open_hands = alone or variant.for_children
        self.automatic_start = True

    def items(self) -> Sequence[Item]:
        items = [Item(self._draw_players, words.START, self._start, self._variant.name)]
        if len(self._bot_counts) > 1:
            change = partial(self._change, "bots", self._bot_counts)
            items.append(Item(self._draw_bots, words.BOT_COUNT(self.bots), change, words.BOTS))
        if self.bots:
            change = partial(self._change, "level", LEVELS)
            items.append(Item(self._draw_level, common.LEVELS[self.level], change, words.BOT_LEVEL))
        hands = ("eye-open", words.OPEN) if self.open_hands else ("hidden-scores", words.SECRET)
        placing = ("dice", words.AUTOMATIC) if self.automatic_start else ("by-hand", words.BY_HAND)
        return [
            *items,
            Item(*hands, partial(self._change, "open_hands", (False, True)), words.HANDS),
            Item(*placing, partial(self._change, "automatic_start", (False, True)), words.PLACING),
        ]

    def _change(self, option: str, values: Sequence[object]) -> Reply:
        setattr(self, option, following(getattr(self, option), values))
        return Chirp(tunes.CONFIRM)

    def _start(self) -> Start:
        players = self._game.colours[: len(self._faces) + self.bots]
        bots = dict.fromkeys(players[len(self._faces) :], self.level)
        options = {"open_hands": self.open_hands, "automatic_start": self.automatic_start}
        rules = self._variant.rules_for(len(self._faces))
        return Start(self._game, rules, players, bots, options, faces=self._faces)

    def _draw_players(self, canvas: Canvas, x: int, y: int) -> None:
        badges = [*map(Badge, self._faces.values()), *[Badge(ROBOT)] * self.bots]
        canvas.centre("finish", x, y - 6 if len(badges) <= 4 else y)
        if len(badges) <= 4:
            for badge, column in zip(badges, in_a_row(len(badges), x, 11), strict=True):
                draw_badge(canvas, badge, column, y + 13, 9)

    def _draw_bots(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.centre("robot-15", x, y - 9)
        canvas.number(self.bots, x, y + 1)

    def _draw_level(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.centre("robot-15", x, y - 6)
        for column in in_a_row(LEVELS.index(self.level) + 1, x, 10):
            canvas.centre("banana-7", column, y + 10)


def _seats(game: AnyGame, rules: Rules) -> int:
    return min(len(game.colours), len(rules.arena.starts), sum(rules.deck) // HAND_SIZE)
