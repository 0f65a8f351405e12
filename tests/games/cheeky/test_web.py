"""The JSON from which a browser draws Cheeky Monkeys."""

import json

from monkeyspin.games.cheeky.web.words import WORDS
from tests.games.pages import last_scene, positions, sent


def test_each_story_ends_in_the_engines_position_and_every_beat_has_words():
    kinds = set()
    for seed in range(6):
        for table in positions("cheeky-monkeys", 2 + seed % 3, seed):
            view = sent(table)
            story, scene = view["stories"][-1], view["scene"]
            assert {**last_scene(story), "turn": scene["turn"]} == scene
            assert {p: scene["places"][p]["bananas"] for p in table.players} == table.scores()
            kinds |= {beat["kind"] for beat in story["beats"]}
    assert kinds == {name for name in WORDS if not name.startswith("ask_")} - {"tree", "middle"}


def test_the_table_asks_for_what_the_engine_allows():
    asked = set()
    for table in positions("cheeky-monkeys", 3, seed=1):
        if table.to_move:
            verbs = {move.split()[1] for move in table.moves(table.to_move[0])}
            asked.add((sent(table)["asks"], *sorted(verbs)))
    assert asked == {("spin", "spin"), ("keep", "bank", "spin"), ("steal", "pass", "steal")}


def test_a_house_deck_of_many_cards_makes_no_more_json():
    *_, table = positions("cheeky-monkeys", 2, seed=1, rules={"deck": {"1": 500}})
    assert len(json.dumps(sent(table))) < 3000
