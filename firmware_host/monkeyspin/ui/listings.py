"""What the menus show of a game without importing it. A saved game's id may be unknown here."""

from monkeyspin.engine.registry import GAMES
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase


def name_of(game: str) -> Phrase:
    if game not in GAMES:
        return words.AS_IS(game)
    return words.AS_IS._replace(english=GAMES[game].short_title or GAMES[game].title)
