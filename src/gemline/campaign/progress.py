"""How far a player has come."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gemline.engine.values import Values

MOST_STARS = 3
# The largest whole number that the page can hold exactly.
HIGHEST_SCORE = 2**53 - 1


class Result(NamedTuple):
    """A level's most stars and best winning score."""

    stars: int = 0
    best: int = 0


@dataclass
class Progress:
    # Levels are won in order, so this holds level 1 first and has no gaps.
    results: list[Result] = field(default_factory=list)

    @property
    def stars(self) -> int:
        return sum(result.stars for result in self.results)

    @property
    def frontier(self) -> int:
        """The first level not yet won. It and all before it are open."""
        return len(self.results) + 1

    def result(self, level: int) -> Result:
        return self.results[level - 1] if level < self.frontier else Result()

    def is_locked(self, level: int) -> bool:
        return level > self.frontier

    def require_open(self, level: int) -> None:
        if self.is_locked(level):
            raise Locked(f"Level {level} is locked; win level {self.frontier} to go on.")

    def record(self, level: int, stars: int, score: int) -> None:
        self.require_open(level)
        before = self.result(level)
        self.results[level - 1 : level] = [Result(max(before.stars, stars), max(before.best, score))]


class Locked(ValueError):
    code = "locked"


def read_progress(fields: Values) -> Progress:
    tables = fields.items("results", dict, "a list of tables")
    results = [Values(table, f"The result of level {level}") for level, table in enumerate(tables, 1)]
    return Progress(
        [
            Result(each.number("stars", 1, MOST_STARS), each.number("best", 0, HIGHEST_SCORE))
            for each in results
        ]
    )
