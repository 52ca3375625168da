"""`gemline playtest` and `gemline tune`, for Python programs."""

import operator
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from typing import Any, Literal

from gemline.engine.fields import MAX_MOVES
from gemline.engine.level import Level
from gemline.levels.files import load_level
from gemline.messages import Message, UserError, quoted
from gemline.playtest import measurements
from gemline.playtest.bot_loading import find_bot
from gemline.playtest.findings import Target
from gemline.playtest.jobs import finish
from gemline.playtest.own_bots import BotError as BotError
from gemline.playtest.own_bots import BotFunction
from gemline.playtest.trials import Runner, Trial, playtest

Engine = Literal["auto", "python", "fast"]

_MAX_JOBS = 256


@dataclass(frozen=True)
class Result:
    """What a bot's games say about a level."""

    level: Level = field(repr=False)
    bot: str
    games: int
    win_rate: float
    interval: tuple[float, float]
    mean_score: float
    findings: tuple[str, ...]
    # The figures of `gemline playtest --json`, by their keys.
    figures: dict[str, Any] = field(repr=False)


def measure(
    level: Level | str | int | os.PathLike[str],
    bot: str | BotFunction = "casual",
    *,
    games: int = 200,
    seed: int = 0,
    jobs: int | None = 1,
    engine: Engine = "auto",
) -> Result:
    """Let a bot play a level. `jobs=None` takes every core. Neither it nor `engine` changes a figure."""
    trial = _trial(level, bot, games, seed)
    with _workers(jobs, engine, trial) as run:
        return _result(*finish(measurements.measure([trial], run)))


def tune(
    level: Level | str | int | os.PathLike[str],
    win_rate: float = 0.6,
    bot: str | BotFunction = "casual",
    *,
    moves: int | None = None,
    games: int = 400,
    seed: int = 0,
    jobs: int | None = 1,
    engine: Engine = "auto",
) -> Result:
    """The level with the budget and stars for a win rate, measured on fresh seeds. No file is written.

    With `moves`, the budget is held at that, and the goals' counts are tuned.
    """
    trial = _trial(level, bot, games, seed)
    if moves is not None:
        trial = replace(trial, level=replace(trial.level, moves=_count("moves", moves, MAX_MOVES)))
    target = Target(win_rate, by_counts=moves is not None)
    with _workers(jobs, engine, trial, target) as run:
        return _result(finish(measurements.tuned(trial, target, run)))


def _trial(
    level: Level | str | int | os.PathLike[str], bot: str | BotFunction, games: int, seed: int
) -> Trial:
    loaded = level if isinstance(level, Level) else load_level(level)
    return Trial(loaded, find_bot(bot), _whole("games", games), _whole("seed", seed))


def _workers(
    jobs: int | None, engine: Engine, trial: Trial, target: Target | None = None
) -> AbstractContextManager[Runner]:
    jobs = None if jobs is None else _count("jobs", jobs, _MAX_JOBS)
    if jobs == 1 and (engine == "python" or (engine == "auto" and not find_spec("numba"))):
        return nullcontext(playtest)
    # These lie above this package. Pyodide has neither other cores nor Numba, and never comes here.
    from gemline.batch.costs import playtest_seconds, tuning_seconds
    from gemline.batch.engines import EngineChoice
    from gemline.batch.machine import on_this_machine

    seconds = tuning_seconds(trial, target) if target else playtest_seconds([trial])
    return on_this_machine(jobs, EngineChoice(engine, seconds, lambda line: print(line, file=sys.stderr)))


def _whole(name: str, value: int) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} takes a whole number, not {quoted(value)}.") from None


def _count(name: str, value: int, limit: int) -> int:
    if not 1 <= (count := _whole(name, value)) <= limit:
        raise UserError(Message("argument.count", name=name, limit=limit))
    return count


def _result(measurement: measurements.Measurement) -> Result:
    trial, tally, findings = measurement
    return Result(
        level=trial.level,
        bot=str(trial.bot),
        games=tally.games,
        win_rate=tally.win_rate,
        interval=tally.interval,
        mean_score=tally.mean_score,
        findings=tuple(map(str, findings)),
        figures=measurement.to_json(),
    )
