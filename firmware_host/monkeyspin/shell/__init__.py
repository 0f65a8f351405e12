"""Runs the screens, and has the menus that belong to no game."""
