"""The figures of a match, each with its uncertainty, as text and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite
from typing import Any

from monkeyspin.engine.estimates import Estimate, difference, mean, share
from monkeyspin.engine.match import Match
from monkeyspin.engine.words import in_columns


class Figures:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = games = len(match.scores)
        self.shares = {player: share(wins, games) for player, wins in match.wins.items()}
        self.scores = {player: [each[player] for each in match.scores] for player in match.wins}
        ranked = (sorted(each.values()) for each in match.scores)
        self.margins = [scores[-1] - scores[-2] for scores in ranked]
        self.ties = share(self.margins.count(0), games)
        first, even = share(match.wins_by_position[0], games), 1 / len(match.wins)
        self.advantage = Estimate(first.value - even, first.low - even, first.high - even)
        by_unit = {"rounds": match.rounds, "decisions": match.decisions}
        self.lengths = {unit: lengths for unit, lengths in by_unit.items() if lengths}


def as_text(figures: Figures, levels: Mapping[str, str]) -> Iterator[str]:
    match, games = figures.match, figures.games
    yield "The seats rotate after each game, so colour and position are counted apart."
    if games % len(levels):
        yield f"For every colour to start equally often, play a multiple of {len(levels)} games."
    yield ""
    rows: list[Sequence[str]] = [("", f"{'wins':>9}", "share (95% confidence)", "mean score")]
    for player, wins in match.wins.items():
        won, score = figures.shares[player], mean(figures.scores[player])
        rows.append((f"{player} ({levels[player]})", f"{wins:9.1f}", f"{won:.1%}", f"{score:.1f}"))
    rows.append(("", "", "", ""))
    for position, wins in enumerate(match.wins_by_position, 1):
        rows.append((f"seat {position}", f"{wins:9.1f}", f"{share(wins, games):.1%}", ""))
    yield from in_columns(rows)
    yield ""
    verdict = "; this could be luck" if figures.advantage.may_be_zero else ""
    yield f"First player's advantage: {figures.advantage:+.1%} over an even share{verdict}"
    yield f"Ties for first place: {figures.margins.count(0)}, or {figures.ties:.1%}"
    yield f"Winning margin: {_spread(figures.margins)}"
    for unit, lengths in figures.lengths.items():
        yield f"Length in {unit}: {_spread(lengths)}"


def comparison_as_text(house: Figures, default: Figures) -> Iterator[str]:
    rows = [("", "default", "config", "change (95% confidence)", "")]
    for (label, form, new), (_, _, old) in zip(_compared(house), _compared(default), strict=True):
        change = difference(new, old)
        verdict = "could be luck" if change.may_be_zero else ""
        before, after = format(old.value, form), format(new.value, form)
        rows.append((label, f"{before:>7}", f"{after:>6}", f"{change:+{form}}", verdict))
    return in_columns(rows)


def as_json(figures: Figures) -> dict[str, Any]:
    return {
        "games": figures.games,
        "wins": figures.match.wins,
        "shares": {player: _plain(won) for player, won in figures.shares.items()},
        "wins_by_position": figures.match.wins_by_position,
        "first_player_advantage": _plain(figures.advantage),
        "length": {
            unit: {"mean": mean(lengths).value, "shortest": min(lengths), "longest": max(lengths)}
            for unit, lengths in figures.lengths.items()
        },
        "scores": {player: _plain(mean(scores)) for player, scores in figures.scores.items()},
        "margin": _plain(mean(figures.margins)),
        "ties": {"games": figures.margins.count(0), **_plain(figures.ties)},
    }


def changes_as_json(house: Figures, default: Figures) -> dict[str, Any]:
    def of_means(new: Sequence[int], old: Sequence[int]) -> dict[str, float | None]:
        return _plain(difference(mean(new), mean(old)))

    return {
        "shares": {
            p: _plain(difference(won, default.shares[p])) for p, won in house.shares.items()
        },
        "first_player_advantage": _plain(difference(house.advantage, default.advantage)),
        "length": {
            unit: of_means(new, default.lengths[unit]) for unit, new in house.lengths.items()
        },
        "scores": {p: of_means(new, default.scores[p]) for p, new in house.scores.items()},
        "margin": of_means(house.margins, default.margins),
        "ties": _plain(difference(house.ties, default.ties)),
    }


def _compared(figures: Figures) -> Iterator[tuple[str, str, Estimate]]:
    """Each row's label, format and figure."""
    for player, won in figures.shares.items():
        yield f"{player}'s share", ".1%", won
    yield "first player's advantage", ".1%", figures.advantage
    yield "ties", ".1%", figures.ties
    for player, scores in figures.scores.items():
        yield f"{player}'s score", ".1f", mean(scores)
    yield "winning margin", ".1f", mean(figures.margins)
    for unit, lengths in figures.lengths.items():
        yield unit, ".1f", mean(lengths)


def _plain(estimate: Estimate) -> dict[str, float | None]:
    """JSON has no infinity."""
    return {key: value if isfinite(value) else None for key, value in estimate._asdict().items()}


def _spread(values: Sequence[int]) -> str:
    return f"mean {mean(values).value:.1f}, range {min(values)} to {max(values)}"
