"""The box beside a cardboard Cheeky Monkeys: the spinner, the turns and, if wanted, the score."""
