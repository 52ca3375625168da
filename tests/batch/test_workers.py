import multiprocessing
import socket

import pytest
from distributed import LocalCluster

from gemline.batch.cluster import on_cluster
from gemline.batch.cores import on_cores
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial
from tests.playtest.bench import PATIO, measured

TRIAL = Trial(PATIO, games=31, seed=4, overtime=15)
ENDLESS = Trial(PATIO, games=10_000_000)
ON_LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}


@pytest.mark.parametrize("jobs", [1, 2, 3])
def test_any_number_of_jobs_gives_one_tally(jobs):
    with on_cores(jobs) as run:
        assert finish(run(TRIAL)) == measured(games=31, seed=4, overtime=15)


def test_a_killed_worker_is_reported_and_none_is_left():
    others = set(multiprocessing.active_children())
    with pytest.raises(OSError, match="worker process was killed"), on_cores(2) as run:
        job = run(ENDLESS)
        next(job)
        (set(multiprocessing.active_children()) - others).pop().kill()
        finish(job)
    assert set(multiprocessing.active_children()) <= others


def test_a_dask_cluster_gives_the_same_tally():
    with LocalCluster(n_workers=0, threads_per_worker=1, **ON_LOOPBACK) as cluster:
        with pytest.raises(OSError, match="has no workers"), on_cluster(cluster.scheduler_address, 1):
            pass
        cluster.scale(2)
        cluster.wait_for_workers(2)
        with on_cluster(cluster.scheduler_address) as run:
            assert finish(run(TRIAL)) == measured(games=31, seed=4, overtime=15)


def test_an_absent_scheduler_is_named():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with (
            pytest.raises(OSError, match=f"No Dask scheduler answers at '{address}'"),
            on_cluster(address, 0.3),
        ):
            pass


def test_a_malformed_address_is_named():
    with (
        pytest.raises(ValueError, match="not a Dask scheduler's address"),
        on_cluster("tcp://127.0.0.1:port", 0.3),
    ):
        pass
