"""The box beside a cardboard Spin Monkeys: the driving order, random turns, the final count."""
