"""The box's own wheel, with instructions and dials in place of its cards."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from monkeyspin.engine.game import AnyGame
from monkeyspin.games.cheeky import GAME
from monkeyspin.games.cheeky.companion import words
from monkeyspin.games.cheeky.companion.pages import PAGES
from monkeyspin.games.cheeky.companion.rules.state import Rules, State
from monkeyspin.games.cheeky.companion.screens.entries import CardDial, cards_entered
from monkeyspin.games.cheeky.companion.screens.spinner import PlainSpinner
from monkeyspin.games.cheeky.companion.screens.turns import (
    SpinNext,
    TakeCard,
)
from monkeyspin.games.cheeky.companion.story import CheekyCompanionStory
from monkeyspin.games.cheeky.rules.data import HELD
from monkeyspin.games.cheeky.screens import lessons, lights
from monkeyspin.games.cheeky.screens.house_rules import CheekySetUp, house_rules
from monkeyspin.games.cheeky.screens.spinner import SpinnerPresenter
from monkeyspin.games.cheeky.screens.steal import Steal
from monkeyspin.games.cheeky.screens.turns import KeepOrSpin, Spin
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.effects import Play
from monkeyspin.ui.listings import name_of
from monkeyspin.ui.play.companion_pause import CORRECTING, CompanionPause
from monkeyspin.ui.play.line_up.screen import open_line_up
from monkeyspin.ui.play.set_up import SetUp
from monkeyspin.ui.play.sheet import Form, Review, Sheet, as_one_entry, badges
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.story.beat import Beat, Lesson, teaching
from monkeyspin.ui.widgets.carousel import Item
from monkeyspin.ui.words import companions
from monkeyspin.ui.words.phrase import Phrase

_DIAL = Lesson("dial", ("card-back", "knob-turn", "score-pad"), words.DIAL_MEANS)


class CheekyCompanionPresenter(SpinnerPresenter[State]):
    story_class = CheekyCompanionStory
    pages = PAGES
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        **SpinnerPresenter.undo_pictures,
        "card": ("cards", companions.UNDO_ENTRY),
        "total": ("score-pad", companions.UNDO_ENTRY),
        "correct": ("pencil", words.UNDO_CORRECTION),
        "end": ("finish", companions.UNDO_END),
    }

    @classmethod
    def rules(cls, context: Context, game: AnyGame) -> Rules:
        rules: Rules = game.read_rules(house_rules(context))
        return rules

    @classmethod
    def set_up_again(
        cls, context: Context, game: AnyGame, rules: Any, options: Mapping[str, Any]
    ) -> SetUp:
        return CheekySetUp(context, game, {"keep_score": rules.keep_score}, options)

    @classmethod
    def companion_items(cls, context: Context, game: AnyGame) -> list[Item]:
        plain, scored = (CheekySetUp(context, game, {"keep_score": on}) for on in (False, True))
        spinner = partial(PlainSpinner, plain, cls.rules(context, game).spinner)
        return [
            Item("spinner", words.SPINNER_ONLY, spinner, name_of(GAME.id)),
            Item("score-pad", words.WITH_SCORE, partial(open_line_up, scored), name_of(GAME.id)),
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
        todo = CheekyCompanionStory(self.table).instruction()
        return SpinNext(self, todo, last.before.player) if todo else Spin(self)

    def help(self) -> Sequence[Beat[Any]]:
        shown = lessons.whole_game(self.context)
        if self.table.view().rules.keep_score:
            shown.append(_DIAL)
        return [teaching(lesson) for lesson in (*shown, CORRECTING)]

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
