"""Mistakes in the config's wiring that the range of no single key can catch."""
