"""One folder for each game. Nothing imports these: the registry loads one when it is opened."""
