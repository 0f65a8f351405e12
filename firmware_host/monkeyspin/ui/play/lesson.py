"""Showing what something means, in pictures, with a caption for those who read."""

from collections.abc import Sequence
from typing import NamedTuple

from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, Canvas
from monkeyspin.ui.drawing.sprites import sprite
from monkeyspin.ui.screen import Scene
from monkeyspin.ui.words.phrase import Phrase

_PICTURE_SECONDS = 0.8
_ARROW_ROOM = 12


class Lesson(NamedTuple):
    name: str
    pictures: Sequence[str]
    """Sprites that lead one to the next, like the panels of a comic."""
    caption: Phrase


class LessonScene(Scene):
    def __init__(self, context: Context, lesson: Lesson, waits: bool = False) -> None:
        super().__init__(context)
        self.waits = waits
        self._content = lesson
        self.lesson = lesson.name
        if not waits:
            self.due = len(lesson.pictures) * _PICTURE_SECONDS + 2.0

    def draw(self, canvas: Canvas) -> None:
        pictures = self._content.pictures
        widths = [sprite(name).width for name in pictures]
        gap = min(_ARROW_ROOM, (124 - sum(widths)) // (len(pictures) - 1))
        x = (128 - sum(widths) - gap * (len(pictures) - 1)) // 2
        for number in range(self.time.count(0, _PICTURE_SECONDS, len(pictures))):
            if number:
                canvas.centre("chevron-right", x - gap // 2, 19)
            canvas.centre(pictures[number], x + widths[number] // 2, 19)
            x += widths[number] + gap
        canvas.fill(0, 39, 128, 1)
        if self.waits:
            canvas.fill(115, 28, 13, 13, DARK)
            canvas.prompt("knob-push-small", 116, 29)
        canvas.say(self._content.caption, 64, 42)


def if_unseen(context: Context, lesson: Lesson) -> list[Scene]:
    """The lesson's scene, or nothing if the table does not need it."""
    return [LessonScene(context, lesson)] if context.needs_lesson(lesson.name) else []
