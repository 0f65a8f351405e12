"""`monkeyspin hint`: a bot's next move for one player of a recorded game."""

import argparse
import sys
from contextlib import redirect_stdout
from random import Random

from monkeyspin.app.bot_file import load_bots, parse_level
from monkeyspin.engine.bots import as_bot, require_bots
from monkeyspin.engine.record import Record, read_record, replay
from monkeyspin.engine.words import listed
from monkeyspin.errors import BadInputError, quoted, suggestion


def run(args: argparse.Namespace) -> int:
    level = parse_level(args.level)
    record = read_record(args.file)
    game, state = record.game, replay(record)
    player = _player_to_move(record, game.to_move(state), args.player)
    view, moves = game.view(state, player), game.moves(state, player)
    require_bots(game)
    with redirect_stdout(sys.stderr):  # What a bot prints must not be taken for its move.
        bot = as_bot(game, load_bots([level]).get(level, level))
        move = moves[0] if len(moves) == 1 else bot(player, view, moves, Random(args.seed))
    print(move)
    return 0


def _player_to_move(record: Record, to_move: tuple[str, ...], name: str) -> str:
    player = name.strip().lower()
    if player not in record.players:
        problem = f"{quoted(name)} is not playing; {suggestion(player, record.players)}"
    elif not to_move:
        problem = "the game is over, so there is no move to suggest"
    elif player not in to_move:
        problem = f"{player} has no move now; the game waits for {listed(to_move)}"
    else:
        return player
    raise BadInputError(f"{record.source}: {problem}")
