"""A game in progress: its seats, its luck and its undo. No threads, no drawing. Private."""
