"""Turns the events of a move into beats, and says how long each takes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from monkeyspin.engine.game import Event
from monkeyspin.engine.piles import Pile, changed, merged, replaced
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import BANANA, DECK, HELD, POOL
from monkeyspin.games.cheeky.rules.state import State
from monkeyspin.games.cheeky.story import sounds, words
from monkeyspin.games.cheeky.story.arrow import SLOWING_SECONDS
from monkeyspin.games.cheeky.story.scene import Scene, pile_at
from monkeyspin.games.cheeky.story.spinning import SpinnerStory, is_spin
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui import tunes
from monkeyspin.ui.story.beat import Beat
from monkeyspin.ui.story.story import Hands
from monkeyspin.ui.words import lines
from monkeyspin.ui.words.line import Line

MOST_COUNTED = 6
"""A card with more bananas than this shows them as a number."""
TURNING_OVER, EACH_BANANA, _ADMIRING = 0.25, 0.22, 0.5
CARDS_ARRIVE = 0.6
"""As a share of the beat in which they are carried."""
CARD_FLIES, EACH_ON_THE_TREE = 0.3, 0.12
_READY_TO_HANG, _PATIENCE, _MOST_BY_HAND = 0.1, 1.4, 12
_EACH_DEAL, _AFTER_THE_DEAL, _CHEEKY_MONKEY, _LAST_CARD = 0.45, 0.75, 0.7, 1.5


class Timing(NamedTuple):
    """Seconds. Thefts and splashes get the most, since they change who is winning."""

    first_spin: float
    next_spin: float
    at_rest: float
    theft: float
    pool: float
    """Into it or out of it."""
    keep: float
    nothing: float
    card_beside_wheel: float = 0
    """If any, a card is shown there for this long, and does not fill the screen."""


FOR_A_PERSON = Timing(1.05, SLOWING_SECONDS, 0.35, 2.0, 1.8, 1.1, 0.95)
"""A first spin risks nothing, so it is brief, and a turn in which nothing happens takes 2 s."""
FOR_A_BOT = Timing(0.5, 0.3, 0.15, 1.4, 1.0, 0.6, 0.45, card_beside_wheel=0.28)
FOR_AN_EASY_BOT = Timing(0.65, 0.45, 0.25, 1.7, 1.3, 0.9, 0.7, card_beside_wheel=0.45)
"""It plays with the youngest, and spins less often, so each of its moves can have longer."""


class CheekyStory(SpinnerStory[State]):
    counts_by_hand = True

    def beats(self, outcome: MoveOutcome[State]) -> Sequence[Beat[Any]]:
        level = self.table.bots.get(outcome.before.player)
        timing = {None: FOR_A_PERSON, "easy": FOR_AN_EASY_BOT}.get(level, FOR_A_BOT)
        return _Telling(self, outcome, timing, by_hand=level is None).beats

    def recap(self) -> Sequence[Beat[Any]]:
        """From the last spin on, and slowly even if it was a bot's."""
        beats: list[Beat[Any]] = []
        for outcome in reversed(self.table.outcomes):
            beats = _Telling(self, outcome, FOR_A_PERSON, by_hand=False).beats + beats
            if is_spin(outcome):
                break
        return beats

    def request(self, on_the_box: str | None) -> Line:
        view = self.table.view()
        if view.player not in self.table.people:
            return lines.TURN_OF(view.player)
        ask = words.ASK_KEEP if any(view.held) else words.ASK_SPIN
        return (words.ASK_STEAL if view.phase == "steal" else ask)(view.player)

    def how(self, hands: Hands) -> Sequence[Line]:
        view = self.table.view()
        if view.phase != "turn" or not any(view.held):
            return super().how(hands)
        return [words.HOW_TO_KEEP_BY_PAD if hands.has_pad else words.HOW_TO_KEEP_BY_KNOB]


