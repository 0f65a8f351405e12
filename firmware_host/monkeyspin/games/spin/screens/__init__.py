"""The screens of Spin Monkeys."""
