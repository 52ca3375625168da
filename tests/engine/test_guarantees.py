"""No line stands and a swap exists, even on boards that are forced dead."""

from collections import Counter

import pytest

from gemline import Board, Game, parse_level
from gemline.engine.level import Level
from tests.engine.kernel_game import looked_at
from tests.engine.pictures import board, refereed
from tests.engine.referee import Referee

RULES = ["classic", "cascade"]


def holds(game):
    position = looked_at(game.board, game.level.squares)
    return game.status == "playing" and not position.lines() and bool(position.swaps())


def dealt(level, seed):
    return Referee(Game(level, seed)).game


def stripes(size, colors):
    """Diagonal stripes of four or more colours have no line and no swap."""
    return "\n".join(
        " ".join("RYGBVM"[(row + column) % colors] for column in range(size)) for row in range(size)
    )


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("size", "colors"), [(3, 3), (3, 6), (4, 6), (8, 6), (12, 3)])
def test_random_gems_are_drawn_so_that_both_hold(rules, size, colors):
    level = Level(Board.from_rows([["?"] * size] * size), rules=rules, colors=colors)
    assert all(holds(dealt(level, seed)) for seed in range(20))


def test_given_gems_stay_where_some_drawing_gives_a_swap():
    level = parse_level("R R G\nV M ?\nY B Y")
    assert {dealt(level, seed).board for seed in range(20)} == {board("R R G\nV M R\nY B Y")}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("size", "colors"), [(4, 4), (8, 6), (12, 4)])
def test_a_dead_given_board_is_shuffled_at_the_start(rules, size, colors):
    level = Level(board(stripes(size, colors)), rules=rules)
    assert not level.board.legal_moves()
    for seed in range(5):
        game = dealt(level, seed)
        assert holds(game)
        assert Counter(game.board.pieces) == Counter(level.board.pieces)


@pytest.mark.parametrize("rules", RULES)
def test_a_board_that_a_turn_leaves_dead_is_shuffled_at_no_cost(rules):
    for seed in range(20):
        referee = refereed("R R G Y\nV M R B\nY V M V", seed, rules=rules, refill=["B", "G", "R"])
        game = referee.game
        turn = referee.play("c1-c2")
        assert turn.shuffled and holds(game)
        assert Counter(game.board.pieces) == Counter(turn.shuffle.before.pieces)
        assert (game.moves_left, game.score) == (29, turn.waves[0].score)


def test_a_shuffle_leaves_all_but_the_movable_plain_gems_in_place():
    level = parse_level("R  D  G  B\nY2 G  B*~ R\nG  X  R  Y1\nB  R  Y~ _")
    assert not level.board.legal_moves()
    for seed in range(10):
        game = dealt(level, seed)
        assert holds(game) and game.board.floor == level.board.floor
        assert [str(game.board[cell]) for cell in ("b1", "c2", "b3", "c4", "d4")] == [
            "D",
            "B*~",
            "X",
            "Y~",
            "_",
        ]


@pytest.mark.parametrize("rules", RULES)
def test_gems_are_recoloured_when_no_shuffle_can_help(rules):
    level = Level(board("R Y G\nB V M\nR Y G"), rules=rules)
    for seed in range(10):
        game = dealt(level, seed)
        assert holds(game)
        assert all(len(token) == 1 for row in game.board.rows() for token in row)


def test_a_gem_becomes_a_bomb_when_no_colouring_can_help():
    referee = refereed("R G _\n_ _ _\n_ _ XXX")
    game = referee.game
    assert referee.play("hammer c3").shuffled and holds(game)
    assert sorted(game.board[cell].kind for cell in ("a1", "b1")) == ["bomb", "gem"]


def test_the_level_is_lost_only_when_not_even_a_bomb_gives_a_move():
    referee = refereed("XXX XXX XXX\nXXX XXX XXX\nR* G XXX")
    game = referee.game
    referee.play("a3-b3")
    assert (game.status, game.moves_left) == ("lost", 29)


@pytest.mark.parametrize("rules", RULES)
def test_lines_that_stand_after_thirty_waves_are_shuffled_away(rules):
    referee = refereed("R R G\nV M R\nY V M", rules=rules, refill=["B" * 40] * 3)
    game = referee.game
    turn = referee.play("c1-c2")
    assert (len(turn.waves), turn.shuffled) == (30, True)
    assert turn.shuffle.before.matches() and holds(game)


def test_specials_that_stand_in_a_line_after_thirty_waves_are_recoloured():
    referee = refereed("R R G\nV M R\nY V M", refill=["B" * 29 + "B*"] * 3)
    game = referee.game
    referee.play("c1-c2")
    assert holds(game)
    assert [game.board[cell].kind for cell in ("a1", "b1", "c1")] == ["bomb"] * 3
