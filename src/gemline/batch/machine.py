"""Playing trials on this machine, by the engine that is chosen."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from gemline import kernel
from gemline.batch import cores
from gemline.batch.engines import EngineChoice, require_kernel
from gemline.batch.sharing import kernel_shares, shared
from gemline.playtest.jobs import Job
from gemline.playtest.tally import TrialTally
from gemline.playtest.trials import Runner, Trial


@contextmanager
def on_this_machine(jobs: int | None, choice: EngineChoice) -> Iterator[Runner]:
    """Without `jobs`, it takes every core."""
    workers = jobs or cores.core_count()
    chosen = _chooses_kernel(choice, workers)
    with cores.on_cores(workers) as in_python:

        def run(trial: Trial) -> Job[TrialTally]:
            if not (chosen and choice.gives_kernel(trial)):
                return in_python(trial)
            kernel.load(choice.announce_compiling)
            return _in_kernel(trial, workers)

        yield run


def _chooses_kernel(choice: EngineChoice, workers: int) -> bool:
    if choice.engine == "fast":
        require_kernel()
    if choice.engine == "python" or not kernel.is_installed():
        return False
    if kernel.is_loaded():
        # An earlier call has paid for the start.
        return True
    return choice.may_want_kernel(workers) and (choice.repays_compiling(workers) or kernel.is_compiled())


def _in_kernel(trial: Trial, workers: int) -> Job[TrialTally]:
    """The kernel releases the GIL, so threads share one copy of it, where each process would load its own."""
    from gemline.kernel.trials import playtest

    if workers == 1:
        return (yield from playtest(trial))
    # The threads end with the trial, because the Python engine's workers cannot be forked beside them.
    threads = ThreadPoolExecutor(workers)
    try:
        return (yield from shared(threads, workers, trial, kernel_shares(trial, playtest)))
    finally:
        threads.shutdown(cancel_futures=True)
