"""What Cheeky Monkeys teaches, the first time and in the help."""

from monkeyspin.games.cheeky.screens import words
from monkeyspin.ui.play.lesson import Lesson

SECTIONS = {
    "banana": Lesson("banana", ("section-banana-24", "card-back", "banana-16"), words.BANANA_MEANS),
    "cheeky": Lesson("cheeky", ("section-cheeky-24", "by-hand", "tree-24"), words.CHEEKY_MEANS),
    "pool": Lesson("pool", ("section-pool-24", "banana-16", "pool-big"), words.POOL_MEANS),
    "question": Lesson(
        "question", ("section-question-24", "pool-big", "tree-24"), words.QUESTION_MEANS
    ),
}

HELP = (
    Lesson("spin", ("hand", "knob-flick", "spinner"), words.HOW_TO_SPIN),
    SECTIONS["banana"],
    Lesson("keep", ("hand", "heart-15", "tree-24"), words.HOW_TO_KEEP),
    SECTIONS["cheeky"],
    SECTIONS["pool"],
    SECTIONS["question"],
    Lesson("win", ("tree-24", "banana-16", "trophy"), words.HOW_TO_WIN),
)
