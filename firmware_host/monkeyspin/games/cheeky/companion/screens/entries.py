"""Dialling a real card's bananas, and correcting any card that has been dialled."""

from collections.abc import Callable, Sequence
from functools import partial

from monkeyspin.games.cheeky.companion import words
from monkeyspin.games.cheeky.companion.rules.state import Card, State
from monkeyspin.games.cheeky.rules.data import HELD, POOL
from monkeyspin.games.cheeky.screens.pictures import draw_bananas
from monkeyspin.games.cheeky.screens.view import Badges
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.effects import Play
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.dial import Dial
from monkeyspin.ui.widgets.footer import draw_footer
from monkeyspin.ui.words.phrase import Phrase

_CARDS_IN_VIEW = 5
_CARD_ROOM = 25
_PLACE_WORDS = {HELD: words.HELD, POOL: words.IN_THE_POOL}


class CardDial(Dial):
    """Every kind of card in a row. It starts in the middle, so that none is far away."""

    guard = 0.3

    def __init__(
        self,
        context: Context,
        title: Phrase,
        player: Badge | None,
        cards: Sequence[int],
        then: Callable[[int], Reply],
        back: Reply = None,
        bananas: int | None = None,
    ) -> None:
        first = cards[len(cards) // 2] if bananas is None else bananas
        super().__init__(context, title, cards, then, back, first)
        self._player = player
        self.lamps = frozenset({player.colour} if player else ())

    def draw(self, canvas: Canvas) -> None:
        canvas.say(self._title, 64, 0)
        cards, chosen = self._values, self._values.index(self.chosen)
        first = max(0, min(chosen - _CARDS_IN_VIEW // 2, len(cards) - _CARDS_IN_VIEW))
        shown = cards[first : first + _CARDS_IN_VIEW]
        for place, bananas in enumerate(shown):
            x = 65 + _CARD_ROOM * (2 * place - len(shown)) // 2
            canvas.box(x, 12, 23, 39)
            canvas.number(bananas, x + 12, 14, 19)
            if 0 < bananas <= 6:
                _draw_pips(canvas, bananas, x + 12, 41)
            if bananas == self.chosen:
                canvas.invert(x + 1, 13, 21, 37)
        draw_footer(canvas)
        if self._player:
            draw_badge(canvas, self._player, 64, 58, 9)


def cards_entered(context: Context, view: State, badges: Badges, back: Screen) -> list[Item]:
    """Newest first. A push asks for the card's bananas and then for its place, as they stand."""

    def ask_bananas(number: int, card: Card) -> Screen:
        dial: Screen = CardDial(
            context,
            words.HOW_MANY_BANANAS,
            None,
            view.rules.cards,
            lambda bananas: ask_place(f"{view.player} correct {number} {bananas}", card, dial),
            back,
            card.bananas,
        )
        return dial

    def ask_place(move: str, card: Card, dial: Screen) -> Screen:
        items = [
            Item(
                {HELD: "by-hand", POOL: "card-in-pool"}.get(place) or f"{badges[place].face}-25",
                _PLACE_WORDS.get(place, words.ON_A_TREE),
                Play(f"{move} {place}"),
                words.WHERE_IS_IT,
            )
            for place in view.places
        ]
        return Carousel(context, items, dial, chosen=view.places.index(card.place))

    return [
        Item(
            partial(_draw_entry, card, badges),
            _PLACE_WORDS.get(card.place, words.ON_A_TREE),
            partial(ask_bananas, number, card),
            words.CARD_NUMBER(number),
        )
        for number, card in reversed(list(enumerate(view.drawn, 1)))
    ]


def _draw_pips(canvas: Canvas, bananas: int, x: int, y: int) -> None:
    if bananas <= 4:
        draw_bananas(canvas, bananas, x, y, across=2)
        return
    for pip in range(bananas):
        canvas.sprite("banana-4", x - 9 + 6 * (pip % 3), y - 6 + 7 * (pip // 3))


def _draw_entry(card: Card, badges: Badges, canvas: Canvas, x: int, y: int) -> None:
    """The card's number of bananas, over where it lies."""
    canvas.centre("banana-11", x - 8, y - 8)
    canvas.text(card.bananas, x - 1, y - 17, font="big")
    place = {HELD: "hand", POOL: "pool-13"}.get(card.place) or f"{badges[card.place].face}-15"
    canvas.centre(place, x, y + 10)
