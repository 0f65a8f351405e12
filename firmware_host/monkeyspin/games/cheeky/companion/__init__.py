"""The box as spinner and scorekeeper for the cardboard game."""
