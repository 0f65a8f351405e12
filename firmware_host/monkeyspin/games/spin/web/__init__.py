"""Spin Monkeys in a browser: its JSON, its words, and in `static` its pages and art."""
