"""The bots of Cheeky Monkeys."""