class _Telling:
    """Follows the cards from event to event, so that each beat has the scene of its moment."""

    def __init__(
        self, story: CheekyStory, outcome: MoveOutcome[State], timing: Timing, by_hand: bool
    ) -> None:
        self._story, self._outcome, self._timing, self._by_hand = story, outcome, timing, by_hand
        self._view, self._arrow = outcome.before, story.scene_before(outcome).arrow
        self.beats: list[Beat[Any]] = []
        for event in outcome.events:
            self._tell(event)

    def _tell(self, event: Event) -> None:
        timing, view = self._timing, self._view
        match event:
            case events.Dealt(player, card):
                self._deal(player, card)
            case events.Spun(_, section):
                self._spin(section)
            case events.Drew(_, card):
                self._draw(card)
            case events.Hung(player, cards) if self._by_hand and cards <= _MOST_BY_HAND:
                self._hang_by_hand(player)
            case events.Hung(player):
                self._carry("hung", view.held, HELD, player, timing.keep)
            case events.Stole(player, victim, card):
                self._carry("stole", self._one(card), victim, player, timing.theft)
            case events.FellInPool(_, cards):
                self._carry(
                    "splash" if cards else "nothing_lost", view.held, HELD, POOL, timing.pool
                )
            case events.WonPool(player, cards):
                self._carry(
                    "won_pool" if cards else "empty_pool", view.pool, POOL, player, timing.pool
                )
            case events.NothingToSteal(player) | events.Declined(player):
                self._carry("no_theft", view.rules.no_cards, None, player, timing.nothing)

    def _deal(self, player: str, card: int) -> None:
        number = self._view.players.index(player) + 1
        seconds = _EACH_DEAL + _AFTER_THE_DEAL * (number == len(self._view.players))
        after, sound = _moved(self._view, self._one(card), DECK, player), tunes.count(number, 0.45)
        self._add("dealt", after, seconds, words.DEALT, sound, player, **{"from": DECK})

    def _spin(self, section: str) -> None:
        timing, player = self._timing, self._view.player
        seconds = timing.next_spin if any(self._view.held) else timing.first_spin
        lessons = self._story.if_unseen(words.LESSONS[section])
        if timing.card_beside_wheel:
            is_plain = section == BANANA
        else:
            is_plain = self._comes_to_nothing() and not lessons
        lit = 0 if is_plain else timing.at_rest
        self.beats += self._story.spin(self._outcome, seconds, lit)
        self._arrow = self.beats[-1].scene.arrow
        if self._outcome.after.phase == "steal" and timing is FOR_A_PERSON:
            line = words.LANDED[section](player)
            self._add("cheeky", self._view, _CHEEKY_MONKEY, line, tunes.MISCHIEF, player)
        self.beats += lessons

    def _comes_to_nothing(self) -> bool:
        before, after = self._outcome.before, self._outcome.after
        return after.phase == "turn" and after == before._replace(seat=after.seat)

    def _draw(self, card: int) -> None:
        player, beeps = self._view.player, min(card, MOST_COUNTED)
        seconds, sound = self._timing.card_beside_wheel, tunes.CONFIRM
        details = {"from": DECK, "card": card, "is_large": not seconds}
        counted_at = 0.0
        if not seconds:
            counted_at = TURNING_OVER + max(0, beeps - 1) * EACH_BANANA
            seconds = TURNING_OVER + max(1, beeps) * EACH_BANANA + _ADMIRING
            sound = tunes.counting(TURNING_OVER, EACH_BANANA, beeps) if card else tunes.SHRUG
        after = _moved(self._view, self._one(card), DECK, HELD)
        line = words.DREW_FEW.get(card, words.DREW)(player, card=card)
        self._add("drew", after, seconds, line, sound, player, **details)
        self.beats[-1] = replace(self.beats[-1], line_at=counted_at)
        if not any(after.deck):
            self._add("last_card", after, _LAST_CARD, words.LAST_CARD, tunes.CHEER, None)

    def _hang_by_hand(self, player: str) -> None:
        """Each click or tap hangs one card, and its bananas are counted on to the tree's."""
        cards, line = self._view.cards(self._view.held), words.HANG_THEM(player)
        self._add("to_hang", self._view, _READY_TO_HANG, line, (), player)
        for card in cards:
            self.beats[-1] = replace(self.beats[-1], patience=_PATIENCE)
            after, beeps = (
                _moved(self._view, self._one(card), HELD, player),
                min(card, MOST_COUNTED),
            )
            total = after.rules.bananas(pile_at(after, player))
            seconds = CARD_FLIES + beeps * EACH_ON_THE_TREE + _ADMIRING * (not any(after.held))
            sound = tunes.counting(CARD_FLIES, EACH_ON_THE_TREE, beeps) if card else sounds.HANG
            line, details = words.HANGS(player, count=total), {"from": HELD, "card": card}
            self._add("hangs", after, seconds, line, sound, player, **details)
            counted_at = CARD_FLIES + max(0, beeps - 1) * EACH_ON_THE_TREE
            self.beats[-1] = replace(self.beats[-1], line_at=counted_at)

    def _carry(
        self, kind: str, load: Pile, source: str | None, target: str, seconds: float
    ) -> None:
        player, other = self._view.player, source if source in self._view.players else None
        arrival = sounds.SPLASH if target == POOL else sounds.HANG
        sound = ((0.0, CARDS_ARRIVE * seconds), *arrival)
        if not any(load):
            seconds, sound = self._timing.nothing, sounds.JOKES[kind]
        after = _moved(self._view, load, source, target) if source else self._view
        details = {"from": source, "to": target, "cards": sum(load)}
        details["bananas"] = after.rules.bananas(load)
        winner, loser = {"stole": (player, other), "splash": (None, player)}.get(kind, (None, None))
        details |= {"glad": player if kind == "won_pool" else winner, "sad": loser}
        line = words.CARRIED[kind](player, other=other)
        self._add(kind, after, seconds, line, sound, player, **details)

    def _add(
        self,
        kind: str,
        after: State,
        seconds: float,
        line: Line,
        sound: tunes.Tune,
        player: str | None,
        **details: object,
    ) -> None:
        before, scene = Scene(self._view, self._arrow), Scene(after, self._arrow)
        beat = Beat(kind, before, scene, seconds, line, sound, player, line.other, details)
        self._view = after
        self.beats.append(beat)

    def _one(self, card: int) -> Pile:
        rules = self._view.rules
        return changed(rules.no_cards, rules.cards.index(card), +1)


def _moved(view: State, load: Pile, source: str, target: str) -> State:
    for place, change in (source, tuple(-count for count in load)), (target, load):
        pile = merged(pile_at(view, place), change)
        if place in view.players:
            view = view._replace(trees=replaced(view.trees, view.players.index(place), pile))
        else:
            view = view._replace(**{place: pile})  # type: ignore[arg-type]
    return view
