"""What a game adds to the settings menu."""

from monkeyspin.ui.context import Context
from monkeyspin.ui.screen import Screen
from monkeyspin.ui.settings import SettingsGroup
from monkeyspin.ui.widgets.carousel import Item


class GameSettings(SettingsGroup):
    def menu_items(self, context: Context, menu: Screen) -> list[Item]:
        raise NotImplementedError
