"""Saved games, results and settings, in one SQLite file. Private."""
