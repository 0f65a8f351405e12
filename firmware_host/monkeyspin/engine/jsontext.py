"""JSON from a person or a stranger: nothing is dropped in silence, and nothing takes long."""

import json
import re
from typing import Any

from monkeyspin.errors import BadInputError, quoted

MAX_DEPTH = 32
MAX_DIGITS = 100

_STRING_OR_BRACKET = r'"[^"]*"?|(?P<opens>[\[{])|(?P<closes>[\]}])'
_ODD_SPACE = r"[^\S \n]"


def parse_json(text: str) -> Any:
    """Raises BadInputError with the place, the cause and the likely fix."""
    _check_depth(text)
    # JSON allows neither a tab within a move, nor the no-break spaces that a web page indents with.
    text = re.sub(_ODD_SPACE, " ", text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer, parse_float=_number)
    except json.JSONDecodeError as error:
        raise BadInputError(
            f"line {error.lineno}, column {error.colno}: this is not JSON; {_likely_fix(error)}"
        ) from error


def _check_depth(text: str) -> None:
    text = text.replace(r"\\", "").replace(r"\"", "")  # Now every quote opens or closes a string.
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, text):
        if token.lastgroup == "closes":
            depth -= 1
        elif token.lastgroup == "opens":
            depth += 1
        if depth < 0:
            return  # The parser stops here too, and says why.
        if depth > MAX_DEPTH:
            line = text.count("\n", 0, token.start()) + 1
            raise BadInputError(f"line {line}: nested too deeply; the limit is {MAX_DEPTH} levels")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise BadInputError(f"the key {quoted(key)} is given twice; keep one")
        members[key] = value
    return members


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise BadInputError(
            f"the number {digits[:12]}... is too long; the limit is {MAX_DIGITS} digits"
        )
    return int(digits)


def _number(digits: str) -> int | float:
    """JSON has one kind of number, and some programs write 5 as 5.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _likely_fix(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "it ends too soon, so it was cut short or lacks a closing bracket or quote"
    if error.doc[error.pos] == "\n":
        return "close the quotes on this line"
    if error.msg == "Extra data":
        return "remove what follows the last closing bracket"
    # From Python 3.13, the error points at such a comma instead of past it.
    if (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        return "remove the comma before the closing bracket"
    if rest[0] in "'\u2018\u2019\u201c\u201d\u201e":
        return 'use straight double quotes (")'
    if rest.startswith("```"):
        return "remove the lines of ``` around it"
    if rest.startswith(("//", "/*", "#")):
        return "remove the comment"
    if rest[:5].lower().startswith(("true", "false")) and error.msg == "Expecting value":
        return "write true and false in small letters"
    return f"{error.msg[0].lower()}{error.msg[1:]} at {quoted(rest[:20])}"
