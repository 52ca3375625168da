"""Setting a level's move budget and star scores for a win rate."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from gemline.engine.level import Level
from gemline.engine.level_values import MAX_POINTS
from gemline.messages import Message, UserError
from gemline.playtest.jobs import Job, as_part
from gemline.playtest.tally import TrialTally, cut, percentile, wilson
from gemline.playtest.trials import Runner, Trial, playtest

MAX_BUDGET = 200
# A hopeless level is given up after this many games.
_PILOT_GAMES = 20
# A user's bot may look at its budget, so its open-ended games have a usual one.
_SHOWN_BUDGET = 25
# The second star goes to the better 60% of wins, and the third to the best 20%.
_STAR_PERCENTILES = (40, 80)


class Tuned(NamedTuple):
    level: Level
    # Games on seeds that had no part in choosing the budget or the stars.
    confirmed: TrialTally


def tune(trial: Trial, win_rate: float, run: Runner = playtest) -> Job[Tuned]:
    """The trial's level with the budget that comes nearest to a win rate. Its old budget plays no part."""
    check_win_rate(win_rate)
    if not trial.level.has_goals:
        raise UserError(Message("playtest.no_goals"))
    return _tune(trial, win_rate, run)


def check_win_rate(win_rate: float) -> None:
    if not 0 < win_rate < 1:
        raise UserError(Message("playtest.win_rate"))


def _tune(trial: Trial, win_rate: float, run: Runner) -> Job[Tuned]:
    level, scores = yield from as_part(fit_budget(trial, win_rate, run), 0, 0.6)
    level = replace(level, stars=stars_for(scores))
    return Tuned(level, (yield from as_part(run(replace(trial, level=level, first=trial.games)), 0.6, 1)))


def fit_budget(
    trial: Trial, win_rate: float, run: Runner = playtest, longest: int = MAX_BUDGET
) -> Job[tuple[Level, Counter[int]]]:
    """The trial's level with the budget that comes nearest to a win rate, and the scores of wins at it."""
    games = trial.games
    pilot = replace(open_ended(trial, longest), games=min(games, _PILOT_GAMES))
    lengths = yield from as_part(run(pilot), 0, 0.03)
    guessed_at = 0.4 if trial.has_own_bot else 0.7
    if rest := games - pilot.games:
        if not lengths.needed:
            raise _out_of_reach(pilot, lengths)
        lengths.add(
            (yield from as_part(run(replace(pilot, first=pilot.games, games=rest)), 0.03, guessed_at))
        )
    if not lengths.needed or wilson(lengths.needed.total(), games)[1] < win_rate:
        raise _out_of_reach(pilot, lengths)
    budget = budget_for(lengths, win_rate)
    if trial.has_own_bot:
        budget = yield from as_part(_played_budget(trial, win_rate, budget, longest, run), guessed_at, 0.7)
    level = replace(trial.level, moves=budget)

    # Spare moves earn points in the finale, so the scores have to be played for at the real budget.
    scored = yield from as_part(run(replace(trial, level=level, games=-(-games // 2))), 0.7, 1)
    if not scored.wins:
        scored = yield from as_part(run(replace(trial, level=level)), 1, 1)
    return level, scored.winning_scores


def _played_budget(trial: Trial, win_rate: float, budget: int, longest: int, run: Runner) -> Job[int]:
    """A user's bot may look at its moves left, so each budget needs games of its own.

    From a first guess it strides on until the win rate lies between two budgets, and then halves the gap.
    """
    played: dict[int, TrialTally] = {}
    short, ample = 0, longest + 1
    while ample - short > 1:
        tries, job = len(played), run(replace(trial, level=replace(trial.level, moves=budget), overtime=0))
        played[budget] = yield from as_part(job, 1 - 0.6**tries, 1 - 0.6 ** (tries + 1))
        short, ample = (budget, ample) if played[budget].win_rate < win_rate else (short, budget)
        if ample > longest:
            budget = min(short + 2**tries, longest)
        else:
            budget = (short + ample) // 2 if short else max(ample - 2**tries, 1)
    best = min(played, key=lambda each: (not played[each].wins, abs(played[each].win_rate - win_rate), each))
    if ample > longest and (played[longest].interval[1] < win_rate or not played[best].wins):
        raise _out_of_reach(replace(trial, overtime=longest), played[longest])
    return best


def open_ended(trial: Trial, longest: int) -> Trial:
    """A trial that only asks how many moves each game needs."""
    moves = min(_SHOWN_BUDGET, longest) if trial.has_own_bot else 1
    return replace(trial, level=replace(trial.level, moves=moves), overtime=longest)


def budget_for(lengths: TrialTally, win_rate: float) -> int:
    """The smallest of the budgets that come nearest to a win rate, among those that win at all."""
    wanted = win_rate * lengths.games
    return min(sorted(lengths.needed), key=lambda budget: abs(lengths.wins_within(budget) - wanted))


def stars_for(scores: Counter[int]) -> tuple[int, int]:
    second, third = (percentile(scores, percent) for percent in _STAR_PERCENTILES)
    digits = 2 if cut(second, 2) < cut(third, 2) else 3
    return min(cut(second, digits), MAX_POINTS), min(cut(third, digits), MAX_POINTS)


def _out_of_reach(trial: Trial, lengths: TrialTally) -> UserError:
    wins, games = lengths.needed.total(), lengths.games
    return UserError(
        Message("playtest.out_of_reach", moves=trial.overtime, bot=trial.bot, wins=wins, games=games)
    )
