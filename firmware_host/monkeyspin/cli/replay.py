"""`monkeyspin replay`: check a record, and tell the game in words or print its position."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace

from monkeyspin.engine.game import AnyGame
from monkeyspin.engine.record import Record, check_move_number, read_record, replay, steps
from monkeyspin.engine.words import counted, listed, tally


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    check_move_number(record, args.move)
    record = replace(record, moves=record.moves[: args.move])
    final = replay(record)  # First, so that a record with an illegal move prints only its error.
    if args.json:
        print(json.dumps(record.game.position(final)))
    else:
        for line in _story(record, final):
            print(line)
    return 0


def _story(record: Record, final: object) -> Iterator[str]:
    game = record.game
    yield f"{game.title} for {listed(record.players)}, {counted(len(record.moves), 'move')}"
    yield ""
    yield from game.tell(game.start(record.rules, record.players), steps(record))
    yield ""
    yield f"Scores: {tally(game.scores(final))}."
    yield _outcome(game, final)


def _outcome(game: AnyGame, state: object) -> str:
    if to_move := game.to_move(state):
        return f"The game is not over: {listed(to_move)} to move."
    winners = game.winners(state)
    return f"{listed(winners).capitalize()} {'wins' if len(winners) == 1 else 'share the win'}."
