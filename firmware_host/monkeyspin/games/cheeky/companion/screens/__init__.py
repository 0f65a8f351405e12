"""The screens of the companion to a cardboard Cheeky Monkeys."""
