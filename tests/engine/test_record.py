import json
import re

import pytest

from monkeyspin.engine.record import format_record, parse_record, read_record, replay, steps
from monkeyspin.errors import BadInputError
from monkeyspin.games.cheeky.rules import events
from tests.games.samples import EXAMPLES, EXAMPLES_DIR, stated_position

BASE = {
    "format": 1,
    "game": "cheeky-monkeys",
    "players": ["red", "blue"],
    "rules": {},
    "moves": ["chance card 2", "chance card 0", "red spin"],
}
SPIN_PATH = EXAMPLES_DIR / "spin-bump.json"
SPIN_TEXT = SPIN_PATH.read_text(encoding="utf-8")


def text(without=None, **changes):
    return json.dumps({key: value for key, value in (BASE | changes).items() if key != without})


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_gives_its_stated_position(example):
    record = read_record(example)
    assert record.game.position(replay(record)).items() >= stated_position(example).items()


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_is_written_back_as_it_was(example):
    written = json.loads(format_record(read_record(example)))
    assert written == json.loads(example.read_text(encoding="utf-8"))


def test_steps_give_each_move_with_its_events_and_state():
    record = parse_record(text())
    first, *_, last = steps(record)
    assert (first.move, list(first.events)) == ("chance card 2", [events.Dealt("red", 2)])
    assert last.state == replay(record)


def test_a_record_may_stop_before_the_first_move():
    record = parse_record(text(moves=[]))
    assert replay(record) == record.game.start(record.rules, record.players)


def test_rules_are_written_in_full_even_if_they_were_left_out():
    written = json.loads(format_record(parse_record(text(without="rules"))))
    assert list(written["rules"]) == ["deck", "spinner"]


def test_extra_keys_are_written_and_then_ignored():
    record = parse_record(text())
    written = format_record(record, {"names": {"red": "Zoë", "Red": "Ann"}})
    assert json.loads(written)["names"]["red"] == "Zoë"
    assert parse_record(written) == record


def test_extra_keys_cannot_replace_the_records_own():
    with pytest.raises(ValueError, match="moves"):
        format_record(parse_record(text()), {"moves": []})


RETYPINGS = {
    "capitals": lambda text: text.upper().replace("TRUE", "true"),
    "small letters": str.lower,
    "spaces in quotes": lambda text: re.sub(r'"([^"]*)"', r'" \1  "', text),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "spaces round colons": lambda text: text.replace(":", " : "),
    "blank lines": lambda text: text.replace("\n", "\n  \n"),
    "whole numbers with a point": lambda text: re.sub(r": (\d+)", r": \1.0", text),
    "sorted on one line": lambda text: json.dumps(json.loads(text), sort_keys=True),
    "no format": lambda text: text.replace('"format": 1,', ""),
}


@pytest.mark.parametrize("retype", RETYPINGS.values(), ids=RETYPINGS)
def test_a_record_means_the_same_however_it_is_typed(retype):
    assert retype(SPIN_TEXT) != SPIN_TEXT
    assert parse_record(retype(SPIN_TEXT)) == parse_record(SPIN_TEXT)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_means_the_same_however_it_is_saved(tmp_path, encoding):
    (tmp_path / "game.json").write_text(SPIN_TEXT, encoding=encoding, newline="\r\n")
    assert read_record(tmp_path / "game.json") == read_record(SPIN_PATH)


MISTAKES = [
    (" \n", "it is empty"),
    ("[]", "this is not a game record"),
    ("hello", "line 1, column 1: this is not JSON"),
    (text()[:-2], "it ends too soon"),
    (text()[:-9], "unterminated string"),
    ('{\n"game": "snap,\n"moves": []}', "line 2, column 15: this is not JSON; invalid control"),
    (text() + text(), "extra data"),
    (text().replace('"]}', '",]}'), "trailing comma"),
    (text().replace('"', "'"), "enclosed in double quotes"),
    ("// Ann won\n" + text(), "at '// Ann won"),
    (f"```json\n{text()}\n```", "at '```json"),
    ('{"rules": {"edge_costs_movement": True}}', "at 'True"),
    ('{"moves": [], "moves": []}', "the key 'moves' is given twice"),
    ('{"rules": {"deck": {"1": 3, "1": 4}}}', "the key '1' is given twice"),
    (text(Moves=[]), "the key 'moves' is given twice"),
    (text(format=2, game="snap"), "format 2 is newer than this version"),
    (text(format="1"), "format: expected the number 1, not '1'"),
    (text(format=True), "format: expected the number 1"),
    (text(format=float("nan")), "format: expected the number 1"),
    ('{"format": 1e999}', "format: expected the number 1"),
    ('{"format": ' + "9" * 10_000 + "}", "a number in it is too long"),
    ("[" * 1_000_000, "nested too deeply"),
    ('{"a":\n' * 100_000, "its brackets are nested"),
    (text(without="game"), "the key 'game' is missing"),
    (text(without="moves"), "the key 'moves' is missing"),
    (text(game="cheeky monkeys"), "did you mean 'cheeky-monkeys'?"),
    (text(players="red, blue"), 'players: expected something like ["red", "blue"]'),
    (text(players=["red", None]), "player 2: expected text in quotes"),
    (text(players=["red"]), "for 2 to 4 players, not 1"),
    (text(players=["red", "RED"]), "red is seated twice"),
    (text(players=["red", "bleu"]), "did you mean 'blue'?"),
    (text(players=["red", "teal"]), "Cheeky Monkeys has no player 'teal'"),
    (text(rules=[]), "rules: expected something like {}"),
    (text(rules={"deck": {"1": 10**30}}), "deck: too many cards; the limit is 10,000"),
    (text(moves=["chance card 2", 7]), "move 2: expected text in quotes, not 7"),
]


@pytest.mark.parametrize(("typed", "message"), MISTAKES, ids=[said for _, said in MISTAKES])
def test_a_mistake_is_named_with_its_file(tmp_path, typed, message):
    (tmp_path / "game.json").write_text(typed, encoding="utf-8")
    with pytest.raises(BadInputError, match=rf"game\.json: .*{re.escape(message)}"):
        read_record(tmp_path / "game.json")


@pytest.mark.parametrize("escaped", ['"', "\\", '\\"'])
def test_brackets_in_quotes_are_not_nesting(escaped):
    assert parse_record(text(notes=[escaped, "[" * 100])) == parse_record(text())


def test_a_file_over_5_mb_is_refused(tmp_path):
    (tmp_path / "game.json").write_text(text().ljust(5_000_001))
    with pytest.raises(BadInputError, match="the limit is 5 MB"):
        read_record(tmp_path / "game.json")


@pytest.mark.parametrize("move", ["", "red bank", "\x1b[32mred\0", "\ud800", "x" * 200])
def test_an_illegal_move_gets_one_short_printable_line(move):
    with pytest.raises(BadInputError) as caught:
        replay(parse_record(text(moves=["chance card 2", "chance card 0", move])))
    assert re.fullmatch("move 3: .{2,60} is not allowed; allowed: red spin", str(caught.value))
    assert str(caught.value).isprintable()
