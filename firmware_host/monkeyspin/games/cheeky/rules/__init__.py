"""The rules of Cheeky Monkeys: pure and immutable."""
