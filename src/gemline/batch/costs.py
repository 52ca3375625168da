"""Guesses at how long work takes the Python engine on one core. They choose an engine, and never a result."""

from collections.abc import Iterable
from dataclasses import replace

from gemline import kernel
from gemline.playtest.findings import Target
from gemline.playtest.trials import Trial

_SECONDS_A_MOVE = {"random": 80e-6, "casual": 150e-6, "greedy": 220e-6, "search": 6e-3}
# Few games last longer than this, whatever their budget.
_USUAL_MOVES = 25
# A tuning plays its number of games about this many times.
_BUDGET_ROUNDS, _COUNT_ROUNDS = 2.5, 6
SECONDS_A_NEW_LEVEL = 1.5


def suits_kernel(trial: Trial) -> bool:
    return not trial.has_own_bot and kernel.supports(trial.level)


def seconds_a_game(trial: Trial) -> float:
    """For a built-in bot."""
    level = trial.level
    moves = min(max(level.moves, trial.overtime), 2 * _USUAL_MOVES) if level.has_goals else level.moves
    return moves * _SECONDS_A_MOVE[str(trial.bot)]


def playtest_seconds(trials: Iterable[Trial]) -> float:
    """Only what the kernel could take over counts."""
    return sum(trial.games * seconds_a_game(trial) for trial in trials if suits_kernel(trial))


def tuning_seconds(trial: Trial, target: Target) -> float:
    if target.by_counts:
        return _COUNT_ROUNDS * playtest_seconds([trial])
    # The level's present budget plays no part.
    return _BUDGET_ROUNDS * playtest_seconds([replace(trial, level=replace(trial.level, moves=_USUAL_MOVES))])
