"""Screens that any menu or game can use: a carousel, a dial, a hold and a notice."""
