"""The bots of Spin Monkeys."""
