"""As much of lgpio as the box uses, with its habit of making a file on import."""

import threading
from pathlib import Path
from types import SimpleNamespace

Path(".lgd-nfy0").touch()

SET_PULL_NONE, SET_PULL_UP, SET_PULL_DOWN = 128, 32, 64
RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
TX_PWM = 0

_notify_thread = threading.current_thread()
labels = {}
busy = set()
open_chips = []
callbacks = {}
queued = []


class error(Exception):  # noqa: N801, N818
    pass


def gpiochip_open(chip):
    if chip not in labels:
        raise error("can not open gpiochip")
    open_chips.append(chip)
    return chip


def gpiochip_close(handle):
    open_chips.remove(handle)


def gpio_get_chip_info(handle):
    return [0, 54, f"gpiochip{handle}", labels[handle]]


def gpio_claim_input(handle, gpio, flags=0):
    if gpio in busy:
        raise error("GPIO busy")


def gpio_claim_output(handle, gpio):
    gpio_claim_input(handle, gpio)


def gpio_claim_alert(handle, gpio, edges, flags):
    gpio_claim_input(handle, gpio)


def gpio_get_mode(handle, gpio):
    return SET_PULL_UP


def gpio_read(handle, gpio):
    return 1


def callback(handle, gpio, edges, function):
    callbacks[gpio] = function
    return SimpleNamespace(cancel=lambda: callbacks.pop(gpio))


def gpio_write(handle, gpio, level):
    pass


def tx_room(handle, gpio, kind):
    return 10


def tx_pwm(handle, gpio, hertz, duty, pulse_offset=0, pulse_cycles=0):
    if not hertz:
        queued.clear()
    elif duty:
        queued.append((gpio, hertz, pulse_cycles))
