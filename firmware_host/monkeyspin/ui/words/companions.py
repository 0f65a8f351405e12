"""The words of the two companions to the cardboard games."""

from monkeyspin.ui.words.common import beside, caption, label
from monkeyspin.ui.words.phrase import Phrase


def instruction(english: str) -> Phrase:
    """What to do with the real cards, beside the next player's tile."""
    return Phrase(english, 94, 3)


CHEEKY_NAME = label("Cheeky (cardboard)")
SPIN_NAME = label("Spin (cardboard)")
SPINNER_ONLY = label("Spinner only")
WITH_SCORE = label("Spinner and score")
SPIN_HELPER = label("Order, turns, score")

CORRECT = label("Correct an entry")
NOTHING_TO_CORRECT = beside("Nothing has been entered yet")
END_GAME = label("End and count")
CHECK_SCORES = Phrase("Check the scores")
ALL_CORRECT = label("All correct")
CHANGE_THIS = label("Change this one")
UNDO_ENTRY = Phrase("The last entry")
UNDO_CORRECTION = Phrase("The correction")
UNDO_END = Phrase("Ending the game")

ONE_CARD_EACH = Phrase("Hang one card on each tree", 66, 3)
DEAL = instruction("Everyone hangs one card on their tree")
TAKE_A_CARD = Phrase("Take a card", 66)
DO_STEAL = instruction("Take a card from another tree. Keep yours")
DO_NO_THEFT = instruction("Nothing to take. Keep your cards")
DO_POOL = instruction("This turn's cards go in the pool")
DO_NOTHING = instruction("Lucky! You have no cards to lose")
DO_WIN_POOL = instruction("Hang the whole pool and your cards")
DO_EMPTY_POOL = instruction("The pool is empty. Keep your cards")
LAST_CARD = caption("Take the last card and hang your cards")
FIRST_CARD = Phrase("Your first card?")
WHICH_CARD = Phrase("Take a card. Which?")
COUNT_BANANAS = Phrase("Count your bananas")
CARD_NUMBER = label("Card {0}")
HOW_MANY_BANANAS = Phrase("How many bananas?")
WHERE_IS_IT = Phrase("Where is it now?")
ON_A_TREE = label("On this tree")
HELD = label("Not yet kept")
IN_THE_POOL = label("In the pool")
STEAL_MEANS = caption("Take one card from another tree")
DIAL_MEANS = caption("Dial each card that you turn over")
CORRECT_MEANS = caption("Back leads to undo and to corrections")

CARDS_FACE_UP = Phrase("Round {0}: cards face up")
PAD_CONFIRMS = label("Any pad: all correct")
TIE_NEWEST = Phrase("Tie! Newest card?")
TIE_OLDER = Phrase("Tie! {0} before newest?").up_to(99)
DRIVING_ORDER = Phrase("Round {0}: driving order")
TAP_ANY_PAD = Phrase("Tap any pad", 80)
NEXT_ROUND = label("Next round")
COUNT_FRUIT = Phrase("Count your fruit")
POINTS = label("Points: {0}")
FACE_UP = label("Cards face up")
NEWEST_CARD = label("Newest card")
OLDER_CARD = label("{0} before newest").up_to(99)
UNDO_ORDER = Phrase("Counting the cards")
UNDO_TURN = Phrase("The random turn")
UNDO_NEXT = Phrase("The new round")
SEATS_MEAN = caption("Number the players clockwise from 1")
COUNT_MEANS = caption("Reveal your cards, then check each count")
TIE_MEANS = caption("In a tie, the higher angle drives first")
TURN_MEANS = caption("Slip or bump: any pad gives a clockwise turn")
