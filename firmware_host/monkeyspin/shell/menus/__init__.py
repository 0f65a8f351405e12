"""The menus and screens that belong to no game."""
