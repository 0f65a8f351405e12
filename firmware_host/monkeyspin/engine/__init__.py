"""What all games have in common: the interface, the record, matches and the registry."""
