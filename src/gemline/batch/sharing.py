"""Sharing a trial's games among workers. A game depends on its number alone, so any split gives one tally."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from itertools import islice
from math import ceil
from typing import NamedTuple

from gemline.batch.costs import seconds_a_game
from gemline.playtest.jobs import Job, JobProgress, finish
from gemline.playtest.own_bots import BotError
from gemline.playtest.tally import TrialTally
from gemline.playtest.trials import Runner, Trial, playtest

# A part of about a fifth of a second costs little to send, and keeps the progress bar moving.
_MOST_SECONDS_A_PART = 0.2
# The kernel takes a millisecond to start a part.
_FEWEST_KERNEL_SECONDS_A_PART = 0.005
_KERNEL_SPEEDUP = 40
# Nothing is known of its speed.
_MOST_GAMES_OF_AN_OWN_BOT = 10
_PATIENCE = 0.1


class Shares(NamedTuple):
    """What plays a trial's parts, and how many games a part has."""

    play: Runner
    fewest: int
    most: int


def python_shares(trial: Trial) -> Shares:
    if trial.has_own_bot:
        return Shares(playtest, 1, _MOST_GAMES_OF_AN_OWN_BOT)
    return Shares(playtest, 1, ceil(_MOST_SECONDS_A_PART / seconds_a_game(trial)))


def kernel_shares(trial: Trial, play: Runner) -> Shares:
    rate = _KERNEL_SPEEDUP / seconds_a_game(trial)
    return Shares(play, ceil(_FEWEST_KERNEL_SECONDS_A_PART * rate), ceil(_MOST_SECONDS_A_PART * rate))


def shared(executor: Executor, workers: int, trial: Trial, shares: Shares | None = None) -> Job[TrialTally]:
    """Only a few parts are out at a time, so memory does not grow with the number of games."""
    tally = TrialTally()
    shares = shares or python_shares(trial)
    parts = _parts(trial, workers, shares)
    # In the order of their games.
    out: list[Future[TrialTally]] = []
    failed = False
    while tally.games < trial.games:
        if not failed:
            out += [
                executor.submit(_play, shares.play, part) for part in islice(parts, 3 * workers - len(out))
            ]
        wait(out[:1] if failed else out, _PATIENCE, FIRST_COMPLETED)
        for future in [future for future in out if future.done()]:
            # A bot's failure waits for the earlier games, so that any number of workers report the same one.
            if future is not out[0] and isinstance(future.exception(), BotError):
                failed = True
                continue
            out.remove(future)
            tally.add(future.result())
        yield JobProgress(tally.games / trial.games, tally)
    return tally


def _parts(trial: Trial, workers: int, shares: Shares) -> Iterator[Trial]:
    """Parts shrink towards the end, so that the workers finish together."""
    given = 0
    while left := trial.games - given:
        games = min(max(shares.fewest, left // (3 * workers)), shares.most, left)
        yield replace(trial, first=trial.first + given, games=games)
        given += games


def _play(play: Runner, part: Trial) -> TrialTally:
    return finish(play(part))
