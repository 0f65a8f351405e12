"""Screens, pictures, lights, tunes and words. It knows no rule and no device. Private."""
