"""Cheeky Monkeys in a browser: its JSON, its words, and in `static` its page and art."""
