"""How each level plays Cheeky Monkeys."""

from random import Random

from monkeyspin.games.cheeky.engine import State

_BANK_AT = {"easy": 2, "normal": 4, "hard": 8}


def decide(level: str, view: State, rng: Random) -> str:
    if view.phase == "steal":
        card, victim = max(
            (max(view.cards(tree)), player)
            for player, tree in zip(view.players, view.trees, strict=True)
            if player != view.player and any(tree)
        )
        return f"steal {victim} {card}"
    return "bank" if sum(view.held) >= _BANK_AT[level] else "spin"
