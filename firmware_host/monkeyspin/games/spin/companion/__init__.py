"""The box as helper and scorekeeper for the cardboard game."""
