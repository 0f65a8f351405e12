"""Cutting TOML into statements, so that every key has a line number, and parsing each.

On the way, all that is outside quotes is put in small letters, and odd spaces become plain ones.
"""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from monkeyspin.errors import BadInputError, quoted

MAX_DEPTH = 8
MAX_WORD = 100

_TOKEN = re.compile(
    r"""
      (?P<string> \"\"\" (?: [^"\\] | \\.? | "(?!"") )* "{0,5}
                | '''    (?: [^']          | '(?!'') )* '{0,5}
                | "      (?: [^"\\\n] | \\[^\n] )*      "?
                | '      [^'\n]*                        '? )
    | (?P<comment> \# [^\n]* )
    | (?P<space> (?: [^\S\n] | [\u200b\ufeff] )+ )
    | (?P<word> [\w-]+ )
    | .
    """,
    re.VERBOSE | re.DOTALL,
)

_LIKELY_FIXES = (
    (r"[\u2018\u2019\u201c\u201d\u201e]", 'use straight quotes (")'),
    (r"^```", "remove the lines of ``` around it"),
    (r"^(;|//)", "begin a comment with #"),
    (r"^\[[^\]]*$", "close the table's name with ]"),
    (r"^\[", "write a table's name like [cheeky-monkeys], alone on its line"),
    (r"^[^=]*$", "write it as key = value"),
    (r"^[\w-]+ [\w-][^=]*=", "join the words of a key with _"),
    (r"\b\d+ ?: ?[a-z]+ ?=", 'put a special card in quotes, as in "90:turbo" = 1'),
    (r"^[^=]*=$", "give it a value, or remove the line"),
    (r"^[^=]*= ?(yes|no|on|off|none|null)$", "write true or false"),
    (r"^[^=]*= ?0\d+$", "write the number without a leading zero"),
    (r"^[^=]*= ?((gpio|bcm) ?\d+|\d[\d,. ]*[a-z%]*)$", "write the number alone, in digits"),
    (r"""^[^=]*= ?[^\s"'\[{][^"']*$""", "put text in double quotes"),
    (r"""^[^=]*= ?".*\\""", "put text that has backslashes in single quotes"),
    (r"""^[^=]*= ?("[^"]*|'[^']*)$""", "close the quotes"),
    (r"(?s)^[^=]*= ?\{.*\n", "keep { ... } on one line"),
    (r"^[^=]*= ?\{", "write it like { a = 1, b = 2 }, with each key once"),
    (r"^[^=]*= ?\[", 'write a list like ["a", "b"], with its quotes, commas and closing ]'),
)
"""The first pattern found in a statement that tomllib refuses says how to mend it."""


class LineError(BadInputError):
    """Something is wrong on one line of the config."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


class Statement(NamedTuple):
    """A table's heading, or a key and its value."""

    line: int
    is_heading: bool
    content: dict[str, Any]


def statements(text: str) -> Iterator[Statement]:
    for line, source in _split(text):
        try:
            content = tomllib.loads(source)
        except tomllib.TOMLDecodeError as error:
            raise _explained(line, source, error) from error
        yield Statement(line, source.startswith("["), content)


def _split(text: str) -> Iterator[tuple[int, str]]:
    """Each statement with its first line. It ends at a line end outside brackets and quotes."""
    line, brackets, dots = 1, 0, 0
    parts: list[str] = []
    for token in _TOKEN.finditer(text):
        part = _tidied(token)
        if part == "\n" and brackets <= 0:
            source = "".join(parts)
            if source.strip():
                yield line, source.strip()
            line, brackets, dots, parts = line + source.count("\n") + 1, 0, 0, []
            continue
        parts.append(part)
        brackets += (part in ("[", "{")) - (part in ("]", "}"))
        dots = 0 if part in (",", "\n") else dots + (part == ".")
        if brackets > MAX_DEPTH or dots > MAX_DEPTH:
            raise LineError(line, f"nested too deeply; the limit is {MAX_DEPTH} levels")
        if token.lastgroup == "word" and len(part) > MAX_WORD:
            raise LineError(line, f"{quoted(part)} is too long; the limit is {MAX_WORD} characters")
    if source := "".join(parts).strip():
        yield line, source


def _tidied(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "string":
            return token[0]
        case "comment":
            return ""
        case "space":
            return " "
    return token[0].lower()


def _explained(line: int, source: str, error: tomllib.TOMLDecodeError) -> LineError:
    # Before Python 3.14, the place is only in the message.
    cause, _, place = str(error).rpartition(" (at ")
    inner_line = re.match(r"line (\d+)", place)
    offset = int(inner_line[1]) - 1 if inner_line else 0
    start = source[:1000]
    fix = next((fix for pattern, fix in _LIKELY_FIXES if re.search(pattern, start)), cause.lower())
    shown = quoted(source.split("\n")[offset].strip())
    within = f" in what begins on line {line}" if offset else ""
    return LineError(line + offset, f"cannot read {shown}{within}; {fix}")
