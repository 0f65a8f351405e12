"""What the screens of all games share: the presenter, the pause menu, lessons and endings."""
