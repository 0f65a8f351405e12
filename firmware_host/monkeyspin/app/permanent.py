"""Sparing the garbage collector what lives as long as the process, such as modules."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def permanent_objects() -> Iterator[None]:
    """Nothing that exists by the end of this is ever scanned, now or during play."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
