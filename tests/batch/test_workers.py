import multiprocessing
import os
import shutil
import signal
import socket
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from distributed import LocalCluster

from gemline import UserError, kernel
from gemline.batch.cluster import on_cluster
from gemline.batch.cores import on_cores
from gemline.batch.engines import EngineChoice
from gemline.batch.sent_code import with_source
from gemline.playtest import BotError, trials
from gemline.playtest.bot_loading import find_bot
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial
from tests.playtest.bench import PATIO, measured, own_modules_fixture  # noqa: F401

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


@pytest.mark.skipif(os.name != "posix", reason="needs signal masks")
def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_its_parent(monkeypatch):
    # With a second thread, workers are spawned as on macOS, which takes a while.
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    others = set(multiprocessing.active_children())
    with on_cores(2) as run:
        job = run(TRIAL)
        next(job)
        for worker in set(multiprocessing.active_children()) - others:
            os.kill(worker.pid, signal.SIGINT)
        assert finish(job) == measured(games=31, seed=4, overtime=15)


def written_bot(place):
    """A bot in two files."""
    Path("brain").mkdir(exist_ok=True)
    Path("brain/taste.py").write_text(f"PLACE = {place}")
    Path("mine.py").write_text(
        "from brain.taste import PLACE\ndef play(game): return game.legal_moves()[PLACE]"
    )
    for name in ("mine", "brain", "brain.taste"):
        sys.modules.pop(name, None)
    return find_bot("mine:play")


def test_a_dask_cluster_gives_the_same_tally_and_is_sent_a_users_bot(own_modules, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    with LocalCluster(n_workers=0, threads_per_worker=1, **ON_LOOPBACK) as cluster:
        with pytest.raises(OSError, match="has no workers"), on_cluster(cluster.scheduler_address, 1):
            pass
        cluster.scale(2)
        cluster.wait_for_workers(2)
        with on_cluster(cluster.scheduler_address) as run:
            assert finish(run(TRIAL)) == measured(games=31, seed=4, overtime=15)
            bot = written_bot(0)
            expected, sent = measured(bot=bot, games=6), with_source(bot)
            shutil.rmtree("brain")
            assert finish(run(Trial(PATIO, sent, 6))) == expected
            # An edited bot has the name of the one that the workers have loaded by now.
            bot = written_bot(-1)
            assert finish(run(Trial(PATIO, bot, 6))) == measured(bot=bot, games=6) != expected
            monkeypatch.setitem(sys.modules, "only_here", SimpleNamespace(play=print))
            with pytest.raises(BotError, match="On a Dask worker: There is no module called 'only_here'"):
                finish(run(Trial(PATIO, find_bot("only_here:play"))))


@pytest.fixture
def cluster():
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **ON_LOOPBACK) as cluster:
        yield cluster


def test_a_clusters_workers_play_on_the_engine_that_is_chosen(cluster, monkeypatch):
    expected = measured(games=31, seed=4, overtime=15)
    kernel.load()
    monkeypatch.setattr(trials, "_play_one", None)
    for choice in (EngineChoice("fast"), EngineChoice("auto", seconds=60)):
        with on_cluster(cluster.scheduler_address, choice=choice) as run:
            assert finish(run(TRIAL)) == expected
    monkeypatch.undo()
    monkeypatch.setitem(sys.modules, "numba", None)
    with on_cluster(cluster.scheduler_address, choice=EngineChoice("auto", seconds=60)) as run:
        assert finish(run(TRIAL)) == expected
    with (
        pytest.raises(UserError, match="on every Dask worker"),
        on_cluster(cluster.scheduler_address, choice=EngineChoice("fast")),
    ):
        pass


def run_out(job):
    """A job that stands still yields ten times a second, so this gives up on it after about a minute."""
    for _ in zip(range(600), job, strict=False):
        pass


def test_a_run_ends_when_its_last_worker_has_left_for_good(cluster):
    with (
        pytest.raises(OSError, match=r"The last worker has left .* and no other joined"),
        on_cluster(cluster.scheduler_address, 1) as run,
    ):
        job = run(ENDLESS)
        next(job)
        cluster.scale(0)
        run_out(job)


def test_a_run_says_that_its_last_worker_has_left_and_goes_on_with_a_new_one(cluster):
    said = []

    def replace_worker(message):
        said.append(message)
        cluster.scale(1)

    with on_cluster(cluster.scheduler_address, notify=replace_worker) as run:
        job = run(Trial(PATIO, games=300))
        next(job)
        cluster.scale(0)
        assert finish(job) == measured(games=300)
    (message,) = said
    assert message.startswith("The last worker has left") and "waiting 30 seconds" in message


def test_a_scheduler_that_stops_while_a_worker_is_awaited_is_named(cluster):
    with (
        pytest.raises(OSError, match="stopped before the games were done"),
        on_cluster(cluster.scheduler_address, 2, notify=lambda _: cluster.close()) as run,
    ):
        job = run(ENDLESS)
        next(job)
        cluster.scale(0)
        run_out(job)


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
