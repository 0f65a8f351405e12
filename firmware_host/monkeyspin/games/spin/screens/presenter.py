"""Spin Monkeys on the box: who gets it next, what they are asked, and what everybody sees."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from monkeyspin.engine.game import AnyGame
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.state import View
from monkeyspin.games.spin.rules.watching import cards_revealed
from monkeyspin.games.spin.screens import (
    automatic,
    lessons,
    lights,
    practice,
    rounds,
    turns,
    words,
)
from monkeyspin.games.spin.screens.drive import drives
from monkeyspin.games.spin.screens.hand_over import HandOver
from monkeyspin.games.spin.screens.scene import BeatScene, Story
from monkeyspin.games.spin.screens.set_up import Variant, ask_people, ask_variant
from monkeyspin.games.spin.screens.storyboard import storyboard
from monkeyspin.games.spin.screens.timing import give_time
from monkeyspin.table.view import MoveOutcome, TableView
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.effects import Start
from monkeyspin.ui.play.lesson import LessonScene
from monkeyspin.ui.play.presenter import Presenter
from monkeyspin.ui.screen import Reply, Scene, Screen
from monkeyspin.ui.words.phrase import Phrase


class SpinPresenter(Presenter[View]):
    undo_pictures: ClassVar[Mapping[str, tuple[str, Phrase]]] = {
        "place": ("car-16", words.UNDO_PLACE),
        "aim": ("arrow-ne-25", words.UNDO_AIM),
        "play": ("cards", words.UNDO_PLAY),
    }

    def __init__(self, context: Context, table: TableView[View]) -> None:
        super().__init__(context, table)
        self._hand_over: tuple[object, HandOver] | None = None
        """The latest, and the turn that it is for."""

    @classmethod
    def set_up(cls, context: Context, game: AnyGame) -> Screen:
        return ask_variant(context, cls.rules(context, game), partial(ask_people, context, game))

    @classmethod
    def set_up_for(cls, context: Context, start: Start, back: Screen) -> Reply:
        def begin(variant: Variant, _: Screen) -> Start:
            return replace(start, rules=variant.rules_for(people=1))  # Phones all choose at once.

        return ask_variant(context, cls.rules(context, start.game), begin, back)

    def at_the_box(self) -> list[str]:
        """People go first, so that the bots think meanwhile."""
        return sorted(super().at_the_box(), key=self.table.bots.__contains__)

    def screen(self) -> Screen:
        view = self.table.view()
        if view.phase == "choose" and view.is_last_card:
            return automatic.LastCard(self, self.next_player())
        return super().screen()

    def decision(self, player: str) -> Screen:
        view = self.table.view()
        if view.phase == "place":
            is_automatic = self.table.options.get("automatic_start")
            return (automatic.AutomaticStart if is_automatic else turns.Place)(self, player)
        if view.round == 1 and self.context.needs_lesson(practice.LESSON, player):
            return practice.offer(self.context, self.badge(player))
        if not self._hand_over or self._hand_over[0] != self.waiting_for():
            self._hand_over = self.waiting_for(), HandOver(self, player)
        return self._hand_over[1].screen()

    def bot_turn(self, player: str) -> Screen:
        is_placing = self.table.view().phase == "place"
        return (automatic.Placing if is_placing else automatic.Choosing)(self, player)

    def outcome(self, outcome: MoveOutcome[View], showing: Screen) -> list[Scene]:
        shown = self.scenes(outcome)
        if cards_revealed(outcome.events) and self._has_gone_round(outcome.before):
            shown.insert(0, rounds.IntoTheMiddle(self._story(outcome), outcome.before))
        return shown

    def scenes(self, outcome: MoveOutcome[View]) -> list[Scene]:
        story, beats = self._story(outcome), storyboard(outcome.before, outcome.events)
        driving = drives(story, beats)
        give_time(driving, is_one_of_two=outcome.before.hand_sizes[0] <= 2)
        shown: list[BeatScene] = [*driving]
        # The count-up tells the final scores, and a last card follows on with no break.
        shows_standings = outcome.after.phase != "over" and not outcome.after.is_last_card
        for beat in beats:
            match beat.event:
                case events.Revealed():
                    shown.append(rounds.Reveal(story, beat))
                case events.Ordered():
                    shown.append(rounds.Order(story, beat))
                case events.RoundEnded() if shows_standings:
                    shown.append(rounds.Standings(story, beat))
                case events.Dealt(player) if player == self.table.players[-1]:
                    shown.append(rounds.Deal(story, beat))
        return [*sorted(shown, key=lambda scene: scene.beat.event_index)]

    def recap(self) -> list[Scene]:
        """The last round."""
        played = [one for one in self.table.outcomes if cards_revealed(one.events)]
        return self.scenes(played[-1]) if played else []

    def help(self) -> list[Scene]:
        return [LessonScene(self.context, lesson, waits=True) for lesson in lessons.HELP]

    def light(self, leds: LedCanvas) -> None:
        seat = None if self.table.over else self.table.players.index(self.next_player())
        lights.light_arena(leds, self.table.view(), seat)

    def _story(self, outcome: MoveOutcome[View]) -> Story:
        return Story(self.context, list(map(self.badge, self.table.players)), outcome.number)

    def _has_gone_round(self, before: View) -> bool:
        """Whether somebody has picked the box up to choose in secret, while others waited."""
        table = self.table
        was_picked_up = turns.hands_are_secret(table) and not before.is_last_card and table.seats
        return bool(was_picked_up) and len(table.players) - len(table.bots) > 1
