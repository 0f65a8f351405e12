"""Cheeky Monkeys: push your luck at the spinner to hang the most bananas on your tree."""
