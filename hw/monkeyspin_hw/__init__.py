"""Drivers for the knob, pads, OLED, LED board, buzzer and lamps. Knows no game. Private."""
