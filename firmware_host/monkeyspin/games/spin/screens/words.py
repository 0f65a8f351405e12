"""The words of Spin Monkeys."""

from monkeyspin.ui.words.common import caption, label
from monkeyspin.ui.words.phrase import Phrase


def side(english: str, lines: int = 2) -> Phrase:
    """Words in the half of the screen beside the arena."""
    return Phrase(english, 62, lines)


BOTS = Phrase("How many are bots?")
BOT_LEVEL = Phrase("How good are they?")
LENGTH = Phrase("How long?")
QUICK = label("Quick: {0} rounds")
FULL = label("Full game")
HANDS = Phrase("Who sees the cards?")
SECRET = label("Secret hands")
OPEN = label("Open hands")
STARTING = Phrase("Placing and aiming")
AUTOMATIC = label("Automatic")
BY_HAND = label("By hand")

PLACE = side("Pick your start")
AIM = side("Aim your car")
PASS_TO = Phrase("Pass the box to")
OTHERS_LOOK_AWAY = label("No peeking!")
STEPS = side("Steps: {0}", 1)
WALL_AHEAD = side("Wall ahead!", 1)
EFFECTS_DO = {
    "brake": side("Drop 2 cards", 1),
    "whirl": side("Others turn", 1),
    "turbo": side("+2 steps", 1),
    "grip": side("No slipping", 1),
    "spring": side("Free walls", 1),
}

NEW_CARDS = Phrase("Five new cards each")
ROUND = Phrase("Round {0}")
ORDER = caption("Most cards go first, then the biggest turn")
TURNS = side("Turns {0}°")
PICKS_UP = {
    "apple": side("An apple!"),
    "orange": side("An orange!"),
    "banana": side("A banana!"),
}
SLIPS = side("Slips on a peel!")
GRIPS = side("Grips the peel")
SWERVES = side("Skids {0}°")
MEETS_WALL = side("Hits the wall!")
SPRINGS = side("Springs off the wall")
STUCK = side("No cards: stuck")
DISCARDS = {
    "brake": side("Brakes: loses a card"),
    "edge": side("Wall: loses a card"),
    "bump": side("Bump: loses a card"),
    "empty deck": side("Gives a card to the deck"),
}
WHIRLED = side("Whirl: turns 45°")
BUMPS = side("Bump!")
STEALS = side("Steals a fruit")
PUSHED = side("Is pushed")
STOPS_AT_WALL = side("Stops at the wall")

GOAL_MEANS = caption("Collect fruit: apple 1, orange 2, banana 5")
CARD_MEANS = caption("Your card turns your car clockwise")
SPEED_MEANS = caption("Played cards stay out: one step for each")
SLIP_MEANS = caption("A peel turns your car a random way")
EDGE_MEANS = caption("At a wall, each small turn costs a card")
BUMP_MEANS = caption("Bump: steal a fruit, lose a card, push them")
EFFECTS_MEAN = {
    "brake": caption("Brake: lose your two oldest cards"),
    "whirl": caption("Whirl: every other car turns a little"),
    "turbo": caption("Turbo: two more steps this round"),
    "grip": caption("Grip: peels do nothing to you this drive"),
    "spring": caption("Spring: walls cost you nothing this drive"),
}
OVERVIEW_MEANS = caption("Any pad shows the arena and the scores")

UNDO_PLACE = Phrase("Placing the car")
UNDO_AIM = Phrase("Aiming the car")
UNDO_PLAY = Phrase("Choosing a card")
