"""The LED board: a 16x16 matrix behind any microcontroller that speaks Adalight."""

from monkeyspin_hw.board.driver import Board

__all__ = ["Board"]
