"""A handheld box that plays Cheeky Monkeys and Spin Monkeys."""

__version__ = "0.1.0"
