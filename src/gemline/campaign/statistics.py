"""The log of plays, and what it adds up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

# Classic stands in the log as this level.
CLASSIC_LEVEL = 0
# A game's own statuses, and "left" for one that was restarted part-way.
OUTCOMES = ("playing", "won", "lost", "over", "left")


class Play(NamedTuple):
    """One game, from its first move on. A level revived and then won is one play, won."""

    level: int
    # In seconds since 1970.
    started: int
    outcome: str
    score: int
    power_ups: tuple[str, ...]


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    power_ups: Counter[str] = field(default_factory=Counter)
    highest_score: int = 0

    def add(self, play: Play) -> None:
        self.outcomes[play.outcome] += 1
        for power_up in play.power_ups:
            self.power_ups[power_up] += 1
        self.highest_score = max(self.highest_score, play.score)

    @property
    def plays(self) -> int:
        return self.outcomes.total()

    @property
    def win_rate(self) -> float | None:
        """A game that was left counts against it; one that is still on does not count yet."""
        ended = self.plays - self.outcomes["playing"]
        return self.outcomes["won"] / ended if ended else None


class Statistics(NamedTuple):
    campaign: Tally
    levels: dict[int, Tally]
    classic: Tally


def add_up(plays: Iterable[Play]) -> Statistics:
    campaign = Tally()
    levels: defaultdict[int, Tally] = defaultdict(Tally)
    for play in plays:
        levels[play.level].add(play)
        if play.level != CLASSIC_LEVEL:
            campaign.add(play)
    classic = levels.pop(CLASSIC_LEVEL, Tally())
    return Statistics(campaign, dict(sorted(levels.items())), classic)
