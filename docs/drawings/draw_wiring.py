"""Draws wiring.svg from the default pins: python docs/drawings/draw_wiring.py"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gpiozero.pins.mock import MockFactory

from monkeyspin_hw.config import PinConfig

SIGNAL_AT = {n: pin.name for n, pin in MockFactory().board_info.headers["J8"].pins.items()}
"""What each pin of the header carries, by its physical number."""

WIDTH, HEIGHT, TOP, PITCH = 820, 730, 96, 30
CENTRE, HALF_GAP, PART_GAP, PART_WIDTH = WIDTH // 2, 16, 170, 220
GROUND, POWER, SIGNAL = "#222222", "#c2410c", "#7e22ce"


class Wire(NamedTuple):
    terminal: str
    pin: int
    """The physical number."""
    colour: str = SIGNAL


def _pin(bcm: int | None) -> int:
    return next(number for number, signal in SIGNAL_AT.items() if signal == f"GPIO{bcm}")


_BCM = PinConfig()
PARTS = {
    "OLED": [
        Wire("VCC", 1, POWER),
        Wire("SDA", _pin(2)),
        Wire("SCL", _pin(3)),
        Wire("GND", 9, GROUND),
    ],
    "Knob": [
        Wire("A (CLK)", _pin(_BCM.spinner_a)),
        Wire("B (DT)", _pin(_BCM.spinner_b)),
        Wire("switch (SW)", _pin(_BCM.spinner_push)),
        Wire("+, if it has one", 17, POWER),
        Wire("common (GND)", 25, GROUND),
    ],
    "Pads": [
        Wire("red", _pin(_BCM.red), "#dc2626"),
        Wire("blue", _pin(_BCM.blue), "#2563eb"),
        Wire("yellow", _pin(_BCM.yellow), "#eab308"),
        Wire("green", _pin(_BCM.green), "#16a34a"),
        Wire("the other leg of each", 39, GROUND),
    ],
    "Buzzer": [Wire("-", 30, GROUND), Wire("+, through 330 Ω", _pin(_BCM.buzzer))],
    "Back": [Wire("one leg", 34, GROUND), Wire("the other leg", _pin(_BCM.back))],
}


def drawing() -> str:
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'width="{WIDTH}" font-family="sans-serif" font-size="14">',
        "<title>How the parts are wired to the Raspberry Pi's header</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
        _text(CENTRE, 30, "The header from above, with the board's edge on the right", "middle"),
        _text(CENTRE, 62, "SD card end", "middle", 'font-style="italic"'),
        f'<rect x="{CENTRE - 34}" y="{TOP - 20}" width="68" height="{19 * PITCH + 40}" rx="6" '
        'fill="#d1d5db"/>',
        *(shape for name, wires in PARTS.items() for shape in _part(name, wires)),
        *(shape for pin in SIGNAL_AT for shape in _header_pin(pin)),
        _text(CENTRE, HEIGHT - 18, "Nothing goes to 5 V (pins 2 and 4).", "middle"),
        "</svg>",
    ]
    return "\n".join(shapes) + "\n"


def _part(name: str, wires: list[Wire]) -> Iterator[str]:
    side = _side(wires[0].pin)
    if any(_side(wire.pin) != side for wire in wires):
        raise ValueError(f"straight wires need all of {name} on one side of the header")
    near, far = CENTRE + side * PART_GAP, CENTRE + side * (PART_GAP + PART_WIDTH)
    inwards, outwards = ("start", "end") if side < 0 else ("end", "start")
    top = min(_row(wire.pin) for wire in wires) - 13
    bottom = max(_row(wire.pin) for wire in wires) + 13
    yield (
        f'<rect x="{min(near, far)}" y="{top}" width="{PART_WIDTH}" height="{bottom - top}" '
        'rx="6" fill="#fef9e7" stroke="#555555"/>'
    )
    yield _text(far - side * 10, top + 18, name, inwards, 'font-weight="bold"')
    for wire in wires:
        y = _row(wire.pin)
        signal = SIGNAL_AT[wire.pin].replace("GPIO", "GPIO ")
        yield f'<path d="M{_column(wire.pin)} {y}H{near}" stroke="{wire.colour}" stroke-width="4"/>'
        yield _text(CENTRE + side * 46, y - 6, signal, outwards)
        yield _text(near + side * 10, y + 5, wire.terminal, outwards)


def _header_pin(pin: int) -> Iterator[str]:
    used = any(wire.pin == pin for wires in PARTS.values() for wire in wires)
    fill, ink = ("#222222", "white") if used else ("white", "#555555")
    yield f'<circle cx="{_column(pin)}" cy="{_row(pin)}" r="12" fill="{fill}"/>'
    yield _text(_column(pin), _row(pin) + 4, str(pin), "middle", f'font-size="12" fill="{ink}"')


def _side(pin: int) -> int:
    return -1 if pin % 2 else 1


def _column(pin: int) -> int:
    return CENTRE + _side(pin) * HALF_GAP


def _row(pin: int) -> int:
    return TOP + (pin - 1) // 2 * PITCH


def _text(x: int, y: int, words: str, anchor: str, style: str = "") -> str:
    attributes = f'x="{x}" y="{y}" text-anchor="{anchor}" {style}'.strip()
    return f"<text {attributes}>{words}</text>"


if __name__ == "__main__":
    Path(__file__).with_name("wiring.svg").write_text(drawing(), encoding="utf-8", newline="\n")
