"""Finding what a set of controls lacks to play. Turning both ways and pushing are enough."""

from collections.abc import Iterator

from monkeyspin.config.document import Document
from monkeyspin.config.statements import LineError
from monkeyspin_hw.config import TURN_BUTTONS, PinConfig

_WAYS = {1: "clockwise", -1: "anticlockwise"}


def missing_controls(pins: PinConfig, document: Document) -> Iterator[LineError]:
    """Each lack, at the last line that could have caused it."""

    def mistake(cause: str, *keys: str) -> LineError:
        return LineError(max(document.line("pins", key) for key in keys), f"[pins] {cause}")

    fitted, encoder = pins.controls(), ("spinner_a", "spinner_b")
    if (pins.spinner_a is None) != (pins.spinner_b is None):
        yield mistake("give pins to both spinner_a and spinner_b, or false to both", *encoder)
    elif "knob" not in fitted:
        ways = {TURN_BUTTONS[name] for name in fitted if name in TURN_BUTTONS}
        if not ways:
            cure = "give pins to left and right, or to spinner_a and spinner_b"
            yield mistake(f"there is no way to turn; {cure}", *encoder, *TURN_BUTTONS)
        elif len(ways) == 1:
            lacking = -ways.pop()
            buttons = " or ".join(name for name, way in TURN_BUTTONS.items() if way == lacking)
            cause = f"there is no way to turn {_WAYS[lacking]}; give a pin to {buttons}"
            yield mistake(cause, *encoder, *TURN_BUTTONS)
    if not fitted & {"push", "confirm"}:
        cause = "there is no way to push; give a pin to spinner_push or confirm"
        yield mistake(cause, "spinner_push", "confirm")
