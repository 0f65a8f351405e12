"""What Spin Monkeys teaches, the first time and in the help."""

from monkeyspin.engine.game import Event
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.screens import words
from monkeyspin.ui.play.lesson import Lesson

GOAL = Lesson("goal", ("car-big", "banana-16", "trophy"), words.GOAL_MEANS)
CARD = Lesson("card", ("arrow-n-25", "card-back", "arrow-ne-25"), words.CARD_MEANS)
SPEED = Lesson("speed", ("cards", "car-big"), words.SPEED_MEANS)
OVERVIEW = Lesson("overview", ("hand", "square-15", "eye-open"), words.OVERVIEW_MEANS)
SLIP = Lesson("slip", ("car-16", "peel-16", "monkey-dizzy"), words.SLIP_MEANS)
EDGE = Lesson("edge", ("car-16", "wall-16", "monkey-oops"), words.EDGE_MEANS)
BUMP = Lesson("bump", ("car-16", "bump-16", "monkey-cheeky"), words.BUMP_MEANS)
EFFECTS = {
    effect: Lesson(effect, ("card-back", f"effect-{effect}-16"), caption)
    for effect, caption in words.EFFECTS_MEAN.items()
}

OPENING = (GOAL, CARD, SPEED, OVERVIEW)
HELP = (*OPENING, SLIP, EDGE, BUMP, *EFFECTS.values())


def taught_by(event: Event) -> list[Lesson]:
    match event:
        case events.Revealed(_, cards):
            return [EFFECTS[card.effect] for card in cards if card.effect]
        case events.Slipped():
            return [SLIP]
        case events.MetEdge(spring=False):
            return [EDGE]
        case events.Bumped():
            return [BUMP]
    return []
