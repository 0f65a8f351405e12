"""The two kinds of trouble that get a message instead of a traceback."""

from collections.abc import Iterable


class BadInputError(ValueError):
    """Something that a person wrote is wrong. The message says what, where and how to mend it."""


class RunError(Exception):
    """The input was fine, but the machine cannot do what was asked."""


def quoted(value: object, limit: int = 60) -> str:
    """A person's own text, made safe and short enough for a one-line message."""
    text = ascii(value) if not str(value).isprintable() else repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely one, or else all of them."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    choices = list(known)
    close = get_close_matches(word[:100].lower(), choices, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(choices)}"
