"""The daemon's side of phones. None of it is imported unless they are switched on."""
