"""Wiring the program together: its config file, its paths, its devices and the simulator."""
