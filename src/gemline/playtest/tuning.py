"""Setting a level's move budget and star scores for a win rate."""

from dataclasses import replace
from typing import NamedTuple

from gemline.engine.fields import MOST_POINTS
from gemline.engine.level import Level
from gemline.playtest.jobs import Job, stage
from gemline.playtest.tally import Tally, cut, percentile, wilson
from gemline.playtest.trials import Runner, Trial, playtest

LONGEST_BUDGET = 200
# A hopeless level is given up after this many games.
_PILOT_GAMES = 20
# The second star goes to the better 60% of wins, and the third to the best 20%.
_STAR_PERCENTILES = (40, 80)


class Tuned(NamedTuple):
    level: Level
    # Games on seeds that had no part in choosing the budget or the stars.
    confirmed: Tally


def tune(trial: Trial, win_rate: float, run: Runner = playtest) -> Job[Tuned]:
    """The trial's level with the budget that comes nearest to a win rate. Its old budget plays no part."""
    if not 0 < win_rate < 1:
        raise ValueError("The win rate must be between 0 and 1, such as 0.6 for 60%.")
    if not trial.level.has_goals:
        raise ValueError("The level has no goals, so it cannot be won, and there is no win rate to tune.")
    return _tune(trial, win_rate, run)


def _tune(trial: Trial, win_rate: float, run: Runner) -> Job[Tuned]:
    games = trial.games
    pilot = replace(open_ended(trial, LONGEST_BUDGET), games=min(games, _PILOT_GAMES))
    lengths = yield from stage(run(pilot), 0, 0.02)
    if rest := games - pilot.games:
        if not lengths.needed:
            raise _out_of_reach(trial, lengths)
        lengths.add((yield from stage(run(replace(pilot, first=pilot.games, games=rest)), 0.02, 0.42)))
    if not lengths.needed or wilson(lengths.needed.total(), games)[1] < win_rate:
        raise _out_of_reach(trial, lengths)
    level = replace(trial.level, moves=budget_for(lengths, win_rate))

    # Spare moves earn points in the finale, so the scores have to be played for at the real budget.
    scored = yield from stage(run(replace(trial, level=level, games=-(-games // 2))), 0.42, 0.6)
    if not scored.wins:
        scored = yield from stage(run(replace(trial, level=level)), 0.6, 0.6)
    level = replace(level, stars=_stars(scored))
    return Tuned(level, (yield from stage(run(replace(trial, level=level, first=games)), 0.6, 1)))


def open_ended(trial: Trial, longest: int) -> Trial:
    """A trial that only asks how many moves each game needs."""
    return replace(trial, level=replace(trial.level, moves=1), overtime=longest)


def budget_for(lengths: Tally, win_rate: float) -> int:
    """The smallest of the budgets that come nearest to a win rate, among those that win at all."""
    wanted = win_rate * lengths.games
    return min(sorted(lengths.needed), key=lambda budget: abs(lengths.wins_within(budget) - wanted))


def _stars(scored: Tally) -> tuple[int, int]:
    second, third = (percentile(scored.winning_scores, percent) for percent in _STAR_PERCENTILES)
    digits = 2 if cut(second, 2) < cut(third, 2) else 3
    return min(cut(second, digits), MOST_POINTS), min(cut(third, digits), MOST_POINTS)


def _out_of_reach(trial: Trial, lengths: Tally) -> ValueError:
    return ValueError(
        f"Even with {LONGEST_BUDGET} moves the {trial.bot} bot wins only {lengths.needed.total()} of "
        f"{lengths.games} games, so no budget gives that win rate; make the goals easier."
    )
