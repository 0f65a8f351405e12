"""The rows in a damaged SQLite file, read page by page.

SQLite reaches rows through the header, the schema and a tree, so one bad page can hide thousands
of good ones. This needs none of them. The layout is that of SQLite's "Database File Format".
"""

import errno
import struct
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from monkeyspin.store.checking import Progress, with_progress
from monkeyspin.store.schema import PAGE_SIZE

Row = tuple[int | str, ...]

# A page's first byte. A table WITHOUT ROWID is laid out as an index, with rows in its branches too.
_KINDS = _INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 10, 13

# How much of a record lies in its own page. The rest overflows into a chain of others.
_MOST_IN_TABLE_PAGE = PAGE_SIZE - 35
_MOST_IN_INDEX_PAGE = (PAGE_SIZE - 12) * 64 // 255 - 23
_LEAST_IN_PAGE = (PAGE_SIZE - 12) * 32 // 255 - 23

# A column's "serial type". We store no floats and no blobs.
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_NULL, _ZERO, _ONE, _EMPTY_TEXT = 0, 8, 9, 13


def scan(path: Path, progress: Progress) -> Iterator[Row]:
    """Every legible row of every table and index, page by page."""
    with path.open("rb", buffering=0) as file:
        numbers = range(2, -(-path.stat().st_size // PAGE_SIZE) + 1)  # Page 1 is the schema.
        for number in with_progress(numbers, len(numbers), progress):
            yield from _rows_in(file, _read_page(file, number))


def scan_journal(path: Path, journal: bytes) -> Iterator[Row]:
    """The rows in a journal's copies of pages, found without trusting its headers.

    A header fills whole sectors. A page has 4 bytes of number before it, and 4 of checksum after.
    """
    with path.open("rb", buffering=0) as file:
        for at in range(4, len(journal), 8):
            if 0 < int.from_bytes(journal[at - 4 : at]) < 2**24 and journal[at] in _KINDS:
                yield from _rows_in(file, journal[at : at + PAGE_SIZE])


def _rows_in(file: BinaryIO, page: bytes) -> list[Row]:
    """The byte that gives the kind of page may be the damaged one, so the others are tried too."""
    found = []
    for kind in sorted(_KINDS, key=lambda kind: kind not in page[:1]):
        for offset in _cell_offsets(page.ljust(PAGE_SIZE, b"\0"), kind):
            with suppress(ValueError):
                found.append(_read_cell(file, page, kind, offset))
        if len(found) > int.from_bytes(page[3:5]) // 2:
            break
    return found


def _read_page(file: BinaryIO, number: int) -> bytes:
    file.seek((number - 1) * PAGE_SIZE)
    try:
        return file.read(PAGE_SIZE)
    except OSError as error:
        if error.errno != errno.EIO:
            raise
        return b""  # A bad sector.


def _cell_offsets(page: bytes, kind: int) -> list[int]:
    """The header says how many cells there are, and where they begin. One of the two will do."""
    count, first_cell = struct.unpack_from(">HH", page, 3)
    start = 12 if kind == _INDEX_BRANCH else 8
    offsets = struct.unpack_from(f">{(PAGE_SIZE - start) // 2}H", page, start)
    uncounted = (at for at in offsets[count : max(0, first_cell - start) // 2] if at >= first_cell)
    return [at for at in (*offsets[:count], *uncounted) if start < at < PAGE_SIZE]


def _read_cell(file: BinaryIO, page: bytes, kind: int, offset: int) -> Row:
    cell = BytesIO(page)
    cell.seek(offset + 4 if kind == _INDEX_BRANCH else offset)
    size = _varint(cell)
    if kind == _TABLE_LEAF:
        rowid = _varint(cell)
        return _decode(_read_record(file, cell, size, _MOST_IN_TABLE_PAGE), rowid)
    return _decode(_read_record(file, cell, size, _MOST_IN_INDEX_PAGE), None)


def _read_record(file: BinaryIO, cell: BytesIO, size: int, most_in_page: int) -> bytes:
    if size <= most_in_page:
        return _take(cell, size)
    in_page = _LEAST_IN_PAGE + (size - _LEAST_IN_PAGE) % (PAGE_SIZE - 4)
    record = _take(cell, in_page if in_page <= most_in_page else _LEAST_IN_PAGE)
    following = int.from_bytes(_take(cell, 4))
    visited = {0}
    while len(record) < size:
        if following in visited:
            raise ValueError("the overflow chain is broken")
        visited.add(following)
        page = _read_page(file, following)
        following = int.from_bytes(page[:4])
        record += page[4:]
    return record[:size]


def _decode(record: bytes, rowid: int | None) -> Row:
    data = BytesIO(record)
    header_size = _varint(data)
    serial_types = []
    while data.tell() < header_size:
        serial_types.append(_varint(data))
    row = tuple(_value(data, serial_type, rowid) for serial_type in serial_types)
    if data.read(1):
        raise ValueError("the record is longer than its columns")
    return row


def _value(data: BytesIO, serial_type: int, rowid: int | None) -> int | str:
    if serial_type == _NULL and rowid is not None:  # An INTEGER PRIMARY KEY is stored as NULL.
        return rowid
    if serial_type in (_ZERO, _ONE):
        return serial_type - _ZERO
    if serial_type in _INTEGER_SIZES:
        return int.from_bytes(_take(data, _INTEGER_SIZES[serial_type]), signed=True)
    if serial_type >= _EMPTY_TEXT and serial_type % 2:
        return _take(data, (serial_type - _EMPTY_TEXT) // 2).decode()
    raise ValueError("not a type that we store")


def _varint(data: BytesIO) -> int:
    value = 0
    for _ in range(8):
        [byte] = _take(data, 1)
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value
    raise ValueError("larger than any size or id of ours")


def _take(data: BytesIO, size: int) -> bytes:
    taken = data.read(size)
    if len(taken) < size:
        raise ValueError("the record is cut short")
    return taken
