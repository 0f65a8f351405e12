"""What the menus show of a game without importing it. A saved game's id may be unknown here."""

from collections.abc import Sequence

from monkeyspin.engine.registry import GAMES
from monkeyspin.ui.drawing.players import PADS, SHAPES, Badge
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase


def name_of(game: str) -> Phrase:
    if game not in GAMES:
        return words.AS_IS(game)
    return words.AS_IS._replace(english=GAMES[game].short_title or GAMES[game].title)


def badge_in(game: str, players: Sequence[str], player: str) -> Badge:
    numbered = game in GAMES and GAMES[game].numbers_seats
    return players.index(player) + 1 if numbered or set(players) - set(PADS) else SHAPES[player]
