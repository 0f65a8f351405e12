"""The one error that stops the box from starting. A device that can come back raises OSError."""


class HardwareError(Exception):
    """The pins cannot be used. The message is one line, and says what to do about it."""
