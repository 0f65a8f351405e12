"""Packing a picture as the panel stores it, and choosing the cheapest parts of it to send."""

import re

from PIL.Image import Image, Transpose

WIDTH = 128
PAGES = 8

Pages = list[bytes]
"""Eight bands of 128 bytes. A byte is a column of eight pixels, with the top one in bit 0."""

Window = tuple[int, int, int, int]
"""The first page, the first column, and one past the last of each: top, left, bottom, right."""


def pack(image: Image, flip: bool) -> Pages:
    """The bytes that luma's own loop would give, with Pillow doing the work."""
    if image.mode != "1" or image.size != (WIDTH, PAGES * 8):
        raise ValueError(f'the OLED takes 128x64 in mode "1", not {image.size} in "{image.mode}"')
    columns = image.transpose(Transpose.ROTATE_90 if flip else Transpose.ROTATE_270).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]


class Planner:
    """Covers what changed with windows, given what it costs in bytes to address one."""

    def __init__(self, overhead: int, *, spans_pages: bool) -> None:
        self._overhead = overhead
        self._spans_pages = spans_pages
        # A gap is cheaper to send than to skip unless it is longer than the overhead.
        self._find_gaps = re.compile(b"(" + b"\0" * (overhead + 1) + b"+)").split

    def everything(self) -> list[Window]:
        if self._spans_pages:
            return [(0, 0, PAGES, WIDTH)]
        return [(page, 0, page + 1, WIDTH) for page in range(PAGES)]

    def changes(self, old: Pages, new: Pages) -> list[Window]:
        windows: list[Window] = []
        for page in range(PAGES):
            if old[page] == new[page]:
                continue
            for left, right in self._runs(old[page], new[page]):
                if not (self._spans_pages and self._absorb(windows, page, left, right)):
                    windows.append((page, left, page + 1, right))
        if self._spans_pages and len(windows) > 1:
            return self._cheaper_of_bounds_and(windows)
        return windows

    def _runs(self, old: bytes, new: bytes) -> list[tuple[int, int]]:
        difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(WIDTH).rstrip(b"\0")
        changed = difference.lstrip(b"\0")
        left = len(difference) - len(changed)
        runs = []
        for index, piece in enumerate(self._find_gaps(changed)):
            right = left + len(piece)
            if index % 2 == 0:
                runs.append((left, right))
            left = right
        return runs

    def _absorb(self, windows: list[Window], page: int, left: int, right: int) -> bool:
        """Stretch a window over this run, if that is no dearer than a window of its own."""
        alone = self._overhead + right - left
        for index, (top, start, bottom, end) in enumerate(windows):
            if bottom < page:
                continue
            first = left if left < start else start
            last = right if right > end else end
            if (page + 1 - top) * (last - first) - (bottom - top) * (end - start) <= alone:
                windows[index] = (top, first, page + 1, last)
                return True
        return False

    def _cheaper_of_bounds_and(self, windows: list[Window]) -> list[Window]:
        tops, lefts, bottoms, rights = zip(*windows, strict=True)
        bounds = [(min(tops), min(lefts), max(bottoms), max(rights))]
        return min(bounds, windows, key=self._cost)

    def _cost(self, windows: list[Window]) -> int:
        return sum([self._overhead + (b - t) * (r - left) for t, left, b, r in windows])
