"""Bots play each other, to measure a bot or to try out a house rule."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from monkeyspin.engine.bots import choose, find_level
from monkeyspin.engine.game import CHANCE, AnyGame, IllegalMoveError
from monkeyspin.errors import BadInputError

Bot = Callable[[str, Any, Sequence[str], Random], str]
"""`bot(player, view, moves, rng)` gives one of `moves`. It is asked only when there is a choice."""

MAX_DECISIONS = 2_000_000
"""In one game. The largest deck that the rules allow needs far fewer."""


class EndlessGameError(BadInputError):
    """The rules and the bots together do not bring a game to its end."""


class Finished(NamedTuple):
    """One game's last state, and how many moves the players made to reach it."""

    state: Any
    decisions: int


@dataclass(frozen=True)
class Match:
    """The outcome of a match. A shared win is split evenly."""

    wins: dict[str, float]
    """Games won by each colour."""
    wins_by_position: list[float]
    """Games won from the first seat, the second, and so on, whichever colour sat there."""
    decisions: list[int]
    """The moves that the players made in each game."""
    rounds: list[int]
    """The rounds of each game. Empty for a game that is not played in rounds."""


def play_match(
    game: AnyGame,
    seats: Mapping[str, str | Bot],
    games: int,
    *,
    rules: Any = None,
    seed: int = 0,
    progress: Callable[[int], object] | None = None,
) -> Match:
    """Play `games` games between `seats`, which gives each colour a level or a bot of your own.

    The seats rotate after each game, so that every colour starts as often as the others. `rules`
    comes from `game.read_rules`. `progress` is told the number of games finished, after each.
    """
    if games < 1:
        raise BadInputError(f"a match needs at least one game, not {games}")
    rules = game.read_rules({}) if rules is None else rules
    players = game.check_players(list(seats))
    bots = {player: as_bot(game, seat) for player, seat in seats.items()}
    match = Match(dict.fromkeys(players, 0.0), [0.0] * len(players), [], [])
    for number in range(1, games + 1):
        first = (number - 1) % len(players)
        order = players[first:] + players[:first]
        try:
            end = play_game(game, rules, {each: bots[each] for each in order}, f"{seed} {number}")
        except EndlessGameError as error:
            raise EndlessGameError(f"game {number} was called off: {error}") from None
        _add_game(match, game, order, end)
        if progress:
            progress(number)
    return match


def as_bot(game: AnyGame, seat: str | Bot) -> Bot:
    """The bot of a level, or the caller's own unchanged."""
    if not isinstance(seat, str):
        return seat
    level = find_level(seat)
    return lambda player, view, moves, rng: choose(game, player, level, view, moves, rng)


def play_game(game: AnyGame, rules: Any, bots: Mapping[str, Bot], seed: str) -> Finished:
    """One game, with the bots in seat order. Each bot and each kind of luck has its own stream."""
    streams = _Streams(seed)
    stalemate, decisions = game.stalemate_check(), 0
    state = game.start(rules, list(bots))
    turns_taken = dict.fromkeys(bots, 0)
    while actors := game.to_move(state):
        if actors == (CHANCE,):
            kind, moves, weights = game.chances(state)
            move = streams[f"{CHANCE} {kind}"].choices(moves, weights)[0]
        else:
            decisions += 1
            if decisions > MAX_DECISIONS:
                raise EndlessGameError(f"it had not ended after {MAX_DECISIONS:,} decisions")
            if cause := stalemate(state):
                raise EndlessGameError(cause)
            # Players who move at once keep in step, so all have aimed before anyone picks a card.
            player = min(actors, key=turns_taken.__getitem__)
            turns_taken[player] += 1
            move = _ask(bots[player], game, state, player, streams)
        state, _ = game.apply(state, move)
    return Finished(state, decisions)


class _Streams(dict[str, Random]):
    """Random numbers by purpose, so that what one bot draws shifts nobody else's luck."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def __missing__(self, purpose: str) -> Random:
        return self.setdefault(purpose, Random(f"{self._seed} {purpose}"))


def _ask(bot: Bot, game: AnyGame, state: Any, player: str, streams: _Streams) -> str:
    moves = game.moves(state, player)
    if len(moves) == 1:
        return moves[0]
    move = bot(player, game.view(state, player), moves, streams[player])
    if move not in moves:  # The engine would also accept a move made in a rival's name.
        raise IllegalMoveError(move, moves)
    return move


def _add_game(match: Match, game: AnyGame, order: Sequence[str], end: Finished) -> None:
    winners = game.winners(end.state)
    for winner in winners:
        match.wins[winner] += 1 / len(winners)
        match.wins_by_position[order.index(winner)] += 1 / len(winners)
    match.decisions.append(end.decisions)
    if rounds := game.rounds(end.state):
        match.rounds.append(rounds)
