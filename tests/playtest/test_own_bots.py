"""A user's function as a bot, through `measure` and `tune`."""

import gc
import random
import subprocess
import sys
import threading
from dataclasses import replace
from types import ModuleType

import numpy as np
import pytest

from gemline import Game, Move, UserError, parse_level
from gemline.engine.rng import Rng
from gemline.playtest import BotError, measure, tune
from gemline.playtest.bots import hint
from gemline.playtest.trials import Trial
from tests.playtest.bench import GATHER_TEXT, HOPELESS_TEXT, PATIO, PATIO_TEXT, terminal_fixture  # noqa: F401

GATHER, HOPELESS = parse_level(GATHER_TEXT), parse_level(HOPELESS_TEXT)
DICE = random.Random()


def dicey(game):
    moves = game.legal_moves()
    return moves[(random.randrange(99) + DICE.randrange(99) + np.random.randint(99)) % len(moves)]


def reachable(start):
    seen, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not (callable(each) or isinstance(each, ModuleType)):
            seen[id(each)] = each
            waiting += gc.get_referents(each)
    return list(seen.values())


def test_the_functions_give_what_the_commands_print(terminal):
    measured, tuned = measure("patio.toml", games=6, seed=2), tune(PATIO, 0.7, games=6)
    (printed,) = terminal.json("playtest patio.toml --games 6 --seed 2")
    assert measured.figures.items() <= printed.items()
    assert (measured.level, measured.bot, measured.win_rate) == (PATIO, "casual", printed["win_rate"])
    assert tuned.level == parse_level(terminal.json("tune patio.toml --games 6 --win-rate 0.7")["text"])
    assert tune(GATHER, moves=3, games=4).level.moves == 3


def test_a_function_that_plays_as_a_built_in_bot_gets_its_figures_and_its_tuning():
    assert (
        measure(PATIO, lambda game: str(hint(game)), games=8).figures
        == measure(PATIO, "greedy", games=8).figures
    )
    assert tune(GATHER, bot=hint, games=8).level == tune(GATHER, bot="greedy", games=8).level


def test_nothing_of_the_future_can_be_reached():
    level = parse_level(f'seed = 987654321\nrefill = ["{"RYGBV" * 8}"]\n{PATIO_TEXT}')
    (seed,) = Trial(level, games=1).seeds()
    true, shown = Game(level, seed), []

    def look(game):
        shown.append(game.seed)
        assert (game.board, game.goals, game.score) == (true.board, true.goals, true.score)
        things = reachable(game)
        assert not {seed, level.seed, true.supply.rng.state} & {each for each in things if type(each) is int}
        assert not any(type(each) is tuple and each[:3] == ("R", "Y", "G") for each in things)
        assert [each.state for each in things if isinstance(each, Rng)] == [game.seed]
        assert not game.supply.drawn
        true.play(move := hint(game))
        true.lift_budget()
        return move

    measure(level, look, games=1)
    assert len(set(shown)) == len(shown) > 3


def test_a_piece_that_only_the_refills_bring_can_be_played_and_saved():
    firefly = parse_level(f"refill = {['F'] * 5}\n{GATHER_TEXT}")
    boards = []

    def save(game):
        boards.append(str(Game.from_json(game.to_json()).board))
        return hint(game)

    assert measure(firefly, save, games=2).figures == measure(firefly, "greedy", games=2).figures
    assert "F" in boards[1]


