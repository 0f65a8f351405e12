"""What a browser is sent of a game, and what it makes of that."""

import json
from random import Random

from monkeyspin.engine.registry import find_game
from monkeyspin.table.table import Table


def positions(game, players, seed, rules=None):
    """The table after each move of a whole game played at random."""
    game, rng = find_game(game), Random(seed)
    table = Table(game, game.read_rules(rules or {}), game.colours[:players], seed)
    yield table
    while table.to_move:
        table.play(rng.choice(table.moves(rng.choice(table.to_move))), by_person=True)
        yield table


def sent(table, player=None):
    listing = table.game.listing
    view = table.view_of_all_seats(0).limited_to([player])
    return json.loads(json.dumps(listing.load(listing.web)(view, player)))


def last_scene(story):
    scene = story["start"]
    for beat in story["beats"]:
        scene = patched(scene, beat["changes"])
    return scene


def patched(target, patch):
    """The algorithm of RFC 7396."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            del merged[key]
        else:
            merged[key] = patched(merged.get(key), value)
    return merged
