"""Joining: each player taps a pad, youngest first, or the knob says how many are playing."""

from collections.abc import Mapping
from dataclasses import replace

from monkeyspin.engine.bots import LEVELS
from monkeyspin.games.cheeky.screens import lights, sounds, words
from monkeyspin.games.cheeky.screens.pictures import corner, from_the_edge
from monkeyspin.table.people import faces_for, next_face
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import LIT, Canvas
from monkeyspin.ui.drawing.leds import PLAYER_COLOURS, LedCanvas, dimmed
from monkeyspin.ui.drawing.players import (
    PADS,
    ROBOT,
    SHAPES,
    Badge,
    draw_badge,
    draw_name,
    draw_pad,
)
from monkeyspin.ui.drawing.rows import in_a_row
from monkeyspin.ui.effects import Chirp, Start
from monkeyspin.ui.play.pick_faces import PickFaces
from monkeyspin.ui.screen import DOUBLE_CLICK_SECONDS, Reply, Screen

_NAME_SECONDS = 2.0


class Join(Screen):
    """A tap joins, and another changes the face. Once somebody has joined, the knob adds bots.

    Before that, it counts the people, who get the first seats and then choose their faces.
    """

    signs_at = (76, 0)
    with_bots = True

    def __init__(self, context: Context, start: Start) -> None:
        """`start` lacks only who is playing."""
        super().__init__(context)
        self._start = start
        self._faces = context.usual_faces(PADS)
        self._people: list[str] = []
        self._counting = False
        self._dialled = 0
        """The knob's stop: 0 for no bots, then one bot at each level, two at each, and three."""
        self._joined_at: dict[str, float] = {}
        """When each pad joined, until a later tap that is not just the rest of a double tap."""
        self._last_tap = ("", 0.0)
        self._begin()

    def ready(self) -> bool:
        enough = len(self._people) + len(self._bots()) >= 2
        return bool(self._people) and enough and not self._counting

    def start(self) -> Start:
        bots, faces = self._bots(), {pad: self._faces[pad] for pad in self._people}
        return replace(self._start, players=[*self._people, *bots], bots=bots, faces=faces)

    def seat(self, people: list[str], counting: bool = False) -> None:
        self._people, self._counting = people, counting
        self.lamps = frozenset(people)
        self._dialled = min(self._dialled, self._most_dialled())

    def tapped(self, pad: str) -> Reply:
        now, people = self.time.now, [] if self._counting else self._people
        self._last_tap = pad, now
        if pad not in people:
            self._joined_at[pad] = now
            self.seat([*people, pad])
        elif now < self._joined_at.pop(pad, -DOUBLE_CLICK_SECONDS) + DOUBLE_CLICK_SECONDS:
            self._joined_at[pad] = now  # Children tap twice.
            return None
        else:
            taken = [self._faces[player] for player in people]
            self._take_faces({pad: next_face(self._faces[pad], taken)})
        return Chirp(sounds.JOIN)

    def turned(self, direction: int) -> Reply:
        if not self._people:
            self._count(2)
        elif self._counting:
            self._count(len(self._people) + direction)
        else:
            least = self._least_dialled()
            dialled = max(self._dialled, least) + direction
            if not least <= dialled <= self._most_dialled():
                return None
            self._dialled = dialled if dialled > least else 0
        return Chirp(tunes.CLICK)

    def pushed(self) -> Reply:
        if self._counting:
            return PickFaces(self.context, self._people, self._picked, back=self)
        return self.start() if self.ready() else None

    def back(self) -> Reply:
        if not self._people or (self._counting and not self.context.has_pads):
            return super().back()
        if self._counting or not self.context.has_pads:
            self._begin()
        else:
            self.seat(self._people[:-1])
        return None

    def _begin(self) -> None:
        self.seat([])
        if not self.context.has_pads:
            self._count(2)

    def _count(self, people: int) -> None:
        seats = sorted(PADS, key=lambda pad: pad not in self.context.controls)
        self.seat(seats[: max(people, 1 if self.with_bots else 2)], counting=True)

    def _picked(self, faces: Mapping[str, str]) -> Reply:
        self.seat(self._people)
        self._take_faces(faces)
        return self if self._most_dialled() else self.start()

    def _take_faces(self, faces: Mapping[str, str]) -> None:
        """An empty seat whose usual face has been taken offers another."""
        seated = {pad: self._faces[pad] for pad in self._people} | dict(faces)
        empty = [pad for pad in PADS if pad not in seated]
        self._faces = faces_for([*seated, *empty], self.context.usual_faces(PADS) | seated)

    def _bots(self) -> dict[str, str]:
        dialled = max(self._dialled, self._least_dialled())
        if not dialled:
            return {}
        free = [pad for pad in PADS if pad not in self._people]
        more, level = divmod(dialled - 1, len(LEVELS))
        return dict.fromkeys(free[: more + 1], LEVELS[level])

    def _least_dialled(self) -> int:
        """Somebody who is alone gets an easy bot without having to ask."""
        return 1 if self.with_bots and len(self._people) == 1 else 0

    def _most_dialled(self) -> int:
        room = len(PADS) - len(self._people) if self._people and self.with_bots else 0
        return room * len(LEVELS)

    def _badges(self) -> dict[str, Badge]:
        bots = self._bots()
        people = {pad: self.context.badge_for(self._faces[pad], pad) for pad in self._people}
        numbers = enumerate(bots, 1 if len(bots) > 1 else 0)
        return people | {pad: Badge(ROBOT, pad, number=number) for number, pad in numbers}

    def draw(self, canvas: Canvas) -> None:
        badges = self._badges()
        for pad in PADS:
            if pad in badges:
                self._draw_player(canvas, badges[pad])
            elif pad in self.context.controls and not self._counting:
                self._draw_free_pad(canvas, pad)
        self.draw_middle(canvas)

    def draw_middle(self, canvas: Canvas) -> None:
        """In the 66x33 px between the corners."""
        if self._counting:
            self._draw_count(canvas)
        elif self.ready():
            canvas.prompt("knob-push", 45, 18)
            canvas.pen.polygon(((68, 19), (81, 26), (68, 33)), LIT)
            self._draw_last_line(canvas)
        elif self._people or self.context.controls.issuperset(PADS):
            canvas.say(words.JOIN, 64, 15)
        else:
            canvas.sprite("knob-turn", 46, 24)
            canvas.sprite("person-15", 67, 24)

    def _draw_count(self, canvas: Canvas) -> None:
        count = len(self._people)
        for x in in_a_row(count, 64, 16):
            canvas.centre("person-15", x, 9)
        canvas.centre("chevron-left", 48, 30)
        canvas.number(count, 64, 22)
        canvas.centre("chevron-right", 80, 30)
        canvas.sprite("knob-turn", 36, 46)
        canvas.prompt("knob-push", 67, 46)
        canvas.pen.polygon(((86, 49), (93, 54), (86, 59)), LIT)

    def _draw_last_line(self, canvas: Canvas) -> None:
        pad, tapped_at = self._last_tap
        name = self._badges()[pad].name if pad in self._people else ""
        if name and not self.time.past(tapped_at + _NAME_SECONDS):
            draw_name(canvas, name, 64, 36, 64)
        elif bots := self._bots():
            canvas.say(words.BOT_LEVELS[next(iter(bots.values()))], 64, 36)
        elif self._most_dialled():
            canvas.sprite("knob-turn-small", 48, 36)
            canvas.text("+", 62, 36)
            canvas.sprite("robot-9", 70, 37)

    def _draw_player(self, canvas: Canvas, badge: Badge) -> None:
        pad = badge.colour
        left, top = corner(pad, 29, 29)
        canvas.box(left, top, 29, 29)
        draw_badge(canvas, badge, left + 14, top + 14, 25)
        if pad not in self._people or self._counting:
            return
        y = corner(pad, 0, 15)[1] + 7
        canvas.text(self._people.index(pad) + 1, from_the_edge(pad, 34), y - 5, "centre")
        if pad in self.context.controls:
            canvas.centre("change-face", from_the_edge(pad, 47), y)
            canvas.centre(f"{SHAPES[pad]}-7", from_the_edge(pad, 47), y)

    def _draw_free_pad(self, canvas: Canvas, pad: str) -> None:
        """With the face of whoever sat there last."""
        pressed = not self.ready() and canvas.nudging(at_once=True)
        x, y = from_the_edge(pad, 12), corner(pad, 0, 25)[1] + 12
        draw_pad(canvas, pad, x, y, pressed)
        if not self.ready():
            canvas.overlay("hand", x + 2, y + 3 - pressed)
        face_y = corner(pad, 0, 15)[1] + 7
        draw_badge(canvas, Badge(self._faces[pad]), from_the_edge(pad, 35), face_y, 15)

    def light(self, leds: LedCanvas) -> None:
        badges = self._badges()
        lights.light_key(leds, badges)
        for place, pad in enumerate(PADS):
            if pad in self.context.controls and pad not in badges:
                colour = dimmed(PLAYER_COLOURS[pad], 0.25)
                leds.sprite(f"{SHAPES[pad]}-7", 9 * (place % 2), 9 * (place // 2), colour)
