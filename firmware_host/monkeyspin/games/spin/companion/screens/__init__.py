"""The screens of the companion to a cardboard Spin Monkeys."""
