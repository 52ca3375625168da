"""Playtests, tunings and new levels with all that a designer is shown: near misses, luck and findings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gemline.engine.game import Game
from gemline.engine.level import Level
from gemline.messages import Message
from gemline.playtest import tuning
from gemline.playtest.figures import details, figures
from gemline.playtest.findings import LUCK_BOT, LUCKY_WIN_RATE, Target, findings
from gemline.playtest.generating import Recipe, generate
from gemline.playtest.goal_counts import tune_counts
from gemline.playtest.jobs import Job, JobProgress, as_part
from gemline.playtest.tally import TrialTally
from gemline.playtest.trials import Runner, Trial, playtest, with_near_misses

# The first few random games are enough to acquit most levels.
_FIRST_LUCK_GAMES, _MAX_LUCK_GAMES = 20, 100
# The share of a job that is left for them.
_LUCK_START = 0.95


class Measurement(NamedTuple):
    trial: Trial
    tally: TrialTally
    findings: list[Message]

    @property
    def level(self) -> Level:
        return self.trial.level

    def to_json(self) -> dict[str, Any]:
        said = [{**finding.to_json(), "message": str(finding)} for finding in self.findings]
        return {**figures(self.level, self.tally), **details(self.level, self.tally), "findings": said}


def measure(trials: Sequence[Trial], run: Runner = playtest) -> Job[list[Measurement]]:
    """The trials differ only in their bots."""
    trials = [with_near_misses(trial) for trial in trials]
    tallies, share = {}, _LUCK_START / len(trials)
    for place, trial in enumerate(trials):
        tallies[trial.bot] = yield from as_part(run(trial), place * share, (place + 1) * share)
    luck = tallies.get(LUCK_BOT)
    if luck is None or luck.games < _FIRST_LUCK_GAMES:
        luck = yield from _luck(trials[0], tallies[trials[0].bot], run)
    return [
        Measurement(trial, tally, findings(trial.level, str(trial.bot), tally, luck))
        for trial, tally in zip(trials, tallies.values(), strict=True)
    ]


def tuned(trial: Trial, target: Target, run: Runner = playtest) -> Job[Measurement]:
    """The tuned level's games on fresh seeds. A level that cannot be tuned is refused before any game."""
    if target.by_counts:
        job = tune_counts(trial, target.win_rate, run)
    else:
        job = tuning.tune(trial, target.win_rate, _with_near_misses(run))

    def work() -> Job[Measurement]:
        level, confirmed = yield from as_part(job, 0, _LUCK_START)
        return (yield from _judged(replace(trial, level=level), confirmed, target, run))

    return work()


def generated(recipe: Recipe, run: Runner = playtest) -> Job[tuple[Measurement, Game]]:
    """A new level, and a game of it that was won."""
    level, confirmed, win = yield from as_part(generate(recipe, _with_near_misses(run), run), 0, _LUCK_START)
    trial = Trial(level, games=confirmed.games, seed=recipe.seed)
    return (yield from _judged(trial, confirmed, Target(recipe.win_rate), run)), win


def main_one(measurements: Sequence[Measurement]) -> Measurement:
    """Of one level's measurements, the one to show in full: the casual bot's, or else one that aims."""
    return min(measurements, key=lambda each: (each.trial.bot != "casual", each.trial.bot == LUCK_BOT))


def all_findings(measurements: Sequence[Measurement]) -> list[Message]:
    """One finding of each kind about a level, whichever bots made it."""
    by_code: dict[str, Message] = {}
    for measurement in (main_one(measurements), *measurements):
        for finding in measurement.findings:
            by_code.setdefault(finding.code, finding)
    return list(by_code.values())


def _with_near_misses(run: Runner) -> Runner:
    return lambda trial: run(with_near_misses(trial))


def _judged(trial: Trial, confirmed: TrialTally, target: Target, run: Runner) -> Job[Measurement]:
    luck = yield from _luck(trial, confirmed, run)
    return Measurement(trial, confirmed, findings(trial.level, str(trial.bot), confirmed, luck, target))


def _luck(trial: Trial, shown: TrialTally, run: Runner) -> Job[TrialTally]:
    """Enough random games to tell whether luck wins the level. Meanwhile the progress shows `shown`."""
    luck, most = TrialTally(), min(trial.games, _MAX_LUCK_GAMES)
    for games in (_FIRST_LUCK_GAMES, most - _FIRST_LUCK_GAMES):
        if games <= 0 or not trial.level.has_goals or luck.interval[1] < LUCKY_WIN_RATE:
            break
        part = run(Trial(trial.level, LUCK_BOT, games, trial.seed, first=luck.games))
        luck.add((yield from as_part(part, _LUCK_START, _LUCK_START, shown)))
    yield JobProgress(1.0, shown)
    return luck
