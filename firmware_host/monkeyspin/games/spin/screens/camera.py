"""Which part of the arena the map shows, and how large."""

from collections.abc import Sequence
from typing import NamedTuple

from monkeyspin.games.spin.rules.arena import Floor, Point

MAP_SIDE = 64
NEAR, MIDDLE, FAR = ZOOMS = (9, 7, 5)
"""Pixels from one junction to the next. At FAR, the usual arena just fits."""

_CAR_SIDE = 13
_ROOM_FOR_WALL = {NEAR: 8, MIDDLE: 7, FAR: 0}


class Camera(NamedTuple):
    left: int
    top: int
    """The map's corner, in pixels from the arena's."""
    cell: int = NEAR

    def centre(self, at: Point) -> Point:
        """Where a junction is on the screen."""
        middle = self.cell // 2
        return at[0] * self.cell + middle - self.left, at[1] * self.cell + middle - self.top

    def shows(self, at: Point) -> bool:
        return all(0 <= along < MAP_SIDE for along in self.centre(at))

    def towards(self, other: "Camera", progress: float) -> "Camera":
        left, top = part_way(self[:2], other[:2], progress)
        return Camera(left, top, other.cell)

    def holding(
        self, floor: Floor, points: Sequence[Point], margin: int, height: int = MAP_SIDE
    ) -> "Camera":
        """Moved no further than it takes to show these junctions, or failing that the last."""

        def corner(now: int, along: Sequence[int], size: int, room: int) -> int:
            centres = [one * self.cell + self.cell // 2 for one in along]
            for centre in (min(centres), max(centres), centres[-1]):
                now = min(max(now, centre + margin + 1 - room), centre - margin)
            wall, extent = _ROOM_FOR_WALL[self.cell], arena_pixels(size, self.cell)
            if extent <= room:
                wall = min(wall, 4)  # An arena that fits the map should hardly move.
            if extent + 2 * wall <= room:
                return (extent - room) // 2
            return max(-wall, min(now, extent + wall - room))

        xs, ys = zip(*points, strict=True)
        return Camera(
            corner(self.left, xs, len(floor[0]), MAP_SIDE),
            corner(self.top, ys, len(floor), height),
            self.cell,
        )


def centred_on(floor: Floor, at: Point, cell: int = NEAR) -> Camera:
    left, top = (along * cell + (cell - MAP_SIDE) // 2 for along in at)
    return Camera(left, top, cell).holding(floor, [at], 0)


def framing(floor: Floor, points: Sequence[Point], height: int = MAP_SIDE) -> Camera:
    """The closest view of all these junctions, with the first as near the middle as it can be."""
    wide, high = (max(along) - min(along) for along in zip(*points, strict=True))
    spare = {cell: min(MAP_SIDE - wide * cell, height - high * cell) for cell in ZOOMS}
    cell = next((cell for cell in ZOOMS if spare[cell] > _CAR_SIDE), FAR)
    margin = max(_CAR_SIDE // 2, min((spare[cell] - 1) // 2, _CAR_SIDE))
    return centred_on(floor, points[0], cell).holding(floor, points, margin, height)


def covering(floor: Floor) -> list[Camera]:
    """Far views that together show the whole arena. One is enough up to 13x13."""
    width, height = len(floor[0]), len(floor)
    views = (
        centred_on(floor, (min(x, width - 1), min(y, height - 1)), FAR)
        for y in range(6, height + 6, 10)
        for x in range(6, width + 6, 10)
    )
    return list(dict.fromkeys(views))


def arena_pixels(junctions: int, cell: int) -> int:
    """At FAR the last pixel is left off, as 13 cells would be one too many for the screen."""
    return junctions * cell - (cell == FAR)


def part_way(start: Point, end: Point, progress: float) -> Point:
    return (
        round(start[0] + (end[0] - start[0]) * progress),
        round(start[1] + (end[1] - start[1]) * progress),
    )
