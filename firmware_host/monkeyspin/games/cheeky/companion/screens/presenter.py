"""The box's own wheel, with instructions and dials in place of its cards."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from monkeyspin.engine.game import AnyGame
from monkeyspin.games.cheeky import GAME
from monkeyspin.games.cheeky.companion.rules.state import HELD, Rules, State
from monkeyspin.games.cheeky.companion.screens import words
from monkeyspin.games.cheeky.companion.screens.entries import CardDial, cards_entered
from monkeyspin.games.cheeky.companion.screens.spinner import PlainSpinner
from monkeyspin.games.cheeky.companion.screens.turns import (
    JoinAndSpin,
    JoinWithoutBots,
    SpinNext,
    TakeCard,
    instruction_after,
)
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import CHEEKY
from monkeyspin.games.cheeky.screens import lessons, lights
from monkeyspin.games.cheeky.screens.arrow import Landing
from monkeyspin.games.cheeky.screens.house_rules import house_rules
from monkeyspin.games.cheeky.screens.scenes import SlowingDown
from monkeyspin.games.cheeky.screens.spinner import SpinnerPresenter
from monkeyspin.games.cheeky.screens.steal import Steal
from monkeyspin.games.cheeky.screens.story import FOR_A_PERSON
from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.effects import Play, Start
from monkeyspin.ui.listings import name_of
from monkeyspin.ui.play.companion_pause import CORRECTING, CompanionPause
from monkeyspin.ui.play.lesson import Lesson, LessonScene, if_unseen
from monkeyspin.ui.play.sheet import Form, Review, Sheet, as_one_entry, badges
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.widgets.carousel import Item
from monkeyspin.ui.words import companions
from monkeyspin.ui.words.phrase import Phrase

_LAST_CARD = Lesson("last-card", ("section-banana-24", "card-back", "tree-24"), words.LAST_CARD)
_DIAL = Lesson("dial", ("card-back", "knob-turn", "score-pad"), words.DIAL_MEANS)


class CheekyCompanionPresenter(SpinnerPresenter[State]):
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        **SpinnerPresenter.undo_pictures,
        "card": ("cards", companions.UNDO_ENTRY),
        "total": ("score-pad", companions.UNDO_ENTRY),
        "correct": ("pencil", words.UNDO_CORRECTION),
        "end": ("finish", companions.UNDO_END),
    }

    @classmethod
    def rules(cls, context: Context, game: AnyGame, keep_score: bool = False) -> Rules:
        rules: Rules = game.read_rules(house_rules(context) | {"keep_score": keep_score})
        return rules

    @classmethod
    def set_up(cls, context: Context, game: AnyGame, keep_score: bool = False) -> Screen:
        rules = cls.rules(context, game, keep_score)
        start = Start(game, rules, ())
        if keep_score:
            return JoinWithoutBots(context, start)
        return PlainSpinner(context, rules.spinner, partial(JoinAndSpin, context, start))

    @classmethod
    def companion_items(cls, context: Context, game: AnyGame) -> list[Item]:
        join, name = partial(cls.set_up, context, game), name_of(GAME.id)
        return [
            Item("spinner", words.SPINNER_ONLY, join, name),
            Item("score-pad", words.WITH_SCORE, partial(join, keep_score=True), name),
        ]

    def screen(self) -> Screen:
        view = self.table.view()
        match view.phase:
            case "over":
                return super().screen()
            case "deal" | "card":
                title = words.FIRST_CARD if view.phase == "deal" else words.WHICH_CARD
                enter = partial(_enter_card, view.player)
                return CardDial(
                    self.context, title, self.badge(view.player), view.rules.cards, enter
                )
            case "steal":
                return Steal(self)
            case "count" if None in view.totals:
                return self._count(range(len(view.players)))
            case "count":
                return Review(self, lambda seat, back: self._count([seat], back))
        if view.count_at(HELD):
            return KeepOrSpin(self) if view.rules.keep_score else TakeCard(self)
        last = self.table.outcomes[-1]
        todo = instruction_after(last)
        return SpinNext(self, todo, last.before.player) if todo else Spin(self)

    def scenes(self, outcome: MoveOutcome[State]) -> list[Scene]:
        """Only the arrow takes any time. What it means stays up while the cards are moved."""
        if not outcome.events or not isinstance(outcome.events[0], events.Spun):
            return []
        context, landing = self.context, Landing(*self._arrow(outcome))
        arrow = SlowingDown(context, outcome.before, self.badges, landing, FOR_A_PERSON.at_rest)
        arrow.event_index = 0
        match outcome.after.phase:
            case "steal":
                return [arrow, *if_unseen(context, lessons.SECTIONS[CHEEKY])]
            case "count":
                return [arrow, LessonScene(context, _LAST_CARD)]
        return [arrow]

    def help(self) -> list[Scene]:
        shown = lessons.whole_game(self.context)
        if self.table.view().rules.keep_score:
            shown.append(_DIAL)
        return [LessonScene(self.context, lesson) for lesson in (*shown, CORRECTING)]

    def pause_menu(self) -> Screen:
        view = self.table.view()
        if view.phase in ("count", "over"):
            return CompanionPause(self, None, None)
        entries = (
            partial(cards_entered, self.context, view, self.badges)
            if view.rules.keep_score
            else None
        )
        return CompanionPause(self, entries, f"{view.player} end")

    def light(self, leds: LedCanvas) -> None:
        if self.table.view().phase == "count":
            lights.light_key(leds, self.badges)
        else:
            super().light(leds)

    def _count(self, seats: Sequence[int], back: Reply = None) -> Screen:
        players, scores = [self.table.players[seat] for seat in seats], self.table.scores
        form = Form(
            words.COUNT_BANANAS,
            badges([self.badge(player) for player in players]),
            [scores[player] for player in players],
            range(self.table.view().rules.most_bananas + 1),
        )
        return Sheet(self.context, form, partial(_enter_totals, players), back)


def _enter_card(player: str, bananas: int) -> Reply:
    return Play(f"{player} card {bananas}")


def _enter_totals(players: Sequence[str], totals: Sequence[int]) -> Reply:
    return as_one_entry([f"{who} total {n}" for who, n in zip(players, totals, strict=True)])
