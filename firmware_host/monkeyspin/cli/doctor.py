"""`monkeyspin doctor`: what is wrong with this box, and how to mend it."""

from monkeyspin.doctor import run

__all__ = ["run"]
