"""Playing trials on a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

import distributed

from gemline.batch.sharing import shared
from gemline.engine.errors import quoted
from gemline.playtest.trials import Runner

_PATIENCE = 10


@contextmanager
def on_cluster(address: str, patience: float = _PATIENCE) -> Iterator[Runner]:
    """A runner on the workers of a scheduler. It waits `patience` seconds for it, and for a first worker."""
    named = quoted(address, 80)
    with _connect(address, named, patience) as client:
        try:
            client.wait_for_workers(1, timeout=patience)
        except TimeoutError:
            raise OSError(f"The Dask scheduler at {named} has no workers.") from None
        ours = version("gemline")
        if any(theirs != ours for theirs in client.run(version, "gemline", on_error="return").values()):
            raise ValueError(
                f"Every Dask worker needs Gemline {ours} installed, or the numbers would differ."
            )
        try:
            yield partial(shared, client.get_executor(pure=False), sum(client.nthreads().values()))
        except (CancelledError, distributed.KilledWorker):
            raise OSError(f"The Dask cluster at {named} stopped before the games were done.") from None


def _connect(address: str, named: str, patience: float) -> Any:
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=patience, set_as_default=False)
    except OSError:
        raise OSError(f"No Dask scheduler answers at {named}.") from None
    except (ValueError, TypeError, OverflowError):
        raise ValueError(
            f"{named} is not a Dask scheduler's address, such as tcp://localhost:8786."
        ) from None
