"""Our figures beside our peers'. docs/performance.md has the method."""

BOTH_GAMES = ("cheeky-monkeys", "spin-monkeys")
