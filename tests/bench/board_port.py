"""A serial port for the LED board, whose far end costs the measured process nothing."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def board_port():
    """The name of a pseudo-terminal that takes whatever it is sent."""
    board, port = os.openpty()
    nowhere = subprocess.DEVNULL
    reader = subprocess.Popen(["cat"], stdin=board, stdout=nowhere, stderr=nowhere)
    os.close(board)
    try:
        yield os.ttyname(port)
    finally:
        os.close(port)
        reader.kill()
        reader.wait()
