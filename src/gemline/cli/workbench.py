"""What `playtest`, `tune` and `generate` share: their options, their workers and their progress bar."""

import logging
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from gemline.cli.terminal import note, printable
from gemline.messages import UserError

if TYPE_CHECKING:
    from gemline.playtest.jobs import Job, JobProgress
    from gemline.playtest.tally import TrialTally
    from gemline.playtest.trials import Runner

T = TypeVar("T")

BOTS = "random, casual, greedy, search, or your own as module:function or file.py:function"

Levels = Annotated[
    list[str], typer.Argument(metavar="LEVEL...", help="Files, packs, campaign numbers or classic.")
]
BotName = Annotated[str, typer.Option(metavar="NAME", help=f"{BOTS}.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same numbers.")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=256, help="Cores to use; without this, all of them.")
]
Engine = Annotated[
    Literal["auto", "python", "fast"],
    typer.Option(
        help="All give the same numbers. auto takes fast if it is installed and the work repays its start."
    ),
]
Scheduler = Annotated[str, typer.Option(metavar="ADDRESS", help="Play the games on this Dask cluster.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]

_REDRAW_SECONDS = 0.1


def need(module: str, extra: str, flag: str) -> None:
    if find_spec(module) is None:
        raise UserError(
            f'{flag} needs the {extra} extra: run pip install ".[{extra}]" in Gemline\'s checkout.'
        )


def workers(
    jobs: int | None, engine: str, seconds: float, scheduler: str = ""
) -> "AbstractContextManager[Runner]":
    """`seconds` is a guess at how long the whole command would take the Python engine on one core."""
    from gemline.batch.engines import EngineChoice

    choice = EngineChoice(engine, seconds, note)
    if not scheduler:
        from gemline.batch.machine import on_this_machine

        return on_this_machine(jobs, choice)
    need("distributed", "cluster", "--scheduler")
    from gemline.batch.cluster import on_cluster

    # Dask logs tracebacks for a lost scheduler, which the command reports in a sentence.
    logging.disable(logging.ERROR)
    return on_cluster(scheduler, notify=note, choice=choice)


def played(job: "Job[T]", title: str, label: str) -> T:
    """Finish the job of the level with this label."""
    from gemline.cli.bot_options import explaining_bots

    with explaining_bots(label):
        return watched(job, title)


def watched(job: "Job[T]", title: str) -> T:
    """Finish a job, with a progress bar if someone is there to see it."""
    from gemline.playtest.jobs import finish

    if not sys.stderr.isatty():
        return finish(job)
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
    )
    # Redrawing from a thread would keep the workers from being forked.
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, due = bar.add_task(printable(title)[:40], total=1), 0.0

        def show(step: "JobProgress") -> None:
            nonlocal due
            if time.monotonic() >= due:
                bar.update(task, completed=step.share, refresh=True)
                due = time.monotonic() + _REDRAW_SECONDS

        return finish(job, show)


def titles(names: Sequence[str]) -> list[str]:
    """What the progress bar calls each of a command's levels."""
    return [f"{number}/{len(names)} {name}" for number, name in enumerate(names, 1)]


@contextmanager
def stoppable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        note("Stopped; nothing was written.")
        raise


def rate_in_words(tally: "TrialTally") -> str:
    low, high = tally.interval
    return f"{tally.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"
