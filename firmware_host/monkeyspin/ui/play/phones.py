"""The code that phones scan, and taking a seat back from one."""

from collections.abc import Sequence
from functools import partial

from PIL import Image

from monkeyspin.table.room_view import GuestView, Handover, RoomView
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing import fonts
from monkeyspin.ui.drawing.canvas import DARK, HEIGHT, WIDTH, Canvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.effects import NewCode, TakeOver, ToTable
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.footer import prompt_push
from monkeyspin.ui.widgets.hold import Hold
from monkeyspin.ui.words import phones as words

_RIGHT_OF_CODE = HEIGHT + 2


def room_of(context: Context) -> RoomView:
    return context.room or RoomView()


class JoinCode(Screen):
    """The QR code, its address, and the face of everybody who has joined."""

    signs_at = (119, 43)

    def pushed(self) -> Reply:
        return self.way_back

    def draw(self, canvas: Canvas) -> None:
        room = room_of(self.context)
        if room.invitation:
            _draw_qr(canvas, room.invitation.qr)
            for number, line in enumerate(_address_lines(room.invitation.url)):
                canvas.text(line, _RIGHT_OF_CODE, 10 * number - 1)
            _draw_guests(canvas, room.guests)
        else:
            canvas.centre("no-network" if room.served else "phones", 24, 28)
            canvas.say(words.NO_NETWORK if room.served else words.NOT_SERVED, 88, 12)
        prompt_push(canvas)


class PhonesMenu(Carousel):
    """During a game. It opens at the first phone that is away, if one is."""

    def __init__(self, context: Context, back: Reply) -> None:
        seated = [guest for guest in room_of(context).guests if guest.player in context.people]
        items = [
            Item("qr-code", words.SHOW_CODE, JoinCode(context, self)),
            *(
                Item(partial(_draw_guest, guest), words.TAKE_OVER, partial(self._confirm, guest))
                for guest in seated
            ),
            new_code_item(context, JoinCode(context, ToTable()), self),
        ]
        away = (place for place, guest in enumerate(seated, 1) if not guest.here)
        super().__init__(context, items, back, chosen=next(away, 0))

    def _confirm(self, guest: GuestView) -> Screen:
        then = TakeOver(str(guest.player)), ToTable()
        return Hold(self.context, f"{guest.person.face}-25", words.TAKE_OVER, then, self)


def new_code_item(context: Context, then: Screen, back: Screen) -> Item:
    return Item(
        "new-code",
        words.NEW_CODE,
        lambda: Hold(context, "new-code", words.ALL_SCAN_AGAIN, (NewCode(), then), back),
    )


def draw_handover(canvas: Canvas, handover: Handover) -> None:
    """A banner, over whatever screen is up."""
    canvas.fill(0, 36, WIDTH, 28, DARK)
    canvas.box(0, 37, WIDTH, 27)
    draw_badge(canvas, Badge(handover.person.face), 15, 50, 15)
    canvas.say(words.HANDOVERS[handover.what], 76, 39)


def _draw_guest(guest: GuestView, canvas: Canvas, x: int, y: int) -> None:
    draw_badge(canvas, Badge(guest.person.face), x, y - 7, 25)
    canvas.centre("phone-11" if guest.here else "phone-away-11", x, y + 15)


def _draw_qr(canvas: Canvas, rows: Sequence[str]) -> None:
    """Dark on a lit square, since some scanners cannot read it the other way round."""
    size = 2 * len(rows)
    modules = bytes(255 * int(module) for row in rows for module in row)
    image = Image.frombytes("L", (len(rows), len(rows)), modules)
    margin = (HEIGHT - size) // 2
    canvas.fill(0, 0, HEIGHT, HEIGHT)
    canvas.stamp(image.resize((size, size), Image.Resampling.NEAREST), margin, margin, DARK)


def _address_lines(url: str) -> list[str]:
    """Broken only beside a mark, so that no number is cut in two."""
    address = url.removeprefix("http://")
    lines = [""]
    for part in address.replace(".", ". ").replace(":", " :").replace("/", " /").split():
        if part[0] == ":" or fonts.width(lines[-1] + part) > WIDTH - _RIGHT_OF_CODE:
            lines.append("")
        lines[-1] += part
    return lines


def _draw_guests(canvas: Canvas, guests: Sequence[GuestView]) -> None:
    for place, guest in enumerate(guests):
        badge = Badge(guest.person.face)
        if len(guests) <= 3:
            draw_badge(canvas, badge, _RIGHT_OF_CODE + 7 + 16 * place, 54, 15)
        else:
            row, column = divmod(place, 4)
            draw_badge(canvas, badge, _RIGHT_OF_CODE + 5 + 12 * column, 47 + 11 * row, 9)
