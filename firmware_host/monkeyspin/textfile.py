"""Reading a file that a person saved, whatever their editor made of it."""

import codecs
import re
from pathlib import Path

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


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text, with no byte-order mark and every line end a line feed.

    Raises BadInputError, naming the file, if it is unreadable, too large or not text.
    """
    try:
        return _decode(_read_bytes(path, limit_bytes))
    except BadInputError as error:
        raise BadInputError(f"{name_of(path)}: {error}") from error


def name_of(path: Path) -> str:
    """A path as a one-line message shows it."""
    return str(path) if str(path).isprintable() else ascii(str(path))


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)  # A pipe or a device has no size to ask for.
    except FileNotFoundError as error:
        raise BadInputError("there is no such file") from error
    except OSError as error:
        # Windows reports a directory as a lack of permission.
        if isinstance(error, IsADirectoryError) or _is_directory(path):
            raise BadInputError("this is a directory; name a file in it") from error
        raise BadInputError(f"cannot read it: {(error.strerror or str(error)).lower()}") from error
    if len(data) > limit:
        raise BadInputError(f"the file is too large; the limit is {_size(limit)}")
    return data


def _is_directory(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _size(count: int) -> str:
    for unit, name in (1_000_000, "MB"), (1_000, "kB"):
        if count % unit == 0:
            return f"{count // unit} {name}"
    return f"{count:,} bytes"


def _decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).lstrip("\ufeff").rstrip(_DOS_END_OF_FILE)
        except UnicodeDecodeError:
            continue
        if not re.search(_CONTROL_CHARACTER, text):
            # A file converted for Windows twice has two carriage returns to a line.
            return re.sub(r"\r\r\n|\r\n?", "\n", text)
    raise BadInputError("this is not a text file, or it is damaged; save it as plain UTF-8 text")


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
