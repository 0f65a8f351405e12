"""A game of Spin Monkeys as JSON, for the table screen or for one player's phone."""

from monkeyspin.games.spin.rules.arena import WORTH
from monkeyspin.games.spin.rules.state import View
from monkeyspin.games.spin.rules.watching import cards_revealed
from monkeyspin.games.spin.web.hand import hand, planned_path
from monkeyspin.games.spin.web.rounds import scene, tell_round
from monkeyspin.table.view import TableView
from monkeyspin.ui.pages import Json

_ROUNDS_SENT = 2
"""Quick players can finish choosing while the box still tells the round before."""


def describe(table: TableView[View], player: str | None) -> Json:
    public = table.view()
    rounds = [one for one in table.outcomes if cards_revealed(one.events)][-_ROUNDS_SENT:]
    described: dict[str, object] = {
        "arena": sorted(public.rules.arena.junctions),
        "worth": WORTH,
        "rounds": public.rules.max_rounds or None,
        "placing": public.phase == "place",
        "scene": scene(public),
        "stories": [tell_round(outcome) for outcome in rounds],
    }
    if player is not None:
        described["hand"] = hand(table.view(player), table.moves(player))
        described["planned"] = {outcome.number: planned_path(outcome, player) for outcome in rounds}
    return described
