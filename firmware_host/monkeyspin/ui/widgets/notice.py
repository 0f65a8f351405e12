"""A picture and a few words, until they are dismissed."""

from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.words.phrase import Phrase


class Notice(Screen):
    def __init__(self, context: Context, picture: str, words: Phrase, then: Reply) -> None:
        super().__init__(context)
        self._picture, self._words, self._then = picture, words, then

    def pushed(self) -> Reply:
        return self._then

    def back(self) -> Reply:
        return self._then

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(self._picture, 24, 28)
        canvas.say(self._words, 88, 12)
        canvas.prompt("knob-push-small", 116, 53)
