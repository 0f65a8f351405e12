"""The screens of Cheeky Monkeys."""
