"""A list of players as a person types it: `red,blue:hard,green:mybot.py`."""

from monkeyspin.app.bot_file import parse_level
from monkeyspin.engine.game import AnyGame
from monkeyspin.errors import BadInputError, quoted


def parse_seats(game: AnyGame, text: str) -> tuple[tuple[str, ...], dict[str, str]]:
    """The players in seat order, and the level or file of each seat that is a bot."""
    players: list[str] = []
    levels: dict[str, str] = {}
    try:
        for seat in filter(str.strip, text.split(",")):
            colours, colon, level = seat.partition(":")
            players.extend(colours.lower().split() or [""])
            if colon:
                levels[players[-1]] = parse_level(level)
        return game.check_players(players), levels
    except BadInputError as error:
        raise BadInputError(f"--players {quoted(text)}: {error}") from None
