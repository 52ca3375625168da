"""Run by test_new_element.py, on a copy of the package that has the manual's creeper."""

from dataclasses import replace

import gymnasium
import pytest

from benchmarks import corpus
from benchmarks.soak import Soak
from gemline import Game, IllegalMove, format_level, parse_level
from gemline.app.payloads import turn_payload
from gemline.engine.rng import Rng
from gemline.playtest import measure
from gemline.playtest.bots import hint
from gemline.playtest.candidates import candidate
from tests.engine.pictures import game_on
from tests.engine.replaying import replayed
from tests.playtest.bench import measured
from tests.playtest.test_bots import TWO_MOVES, hinted

CORNER = "R R G B\nV M R Y\nY V M G\nG B Y C"
GARDEN = parse_level("C ? ? ? ? C\n? ? ? ? ? ?\n? ? ? ? ? ?\n? ? C1 C ? ?\n? ? ? ? ? ?\nC ? ? ? ? C")


def test_it_is_read_and_written():
    assert parse_level(format_level(GARDEN)) == GARDEN
    assert [(goal.name, goal.left) for goal in Game(GARDEN).goals] == [("layers", 1), ("creepers", 6)]
    assert parse_level("C C C\n? ? ?\n? ? ?\n? ? ?").board.height == 4


@pytest.mark.parametrize("title", ["CROWD", "C", "C and C", "Plan C or C", "C,Mine"])
def test_titles_are_still_titles(title):
    assert parse_level(f"{title}\n? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?").board.height == 3


def test_it_spreads_in_a_step_of_its_own_and_is_spoken():
    game = game_on(CORNER, refill=["B", "G", "Y"])
    before = game.copy()
    payload = turn_payload(before, game.play("c1-c2"), game)
    assert payload["steps"][1] == {
        "kind": "board",
        "element": "creeper",
        "summary": "The creeper spread to d3.",
        "messages": [{"code": "creeper.spread", "params": {"cell": "d3"}}],
        "moved": {},
        "changed": [{"cell": "d3", "before": "G", "after": "C", "source": "d4"}],
        "goalsLeft": [2],
        "board": [list(row) for row in ("BGYB", "VMGY", "YVMC", "GBYC")],
        "finale": False,
    }
    assert "The creeper spread to d3. " in payload["summary"]
    with pytest.raises(IllegalMove, match="d3 is a creeper and cannot be swapped"):
        game.play("d3-d2")


def test_a_power_up_does_not_set_it_off_and_can_clear_it():
    game = game_on(CORNER)
    game.play("hammer a1")
    assert game.goals[0].left == 1
    before = game.copy()
    assert turn_payload(before, game.play("hammer d4"), game)["summary"].startswith("Hit 1 creeper in")
    assert game.status == "won"


def test_its_turns_end_on_the_engines_board_and_survive_a_save():
    spreads = 0
    for seed in range(20):
        game = Game(GARDEN, seed)
        while moves := game.legal_moves():
            before = Game.from_json(game.to_json())
            turn = game.play(moves[seed % len(moves)])
            assert replayed(before.board, turn.events) == game.board.rows()
            spreads += any(step["kind"] == "board" for step in turn_payload(before, turn, game)["steps"])
            before.play(turn.move)
            assert before.to_json() == game.to_json()
    assert spreads > 20


def test_rl_sees_it_only_on_levels_that_have_it():
    seen, _ = gymnasium.make("gemline.rl:Gemline-v0", level=GARDEN).reset(seed=1)
    assert (seen["board"].shape[0], seen["board"][14].sum(), seen["goals"][9]) == (15, 6, 1)
    assert gymnasium.make("gemline.rl:Gemline-v0", level=30).reset()[0]["board"].shape[0] == 14
    seen, _ = gymnasium.make("gemline.rl:Gemline-v1", levels=GARDEN).reset(seed=1)
    assert (seen["board"].shape[0], seen["board"][31].sum(), seen["goals"][31]) == (32, 6, 1)


def test_its_levels_go_to_the_python_engine(capsys):
    assert measure(GARDEN, games=2, engine="fast") == measure(GARDEN, games=2, engine="python")
    assert "cannot play a level with an element that it lacks" in capsys.readouterr().err
    envs = gymnasium.make_vec("gemline.rl:Gemline-v1", 1, levels=[GARDEN, 1])
    assert envs.reset(options={"level": GARDEN})[0]["board"][0, 31].sum() == 6


def test_the_bots_aim_at_it():
    assert (hinted(TWO_MOVES), hinted(TWO_MOVES.replace("Y V M Y", "C V M Y"))) == ("c5-d5", "c1-d1")
    level = replace(GARDEN, moves=15, colors=5)
    assert measured(level, "greedy", 60).interval[0] > measured(level, "random", 60).interval[1]


def test_overtime_tells_exactly_what_other_budgets_would_win():
    long = measured(replace(GARDEN, moves=1), games=40, overtime=25)
    wins = [measured(replace(GARDEN, moves=budget), games=40).wins for budget in (12, 25)]
    assert [long.wins_within(budget) for budget in (12, 25)] == wins
    assert 0 < wins[0] < wins[1]


def test_the_generator_places_it_and_the_soak_holds():
    rng = Rng(1)
    level = next(filter(None, (candidate(["creepers"], 8, 8, 4, rng) for _ in range(100))))
    assert "C" in str(level.board) and hint(Game(level))
    assert Soak(0).run(1000).seen["moves"] == 1000


@pytest.mark.parametrize("case", ["random games 0", "drafts 0"])
def test_levels_without_it_are_as_they_were(case):
    assert corpus.digest(corpus.cases()[case]()) == corpus.recorded()[case]
