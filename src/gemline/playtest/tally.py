"""What many games of one level add up to."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import sqrt
from typing import NamedTuple

from gemline.engine.cells import Cell

# A normal variable is within this many standard deviations of its mean 95% of the time.
_Z = 1.959964


class GameRecord(NamedTuple):
    """How one game stood when it ended, before any overtime."""

    seed: int
    status: str
    lost_by: str | None
    moves_used: int
    # The budget that would have won it, if overtime found one.
    moves_needed: int | None
    score: int
    stars: int
    shuffles: int
    hunting_moves: int
    # What was left of each unmet goal, and how many of each special were made.
    shortfall: dict[str, int]
    made: dict[str, int]


@dataclass
class TrialTally:
    """Parts add up alike in any order. Without `records`, more games need no more room."""

    games: int = 0
    wins: int = 0
    points: int = 0
    squared_points: int = 0
    shuffles: int = 0
    spare_moves: int = 0
    # Moves that the won games spent with only one or two layers left to clear.
    hunting_moves: int = 0
    # The same in the lost games.
    hunting_in_losses: int = 0
    # Games that were lost because no shuffle gave the board a swap.
    stuck: int = 0
    # Games by their score, cut to three digits.
    scores: Counter[int] = field(default_factory=Counter)
    winning_scores: Counter[int] = field(default_factory=Counter)
    stars: Counter[int] = field(default_factory=Counter)
    # Games by the number of moves that met the goals, overtime included.
    needed: Counter[int] = field(default_factory=Counter)
    # For each goal by name: the games that left it unmet, and how much of it they left in all.
    unmet: Counter[str] = field(default_factory=Counter)
    shortfall: Counter[str] = field(default_factory=Counter)
    # Games by the name of the element that lost them.
    lost_by: Counter[str] = field(default_factory=Counter)
    uncleared: Counter[Cell] = field(default_factory=Counter)
    # The specials that lines made within the budget, by name.
    made: Counter[str] = field(default_factory=Counter)
    # The games of a recorded trial, by their number in the series.
    records: dict[int, GameRecord] = field(default_factory=dict)
    # The score and the seed of the best game that was not lost.
    best_game: tuple[int, int] | None = None

    def add(self, other: "TrialTally") -> None:
        for name in _SUMS:
            mine = getattr(self, name)
            if isinstance(mine, dict):
                mine.update(getattr(other, name))
            else:
                setattr(self, name, mine + getattr(other, name))
        self.best_game = max(filter(None, (self.best_game, other.best_game)), default=None)

    @property
    def win_rate(self) -> float:
        return self.per_game(self.wins)

    @property
    def losses(self) -> int:
        """Only a level with goals has any."""
        return self.games - self.wins

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)

    @property
    def mean_score(self) -> float:
        return self.per_game(self.points)

    @property
    def score_margin(self) -> float:
        """Half the width of the mean score's 95% interval."""
        if self.games < 2:
            return 0.0
        spread = self.games * self.squared_points - self.points**2
        return _Z * sqrt(spread / (self.games - 1)) / self.games

    def per_game(self, total: int) -> float:
        return total / self.games if self.games else 0.0

    def per_win(self, total: int) -> float:
        return total / self.wins if self.wins else 0.0

    def wins_within(self, budget: int) -> int:
        """The games that a budget would have won: exact, unless a user's bot looks at its budget."""
        return sum(games for moves, games in self.needed.items() if moves <= budget)


_SUMS = [each.name for each in fields(TrialTally) if each.name != "best_game"]


def decimals_for(interval: tuple[float, float]) -> int:
    """How many places a percentage needs to show an interval of this width."""
    width = interval[1] - interval[0]
    return 0 if width >= 0.03 else 1 if width >= 0.003 else 2


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate. Unlike the usual one, it stays honest near 0 and 1."""
    if not games:
        return 0.0, 1.0
    middle = wins + _Z * _Z / 2
    margin = _Z * sqrt(wins * (games - wins) / games + _Z * _Z / 4)
    whole = games + _Z * _Z
    return (middle - margin) / whole if wins else 0.0, (middle + margin) / whole if wins < games else 1.0


def percentile(counts: Counter[int], percent: int) -> int:
    """The lowest value with that many hundredths of the counts at or below it; 0 if nothing was counted."""
    wanted, seen = counts.total() * percent, 0
    for value in sorted(counts):
        seen += counts[value]
        if seen * 100 >= wanted:
            return value
    return 0


def cut(number: int, digits: int) -> int:
    """A number with all but its first digits made zero."""
    return number - number % int(10 ** max(0, len(str(number)) - digits))
