"""Which engine plays, and that the choice changes no result."""

import sys
from pathlib import Path

import pytest

from gemline import kernel
from gemline.batch.engines import EngineChoice
from gemline.batch.machine import on_this_machine
from gemline.kernel import trials as kernel_trials
from gemline.playtest import measure, trials, tune
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial
from tests.playtest.bench import GATHER_TEXT, PATIO, measured, terminal_fixture  # noqa: F401


@pytest.fixture
def kernel_games(monkeypatch):
    """The size of each trial that the kernel is given."""
    sizes, playtest = [], kernel_trials.playtest
    monkeypatch.setattr(kernel_trials, "playtest", lambda trial: sizes.append(trial.games) or playtest(trial))
    return sizes


@pytest.mark.parametrize(
    ("engine", "seconds", "compiled", "chosen"),
    [
        ("python", 1000, True, False),
        ("fast", 0, False, True),
        ("auto", 0.5, True, False),
        ("auto", 5, True, True),
        ("auto", 5, False, False),
        ("auto", 60, False, True),
    ],
)
def test_auto_takes_the_kernel_when_the_work_repays_its_start(
    monkeypatch, kernel_games, engine, seconds, compiled, chosen
):
    monkeypatch.setattr(kernel, "is_loaded", lambda: False)
    monkeypatch.setattr(kernel, "is_compiled", lambda: compiled)
    with on_this_machine(1, EngineChoice(engine, seconds)) as run:
        assert finish(run(Trial(PATIO, games=3))) == measured(games=3)
    assert kernel_games == [3] * chosen


def test_auto_does_without_the_extra(monkeypatch, kernel_games):
    monkeypatch.setitem(sys.modules, "numba", None)
    with on_this_machine(1, EngineChoice("auto", 1000)) as run:
        assert finish(run(Trial(PATIO, games=3))) == measured(games=3)
    assert not kernel_games


def test_any_number_of_threads_gives_one_tally(kernel_games):
    tallies = []
    for jobs in (1, 3):
        with on_this_machine(jobs, EngineChoice("fast")) as run:
            tallies.append(finish(run(Trial(PATIO, games=2000, recorded=True))))
    assert tallies[0] == tallies[1] and len(kernel_games) > 3


def test_a_users_bot_plays_on_the_python_engine_and_is_told_so_once(capsys):
    def first(game):
        return game.legal_moves()[0]

    assert measure(PATIO, first, games=3, engine="fast") == measure(PATIO, first, games=3, engine="python")
    assert capsys.readouterr().err == "The fast engine cannot play your own bot, so the Python engine does.\n"


def test_measure_and_tune_give_one_result_on_both(monkeypatch):
    results = measure(PATIO, games=20, engine="python"), tune(PATIO, games=20, engine="python")
    monkeypatch.setattr(trials, "_play_one", None)
    assert results == (measure(PATIO, games=20, engine="fast"), tune(PATIO, games=20, engine="fast"))


@pytest.mark.parametrize(
    "line",
    [
        "playtest patio.toml classic --games 6 --bot random,casual --csv games.csv",
        "tune gather.toml --games 20 --moves 6",
        "generate --seed 7 --width 6 --height 6 --mechanics collect --difficulty easy",
    ],
)
def test_a_command_prints_the_same_on_both(terminal, kernel_games, line):
    Path("gather.toml").write_text(GATHER_TEXT)

    def results(options):
        return terminal.output(f"{line} --json {options}"), [
            file.read_bytes() for file in Path().glob("*.csv")
        ]

    expected = results("--engine python")
    assert not kernel_games
    assert results("--engine fast --jobs 2") == expected and kernel_games
