import pytest

from gemline import CLASSIC, Game, IllegalMove
from tests.engine.pictures import game_on

THREE_REDS = """
    R R G
    V M R
    Y V M
"""
NO_CASCADE = ["B", "Y", "B"]
BLUE_CASCADE = ["BY", "BG", "BY"]


def after_one_move(picture=THREE_REDS, refill=NO_CASCADE, **fields):
    game = game_on(picture, refill=refill, **fields)
    game.play("c1-c2")
    return game


def test_a_level_without_goals_is_over_when_the_moves_run_out():
    game = after_one_move(moves=1)
    assert (game.status, game.stars, game.legal_moves()) == ("over", 0, ())
    with pytest.raises(IllegalMove, match="The game is over"):
        game.play("a1-a2")


def test_classic_lasts_thirty_moves():
    game = Game(CLASSIC, seed=1)
    while game.status == "playing":
        game.play(game.legal_moves()[0])
    assert (game.status, len(game.history)) == ("over", 30)


def test_a_level_with_a_goal_unmet_is_lost_when_the_moves_run_out():
    assert after_one_move(moves=1, goals={"score": 301}).status == "lost"
    assert after_one_move(moves=1, goals={"score": 300}).status == "won"


def test_a_cascade_on_the_last_move_counts():
    assert after_one_move(refill=BLUE_CASCADE, moves=1, goals={"collect": {"B": 3}}).status == "won"


def test_every_goal_must_be_met():
    game = after_one_move("R1 R2 G\nV D R\nY V M", goals={"score": 200, "collect": {"R": 5}})
    assert game.status == "playing"
    assert [(goal.name, goal.left, goal.target) for goal in game.goals] == [
        ("layers", 1, 3),
        ("dwarfs", 1, 1),
        ("red gems", 2, 5),
        ("score", 0, 200),
    ]


def test_ice_and_stones_are_no_goals():
    assert after_one_move("R1 R G\nV M R\nY~ XX M").status == "won"


def test_collecting_counts_bombs_and_the_gem_under_a_newborn_but_not_a_thawed_gem():
    game = game_on("R R* G R\nB R~ R B\nY V M Y", goals={"collect": {"R": 99}})
    assert game.preview("c2-c1").collected("R") == 4


@pytest.mark.parametrize(("stars", "earned"), [([301, 400], 1), ([300, 400], 2), ([200, 300], 3), ([], 1)])
def test_a_win_earns_one_star_and_the_score_the_others(stars, earned):
    assert after_one_move(moves=1, goals={"score": 1}, stars=stars).stars == earned


@pytest.mark.parametrize("spare", [0, 1, 12, 998])
def test_the_finale_fires_a_special_for_each_spare_move_at_multiplier_one(spare):
    game = game_on(THREE_REDS, refill=NO_CASCADE, moves=spare + 1, goals={"score": 1})
    turn = game.play("c1-c2")
    armed = [piece.kind for volley in turn.finale for piece in volley.armed.values()]
    waves = [wave for volley in turn.finale for wave in volley.waves]
    assert len(armed) == game.moves_left == spare
    assert set(armed) <= {"bomb", "cross"}
    assert (len(turn.waves), turn.score) == (1, 300)
    assert game.score == 300 + 100 * sum(len(wave.cleared) for wave in waves)
    assert not game.board.matches()


def test_the_finale_counts_towards_the_stars():
    assert after_one_move(moves=5, goals={"score": 1}, stars=[400, 500]).stars == 3
