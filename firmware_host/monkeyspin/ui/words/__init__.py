"""Every word that the box shows, each with the room that it has."""
