"""Playing trials on a Dask cluster."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

import distributed

from gemline import kernel
from gemline.batch.engines import EngineChoice
from gemline.batch.sent_code import with_source
from gemline.batch.sharing import Shares, kernel_shares, python_shares, shared
from gemline.messages import UserError, quoted
from gemline.playtest.jobs import Job
from gemline.playtest.own_bots import OwnBot
from gemline.playtest.tally import TrialTally
from gemline.playtest.trials import Runner, Trial, playtest

T = TypeVar("T")

_PATIENCE = 10
# A run that is under way has more to lose than one that has not begun, so it waits longer.
_PATIENCE_FACTOR_IN_A_RUN = 3
_SECONDS_BETWEEN_CHECKS = 1


@contextmanager
def on_cluster(
    address: str,
    patience: float = _PATIENCE,
    notify: Callable[[str], None] = lambda _: None,
    choice: EngineChoice | None = None,
) -> Iterator[Runner]:
    """A runner on the workers of a scheduler. It waits `patience` seconds for it, and for a first worker.

    If the last worker leaves during a run, `notify` is told so, and the run fails unless another one joins.
    """
    named = quoted(address, 80)
    with _connect(address, named, patience) as client:
        cluster = _Cluster(
            client, named, patience * _PATIENCE_FACTOR_IN_A_RUN, notify, choice or EngineChoice()
        )
        cluster.require_workers(patience, f"The Dask scheduler at {named} has no workers.")
        cluster.choose_engine()
        yield cluster.run


class _Executor(Executor):
    """Dask's own executor fails on a result that arrives just as the worker that made it leaves."""

    def __init__(self, client: Any) -> None:
        self._client = client

    def submit(self, function: Callable[..., T], /, *arguments: Any, **keywords: Any) -> Future[T]:
        task = self._client.submit(function, *arguments, pure=False, **keywords)
        future: Future[T] = Future()

        async def fetch() -> None:
            try:
                future.set_result(await self._client.gather(task, asynchronous=True))
            except BaseException as error:
                future.set_exception(error)

        self._client.loop.add_callback(fetch)
        return future


class _Cluster:
    def __init__(
        self, client: Any, named: str, patience: float, notify: Callable[[str], None], choice: EngineChoice
    ) -> None:
        self._client = client
        self._named = named
        self._patience = patience
        self._notify = notify
        self._choice = choice
        # Whether each worker has the kernel, and has it compiled. Both are empty if it is not to be used.
        self._installed: list[bool] = []
        self._compiled: list[bool] = []
        # Read once, so that an edit during the run does not change the bot half-way.
        self._with_source = cache(with_source)

    def require_workers(self, seconds: float, refusal: str) -> None:
        with self._explaining():
            try:
                self._client.wait_for_workers(1, timeout=seconds)
            except TimeoutError:
                versions = {}
            else:
                versions = self._client.run(version, "gemline", on_error="return")
        if not versions:
            raise OSError(refusal)
        ours = version("gemline")
        if any(theirs != ours for theirs in versions.values()):
            raise UserError(f"Every Dask worker needs Gemline {ours} installed, or the numbers would differ.")

    def choose_engine(self) -> None:
        """By what the workers have. This machine needs no kernel."""
        choice, threads = self._choice, self._threads()
        if not choice.may_want_kernel(threads):
            return
        with self._explaining():
            installed = list(self._client.run(kernel.is_installed).values())
            compiled = list(self._client.run(kernel.is_compiled).values())
        if choice.engine == "fast" and not all(installed):
            raise UserError(f"The fast engine needs the fast extra on every Dask worker: {kernel.INSTALL}.")
        if any(installed) and (sum(compiled) == sum(installed) or choice.repays_compiling(threads)):
            self._installed, self._compiled = installed, compiled

    def run(self, trial: Trial) -> Job[TrialTally]:
        """Dask keeps work queued for ever when no worker is left, so the workers are counted as it goes."""
        if isinstance(trial.bot, OwnBot):
            trial = replace(trial, bot=self._with_source(trial.bot))
        job = shared(_Executor(self._client), self._threads(), trial, self._shares(trial))
        checked = time.monotonic()
        while True:
            with self._explaining():
                try:
                    progress = next(job)
                except StopIteration as end:
                    tally: TrialTally = end.value
                    return tally
            yield progress
            if time.monotonic() - checked >= _SECONDS_BETWEEN_CHECKS:
                self._threads()
                checked = time.monotonic()

    def _shares(self, trial: Trial) -> Shares:
        if not (self._installed and self._choice.gives_kernel(trial)):
            return python_shares(trial)
        if sum(self._compiled) < sum(self._installed):
            self._choice.announce_compiling()
        shares = kernel_shares(trial, _in_kernel_if_installed)
        # The others would be left waiting for a slow worker with a large part.
        return (
            shares
            if all(self._installed)
            else shares._replace(fewest=1, most=min(shares.most, 5 * python_shares(trial).most))
        )

    def _threads(self) -> int:
        """How many threads the workers have. With none, it waits for a new worker."""
        while True:
            with self._explaining():
                threads: int = sum(self._client.nthreads().values())
            if threads:
                return threads
            left = f"The last worker has left the Dask cluster at {self._named}"
            self._notify(f"{left}; waiting {self._patience:g} seconds for another.")
            self.require_workers(self._patience, f"{left} and no other joined, so the games were not done.")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            # A client that has lost its scheduler fails in many ways, AttributeError among them.
            lost = isinstance(error, OSError | CancelledError | distributed.KilledWorker)
            if not lost and self._client.status == "running":
                raise
            raise OSError(f"The Dask cluster at {self._named} stopped before the games were done.") from None


def _in_kernel_if_installed(trial: Trial) -> Job[TrialTally]:
    """Runs on a worker, which may have joined after the engine was chosen."""
    if not kernel.is_installed():
        return playtest(trial)
    # The command has said it, once for all of its workers.
    kernel.load(announce=lambda: None)
    from gemline.kernel import trials

    return trials.playtest(trial)


def _connect(address: str, named: str, patience: float) -> Any:
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=patience, set_as_default=False)
    except OSError:
        raise OSError(f"No Dask scheduler answers at {named}.") from None
    except (ValueError, TypeError, OverflowError):
        raise UserError(f"{named} is not a Dask scheduler's address, such as tcp://localhost:8786.") from None
