"""A list of players as a person types it: `red,blue:hard`."""

from monkeyspin.engine.bots import find_level
from monkeyspin.engine.game import AnyGame
from monkeyspin.errors import BadInputError, quoted


def parse_seats(game: AnyGame, text: str) -> tuple[tuple[str, ...], dict[str, str]]:
    """The players in seat order, and the level of each seat that is a bot."""
    players: list[str] = []
    levels: dict[str, str] = {}
    try:
        for seat in filter(str.strip, text.lower().split(",")):
            colour, colon, level = (part.strip() for part in seat.partition(":"))
            players.extend(colour.split() or [colour])
            if colon:
                levels[players[-1]] = find_level(level)
        return game.check_players(players), levels
    except BadInputError as error:
        raise BadInputError(f"--players {quoted(text)}: {error}") from None
