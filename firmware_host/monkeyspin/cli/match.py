"""`monkeyspin match`: bots play each other, and the result is told with its uncertainty."""

import argparse
import json
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tqdm import tqdm

from monkeyspin.app.config_file import load_config
from monkeyspin.app.seats import parse_seats
from monkeyspin.engine.estimates import Estimate, share
from monkeyspin.engine.match import Match, play_match
from monkeyspin.engine.registry import find_game
from monkeyspin.engine.words import counted

DEFAULT_LEVEL = "normal"


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    players, levels = parse_seats(game, args.players)
    seats = {player: levels.get(player, DEFAULT_LEVEL) for player in players}
    rules = load_config(args.config).rules_for(game)
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    # With disable=None, the bar is drawn only on a terminal.
    with tqdm(total=args.games, unit="game", leave=False, disable=None) as bar:
        match = play_match(
            game, seats, args.games, rules=rules, seed=seed, progress=lambda _: bar.update()
        )
    if args.json:
        print(json.dumps({"game": game.id, "seed": seed, "levels": seats, **_figures(match)}))
    else:
        print(f"{game.title}, {counted(args.games, 'game')}, seed {seed}")
        print(*_report(match, seats), sep="\n")
    return 0


def _figures(match: Match) -> dict[str, Any]:
    games = len(match.decisions)
    return {
        "games": games,
        "wins": match.wins,
        "shares": {player: share(wins, games)._asdict() for player, wins in match.wins.items()},
        "wins_by_position": match.wins_by_position,
        "first_player_advantage": _first_player_advantage(match)._asdict(),
        "length": {
            unit: {"mean": sum(lengths) / games, "shortest": min(lengths), "longest": max(lengths)}
            for unit, lengths in _lengths(match).items()
        },
    }


def _report(match: Match, seats: Mapping[str, str]) -> Iterator[str]:
    games = len(match.decisions)
    yield "The seats rotate after each game, so colour and position are counted apart."
    if games % len(seats):
        yield f"For every colour to start equally often, play a multiple of {len(seats)} games."
    yield ""
    yield f"{'':16}{'wins':>9}  share (95% confidence)"
    for player, wins in match.wins.items():
        yield _row(f"{player} ({seats[player]})", wins, games)
    yield ""
    for position, wins in enumerate(match.wins_by_position, 1):
        yield _row(f"seat {position}", wins, games)
    yield ""
    advantage = _first_player_advantage(match)
    verdict = "; this could be luck" if advantage.low <= 0 <= advantage.high else ""
    yield f"First player's advantage: {advantage:+.1%} over an even share{verdict}"
    for unit, lengths in _lengths(match).items():
        mean = sum(lengths) / games
        yield f"Length in {unit}: mean {mean:.1f}, range {min(lengths)} to {max(lengths)}"


def _row(label: str, wins: float, games: int) -> str:
    return f"{label:16}{wins:9.1f}  {share(wins, games):.1%}"


def _first_player_advantage(match: Match) -> Estimate:
    even = 1 / len(match.wins)
    first = share(match.wins_by_position[0], len(match.decisions))
    return Estimate(first.value - even, first.low - even, first.high - even)


def _lengths(match: Match) -> dict[str, Sequence[int]]:
    by_unit = {"rounds": match.rounds, "decisions": match.decisions}
    return {unit: lengths for unit, lengths in by_unit.items() if lengths}
