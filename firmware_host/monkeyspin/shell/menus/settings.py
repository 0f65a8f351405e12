"""The settings menu."""

from collections.abc import Sequence

from monkeyspin.config import languages
from monkeyspin.games.cheeky.screens.house_rules import house_rule_items
from monkeyspin.shell.menus.self_test import SelfTest
from monkeyspin.ui.effects import Set
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.toggles import following, setting_item, sound_item, switch_item
from monkeyspin.ui.words import common as words

_BRIGHTNESSES = (20, 40, 60, 80, 100)


class SettingsMenu(Carousel):
    def items(self) -> Sequence[Item]:
        context, now = self.context, self.context.settings
        # The instant pace has no guards, so it is on offer only where the config asks for it.
        paces = list(dict.fromkeys(("normal", "fast", context.preferences.configured.pace)))
        return [
            sound_item(context),
            setting_item(
                "pace", words.PACE, words.PACES[now.pace], "pace", following(now.pace, paces)
            ),
            setting_item(
                "brightness",
                words.BRIGHTNESS,
                words.AS_IS(f"{now.brightness}%"),
                "brightness",
                following(now.brightness, _BRIGHTNESSES),
            ),
            setting_item(
                "language",
                words.LANGUAGE,
                words.LANGUAGE_NAME,
                "language",
                following(now.language, languages()),
            ),
            switch_item(context, "push-to-spin", words.PUSH_TO_SPIN, "push_to_spin"),
            switch_item(context, "hidden-scores", words.HIDDEN_SCORES, "hidden_scores"),
            *house_rule_items(context, self),
            self._lessons_item(),
            Item("self-test", words.SELF_TEST, lambda: SelfTest(context, back=self)),
        ]

    def _lessons_item(self) -> Item:
        now = self.context.settings
        if now.teach and now.lessons_seen:
            return Item("teach", words.TEACH_AGAIN, Set({"lessons_seen": []}), words.LESSONS)
        return switch_item(self.context, "teach", words.LESSONS, "teach")
