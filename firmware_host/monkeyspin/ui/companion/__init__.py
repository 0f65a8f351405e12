"""What the two companions to the cardboard games share."""
