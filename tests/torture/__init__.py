"""Kills and random inputs: short under pytest, and long with `python -m tests.torture`."""


class TortureError(AssertionError):
    """The box broke a promise. The message begins with which."""


def require(kept, otherwise):
    if not kept:
        raise TortureError(otherwise)
