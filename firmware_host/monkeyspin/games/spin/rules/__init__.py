"""The rules of Spin Monkeys: pure and immutable."""
