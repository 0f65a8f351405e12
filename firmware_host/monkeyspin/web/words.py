"""The words of the pages. A browser fetches them all in one language, and fills in the blanks."""

import gettext
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path

from monkeyspin.engine.registry import GAMES
from monkeyspin.ui.words.phrase import DOMAIN

WORDS = {
    "cat": "Cat",
    "rabbit": "Rabbit",
    "bear": "Bear",
    "frog": "Frog",
    "elephant": "Elephant",
    "owl": "Owl",
    "pig": "Pig",
    "lion": "Lion",
    "robot": "Robot {number}",
    "reconnecting": "Looking for the box…",
    "scan_again": "The code has changed. Scan it again.",
    "scan": "Scan to join in",
    "scan_to_watch": "Scan to watch",
    "no_network": "The box has no network",
    "who": "Who are you?",
    "name": "Your name, if you like",
    "join": "Play",
    "play_as": "Play as {name}",
    "someone_else": "I am someone else",
    "taken": "taken",
    "in_game": "in this game",
    "face_taken": "Someone else has that face.",
    "seat_taken": "That seat is taken.",
    "bad_name": "The box cannot show that name.",
    "not_yours": "That seat is no longer yours.",
    "you_are_in": "You are in!",
    "start_on_box": "Start or continue a game on the box",
    "watching": "You are watching",
    "or_take": "You are watching. Tap a face to take that seat.",
    "take_seat": "Take the seat of {name}",
    "menu": "Menu",
    "close": "Back to the game",
    "change": "Change face or name",
    "leave": "Leave",
    "as_table": "Use this as the table screen",
    "voice": "Read aloud",
    "full_screen": "Full screen",
    "to_box": "{name} now plays on the box",
    "to_phone": "{name} now plays on a phone",
    "undo": "A move of {name} was taken back",
    "paused": "Paused",
    "players": "Players",
    "turn_of": "It is {name}'s turn",
    "waiting_for": "Waiting for {names}",
    "choosing": "still choosing",
    "ready": "ready",
    "away": "phone not connected",
    "on_box": "on the box",
    "points": "Points: {points}",
    "wins": "{names} wins!",
    "win": "{names} win!",
    "tie": "It is a tie!",
    "game_over": "The game is over",
    "played_on_box": "This game is played on the box",
}


def catalogue(language: str) -> dict[str, dict[str, str]]:
    """The shared words under "pages", and each game's under its id."""
    translated = {}
    for owner, locale, words in page_words():
        translate = gettext.translation(DOMAIN, locale, [language], fallback=True).gettext
        translated[owner] = {name: translate(english) for name, english in words.items()}
    return translated


def page_words() -> Iterator[tuple[str, Path, Mapping[str, str]]]:
    """Whose words they are, the folder of their translations, and the English by name."""
    modules = {game.id: f"{game.package}.web.words" for game in GAMES.values() if game.web}
    for owner, name in {"pages": __name__, **modules}.items():
        module = import_module(name)
        yield owner, Path(str(module.__file__)).with_name("locale"), module.WORDS
