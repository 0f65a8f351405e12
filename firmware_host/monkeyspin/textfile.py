"""Reading a file that a person saved, whatever their editor made of it."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from monkeyspin.errors import BadInputError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CONTROL_CHARACTER = r"[\x00-\x08\x0e-\x1f]"
_DOS_END_OF_FILE = "\x1a"


class StandardInput:
    """What `-` means on a command line. A Path would not do, since it takes ./- for the same."""

    def open(self, mode: str) -> BinaryIO:
        return open(0, "rb", closefd=False)

    def __str__(self) -> str:
        return "standard input"


Source = Path | StandardInput


def read_text(source: Source, limit_bytes: int) -> str:
    """The file's text, with no byte-order mark and every line end a line feed.

    Raises BadInputError, naming the file, if it is unreadable, too large or not text.
    """
    try:
        with source.open("rb") as file:
            data = file.read(limit_bytes + 1)  # A pipe or a device has no size to ask for.
    except (OSError, ValueError) as error:  # ValueError is for a name that no file can have.
        raise BadInputError(f"{name_of(source)}: {getattr(error, 'strerror', error)}") from error
    if len(data) > limit_bytes:
        kilobytes = limit_bytes / 1000
        limit = f"{kilobytes:g} kB" if kilobytes < 1000 else f"{kilobytes / 1000:g} MB"
        raise BadInputError(f"{name_of(source)}: the file is too large; the limit is {limit}")
    text = _decode(data)
    if text is None:
        raise BadInputError(
            f"{name_of(source)}: this is not a text file, or it is damaged; "
            "save it as plain UTF-8 text"
        )
    # A file converted for Windows twice has two carriage returns to a line.
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def name_of(source: Source) -> str:
    """A file's name as a one-line message shows it."""
    return str(source) if str(source).isprintable() else ascii(str(source))


def _decode(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            return _as_text(data.decode(encoding))
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" not in data:
        return "utf-8", "cp1252"
    # Our files are mostly ASCII, so a wide encoding shows in which bytes of four are zero.
    zeros = tuple(2 * data[place::4].count(0) > len(data[place::4]) for place in range(4))
    match zeros:
        case (False, True, True, True):
            return ("utf-32-le",)
        case (True, True, True, False):
            return ("utf-32-be",)
        case (False, True, False, _):
            return ("utf-16-le",)
        case (True, False, _, False):
            return ("utf-16-be",)
    return ()


def _as_text(decoded: str) -> str | None:
    text = decoded.lstrip("\ufeff").rstrip(_DOS_END_OF_FILE)
    return None if re.search(_CONTROL_CHARACTER, text) else text
