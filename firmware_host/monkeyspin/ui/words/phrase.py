"""A piece of English, the room that it has in any language, and its translation."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

LOCALE = Path(__file__).parent.with_name("locale")
DOMAIN = "monkeyspin"


class Phrase(NamedTuple):
    english: str
    width: int = 126
    lines: int = 1
    most: int = 999
    """The largest number that a blank must have room for."""
    values: tuple[object, ...] = ()

    def up_to(self, most: int) -> "Phrase":
        return self._replace(most=most)

    def __call__(self, *values: object) -> "Phrase":
        """The phrase with its blanks `{0}`, `{1}` filled in."""
        return self._replace(values=values)

    def translated(self, language: str) -> str:
        return _translator(language)(self.english).format(*self.values)


@cache
def _translator(language: str) -> Callable[[str], str]:
    if language == "en":
        return str
    import gettext  # An English box starts without it.

    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True).gettext
