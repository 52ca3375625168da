"""A trial in the kernel, with the very tally that the engine gives."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gemline import kernel
from gemline.engine.goals import opening_goals
from gemline.engine.level import Level
from gemline.kernel.bots.choices import BOTS
from gemline.kernel.calling import LOSSES, STATUSES, call, word_of
from gemline.kernel.levels import cell_number, translated
from gemline.kernel.limits import ELEMENT_NAMES
from gemline.kernel.records import Records, records
from gemline.kernel.rules.state import BY_FUSE, LOST, STUCK, WON
from gemline.kernel.tasks.desk import Desk
from gemline.kernel.tasks.entry import PLAYTEST
from gemline.kernel.tasks.playtest import Outcome
from gemline.playtest.jobs import Job, JobProgress
from gemline.playtest.tally import GameRecord, TrialTally
from gemline.playtest.trials import Trial

# Compiled code cannot be interrupted, so it is given about this much work at a time.
_SECONDS_A_BATCH = 0.05
_FIRST_BATCH, _LARGEST_BATCH = 8, 2048
_POWERS_OF_TEN = 10 ** np.arange(19)


def playtest(trial: Trial) -> Job[TrialTally]:
    """As `gemline.playtest.trials.playtest`, for a built-in bot. Other threads run while it plays."""
    kernel.load()
    level, desk = _translation(trial.level), records(Desk, 1)
    desk["bot"], desk["seed"] = BOTS.index(trial.bot), word_of(trial.seed)
    desk["overtime"] = min(trial.overtime, np.iinfo(np.int64).max)
    tally, size = TrialTally(), _FIRST_BATCH
    while left := trial.games - tally.games:
        yield JobProgress(tally.games / trial.games, tally)
        first, outcomes = trial.first + tally.games, records(Outcome, min(size, left))
        desk["first_game"], desk["uncleared"] = word_of(first), 0
        start = time.perf_counter()
        call(PLAYTEST, desk, level, outcomes)
        seconds = max(time.perf_counter() - start, 1e-6)
        size = max(1, min(int(size * _SECONDS_A_BATCH / seconds), _LARGEST_BATCH))
        part = _tally(trial.level, outcomes, desk["uncleared"][0].tolist())
        if trial.recorded:
            part.records = dict(enumerate(_records(trial.level, outcomes), first))
        tally.add(part)
    yield JobProgress(1.0, tally)
    return tally


@lru_cache(maxsize=16)
def _translation(level: Level) -> Records:
    return translated([level])


def _tally(level: Level, outcomes: Records, uncleared: list[int]) -> TrialTally:
    won, scores, needed = outcomes["status"] == WON, outcomes["score"], outcomes["moves_needed"]
    standing = outcomes["status"] != LOST
    points, goals, rounded = scores.tolist(), _goal_names(level), _cut(scores)
    return TrialTally(
        games=len(outcomes),
        wins=int(won.sum()),
        points=sum(points),
        # These can be too large for 64 bits.
        squared_points=sum(score * score for score in points),
        shuffles=int(outcomes["shuffles"].sum()),
        spare_moves=int(outcomes["moves_left"][won].sum()),
        hunting_moves=int(outcomes["hunting_moves"][won].sum()),
        hunting_in_losses=int(outcomes["hunting_moves"][~won].sum()),
        stuck=int((outcomes["lost_by"] == STUCK).sum()),
        scores=Counter(rounded.tolist()),
        winning_scores=Counter(rounded[won].tolist()),
        stars=Counter(_stars(level, outcomes)[won].tolist()),
        needed=Counter(needed[needed > 0].tolist()),
        unmet=_named(goals, (outcomes["goals_left"] > 0).sum(0).tolist()),
        shortfall=_named(goals, outcomes["goals_left"].sum(0).tolist()),
        lost_by=_named(["fuse"], [int((outcomes["lost_by"] == BY_FUSE).sum())]),
        uncleared=Counter(
            {cell: games for cell in level.board.grid.index if (games := uncleared[cell_number(cell)])}
        ),
        made=_named(ELEMENT_NAMES, outcomes["made"].sum(0).tolist()),
        best_game=max(
            zip(scores[standing].tolist(), outcomes["seed"][standing].tolist(), strict=True), default=None
        ),
    )


def _records(level: Level, outcomes: Records) -> Iterator[GameRecord]:
    goals = _goal_names(level)
    for outcome, stars in zip(outcomes.tolist(), _stars(level, outcomes).tolist(), strict=True):
        seed, status, lost_by, score, _, used, needed, shuffles, hunting, goals_left, made = outcome
        yield GameRecord(
            seed=seed,
            status=STATUSES[status],
            lost_by=LOSSES[lost_by],
            moves_used=used,
            moves_needed=needed or None,
            score=score,
            stars=stars,
            shuffles=shuffles,
            hunting_moves=hunting,
            shortfall=dict(_named(goals, goals_left.tolist())),
            made=dict(_named(ELEMENT_NAMES, made.tolist())),
        )


def _goal_names(level: Level) -> list[str]:
    return [goal.name for goal in opening_goals(level)]


def _stars(level: Level, outcomes: Records) -> NDArray[Any]:
    stars: NDArray[Any] = (outcomes["status"] == WON) * (
        1 + sum(outcomes["score"] >= each for each in level.stars)
    )
    return stars


def _cut(scores: NDArray[Any]) -> NDArray[Any]:
    """Each with all but its first three digits made zero."""
    digits = np.searchsorted(_POWERS_OF_TEN, scores, side="right")
    rounded: NDArray[Any] = scores - scores % _POWERS_OF_TEN[np.maximum(digits - 3, 0)]
    return rounded


def _named(names: Iterable[str], counts: Iterable[int]) -> Counter[str]:
    return Counter({name: count for name, count in zip(names, counts, strict=False) if count})
