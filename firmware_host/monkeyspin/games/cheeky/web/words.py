"""The words of Cheeky Monkeys in a browser. A beat is told by the words named for its kind."""

WORDS = {
    "ask_spin": "{name}, spin the arrow!",
    "ask_keep": "{name}, keep your cards, or spin again?",
    "ask_steal": "{name}, take a monkey from another tree!",
    "dealt": "A first monkey for every tree",
    "spun": "{name} spins…",
    "drew": "{name} draws a card. Bananas: {card}",
    "hung": "{name}'s monkeys climb the tree",
    "stole": "{name} takes a monkey from {other}",
    "splash": "Splash! Into the pool",
    "nothing_lost": "Lucky! {name} had nothing to lose",
    "won_pool": "{name} wins the whole pool!",
    "empty_pool": "The pool is empty",
    "no_theft": "{name} takes nothing",
    "tree": "{name}'s bananas: {bananas}.",
    "middle": "Bananas held: {held}. In the pool: {pool}. Cards left: {deck}.",
}
