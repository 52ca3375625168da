"""Sharing a trial's games among workers. A game depends on its number alone, so any split gives one tally."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from itertools import islice

from gemline.playtest.jobs import Job, JobProgress, finish
from gemline.playtest.own_bots import BotError
from gemline.playtest.tally import TrialTally
from gemline.playtest.trials import Trial, playtest

# A part of about a fifth of a second costs little to send, and keeps the progress bar moving.
_MOST_GAMES_A_PART = 50
_MOST_SEARCH_GAMES_A_PART = 2
_PATIENCE = 0.1


def shared(executor: Executor, workers: int, trial: Trial) -> Job[TrialTally]:
    """Only a few parts are out at a time, so memory does not grow with the number of games."""
    tally = TrialTally()
    parts = _parts(trial, workers)
    # In the order of their games.
    out: list[Future[TrialTally]] = []
    failed = False
    while tally.games < trial.games:
        if not failed:
            out += [executor.submit(_play, part) for part in islice(parts, 3 * workers - len(out))]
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


def _parts(trial: Trial, workers: int) -> Iterator[Trial]:
    """Parts shrink towards the end, so that the workers finish together."""
    most = _MOST_SEARCH_GAMES_A_PART if trial.bot == "search" else _MOST_GAMES_A_PART
    given = 0
    while left := trial.games - given:
        games = max(1, min(most, left // (3 * workers)))
        yield replace(trial, first=trial.first + given, games=games)
        given += games


def _play(part: Trial) -> TrialTally:
    return finish(playtest(part))
