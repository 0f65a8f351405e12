"""The words of Cheeky Monkeys. A child who cannot read needs none of them."""

from monkeyspin.ui.words.common import caption, label
from monkeyspin.ui.words.phrase import Phrase

JOIN = Phrase("Tap a pad, youngest first", 66, 3)
BOT_LEVELS = {
    "easy": Phrase("Easy", 64),
    "normal": Phrase("Normal", 64),
    "hard": Phrase("Hard", 64),
}

HOW_TO_SPIN = caption("Flick the knob to spin the arrow")
HOW_TO_SPIN_BY_PUSH = caption("Push to spin the arrow")
HOW_TO_KEEP_BY_KNOB = caption("Choose your tree to keep your cards")
HOW_TO_KEEP = caption("Tap your own pad to keep your cards")
BANANA_MEANS = caption("Draw a card. Then keep, or spin again")
CHEEKY_MEANS = caption("Take one card from another tree")
POOL_MEANS = caption("Cards not yet kept fall in the pool")
QUESTION_MEANS = caption("The whole pool goes on your tree")
HOW_TO_WIN = caption("When the cards run out, most bananas wins")

STEAL_ONE = label("Steal a card")
TAKE_NOTHING = label("Take nothing")
NO_CARDS_LEFT = Phrase("That was the last card")

UNDO_SPIN = Phrase("The spin")
UNDO_BANK = Phrase("Keeping the cards")
UNDO_STEAL = Phrase("Taking a card")
UNDO_PASS = Phrase("Taking nothing")

GENTLE = Phrase("Gentle: no stealing")
SHORT = Phrase("Short game")
CARD_COUNTS = label("Card counts")
SECTION_COUNTS = label("Spinner sections")
HOW_MANY = Phrase("How many?")
RESET = label("Reset")
