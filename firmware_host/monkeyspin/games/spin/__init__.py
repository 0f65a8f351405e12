"""Spin Monkeys: steer bumper cars with secret cards to collect the most fruit."""