def test_what_a_bot_does_to_its_game_harms_nothing():
    def vandal(game):
        move = hint(game)
        game.board.floor = game.level.board.floor = 0
        game.play("hammer a1")
        game.score = game.moves_left = 99
        return move

    assert measure(PATIO, vandal, games=3).figures == measure(PATIO, "greedy", games=3).figures


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_bot_that_draws_random_numbers_gives_one_result_for_any_jobs(monkeypatch, start):
    monkeypatch.setattr(threading, "active_count", lambda: 1 if start == "fork" else 2)
    random.seed(1)
    alone = measure(GATHER, dicey, games=8)
    assert random.random() == random.Random(1).random()
    assert measure(GATHER, dicey, games=8, jobs=2) == alone


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_lambda_needs_a_forked_worker(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    assert measure(GATHER, lambda game: hint(game), games=2, jobs=2).games == 2
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    with pytest.raises(BotError, match="Define it at the top of a module, or use jobs=1"):
        measure(GATHER, lambda game: hint(game), games=1, jobs=2)


def test_overtime_looks_like_five_extra_moves():
    seen = []
    measure(replace(HOPELESS, moves=3), lambda game: seen.append(game.moves_left) or hint(game), games=1)
    assert seen == [3, 2, 1, 5, 4, 3, 2, 1]


def test_a_bot_that_looks_at_its_budget_is_tuned_by_games_at_each_budget():
    def hurried(game):
        # It tries its best in the first games, so that the guess from them is wrong.
        if game.moves_left <= 2 or game.level.moves == 25:
            return hint(game)
        return min(game.legal_moves(), key=lambda move: game.preview(move).collected("R"))

    budget = tune(GATHER, 0.5, hurried, games=8).level.moves
    misses = [
        abs(measure(replace(GATHER, moves=budget + more), hurried, games=8).win_rate - 0.5)
        for more in (-1, 0, 1)
    ]
    assert misses[1] == min(misses)
    assert budget > tune(GATHER, 0.5, "greedy", games=8).level.moves


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda: 1 / 0, r"It raised ZeroDivisionError: division by zero \(test_own_bots.py, line \d+\)\.$"),
        (lambda: sys.exit(3), "It raised SystemExit: 3 "),
        (lambda: None, "It returned None, which is neither"),
        (lambda: Move(7), "which is neither"),
        (lambda: "left", "It returned 'left'. "),
        (lambda: "a1-c1", "It returned 'a1-c1'. a1 and c1 are not neighbours."),
        (lambda: Move.parse("extra"), "Bots play without power-ups."),
    ],
)
def test_a_failure_names_the_level_the_seed_and_the_move(answer, said):
    given = []

    def bot(game):
        given.append(game.to_json())
        return answer() if game.history else hint(game)

    with pytest.raises(BotError, match=said) as caught:
        measure(PATIO, bot)
    seed = next(Trial(PATIO).seeds())
    assert f"failed at move 2 of 'Patio', seed {seed}: " in str(caught.value)
    assert (caught.value.seed, caught.value.game.to_json()) == (seed, given[-1])


@pytest.mark.parametrize(
    ("arguments", "kind", "said"),
    [
        ({"bot": "best"}, UserError, "no bot called 'best'"),
        ({"bot": 3}, TypeError, "a name or a function"),
        ({"games": 2.5}, TypeError, "games takes a whole number"),
        ({"jobs": 0}, UserError, "jobs must be from 1"),
        ({"engine": "turbo"}, UserError, "no engine called 'turbo'"),
        ({"moves": 0}, UserError, "moves must be from 1"),
        ({"win_rate": 60}, UserError, "such as 0.6"),
    ],
)
def test_a_bad_argument_is_named(arguments, kind, said):
    with pytest.raises(kind, match=said):
        tune(PATIO, **arguments)


def test_a_name_in_a_trial_is_never_imported():
    with pytest.raises(UserError, match="no bot called"):
        Trial(PATIO, "gemline.playtest.bots:hint")


def test_the_game_loads_none_of_this_and_one_job_needs_only_what_pyodide_has():
    program = """if True:
        import sys, gemline.app.api
        assert not [name for name in sys.modules if name.endswith(("own_bots", "bot_loading"))]
        sys.modules.update(dict.fromkeys(["gemline.batch", "multiprocessing", "numba", "numpy"]))
        from gemline.playtest import measure
        measure(1, lambda game: game.legal_moves()[0], games=1)
    """
    subprocess.run([sys.executable, "-c", program], check=True)
