"""The other end of each wire, and the ways to work it. Knows no game. Private."""
