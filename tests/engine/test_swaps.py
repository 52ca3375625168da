import pytest

from gemline import IllegalMove
from tests.engine.pictures import board, created, game_on, names, struck, wave_of

MIXED = """
    R  R  G  B
    Y  V~ R  X
    B  Y  _  .
    M  M  D  M
"""


def test_a_swap_that_makes_a_line_clears_it_and_costs_a_move():
    game = game_on(MIXED)
    assert names(game.play("c1-c2").waves[0].cleared) == "a1 b1 c1"
    assert game.moves_left == 29


def test_each_swap_is_listed_once_with_the_upper_or_left_cell_first():
    assert sorted(map(str, board(MIXED).legal_moves())) == ["c1-c2", "c4-d4"]


@pytest.mark.parametrize("move", ["c2-c1", "C1-C2", " c1 - c2 "])
def test_a_swap_may_be_written_either_way_round(move):
    assert names(wave_of(MIXED, move).cleared) == "a1 b1 c1"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a2-a3", "a2-a3 makes no line"),
        ("a1-b1", "a1-b1 makes no line"),
        ("b1-c2", "b1 and c2 are not neighbours"),
        ("d1-a2", "d1 and a2 are not neighbours"),
        ("a4-b1", "a4 and b1 are not neighbours"),
        ("a1-a1", "a1 and a1 are not neighbours"),
        ("d1-e1", "e1 is off the board"),
        ("a4-a5", "a5 is off the board"),
        ("b2-b1", "b2 is frozen"),
        ("c2-d2", "d2 is a stone"),
        ("c2-c3", "c3 is a hole"),
        ("d3-d4", "d3 is empty"),
        ("a0-a1", "is not a move"),
        ("a1", "is not a move"),
        ("", "is not a move"),
        ("hammer", "write it like 'hammer c3'"),
        ("axe a1", "is not a move"),
        (None, "is not a move"),
    ],
)
def test_anything_else_is_refused_and_changes_nothing(move, reason):
    game = game_on(MIXED)
    before = game.to_json()
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.to_json() == before


def test_lines_do_not_wrap_round_the_edge_or_pass_through_a_hole():
    assert not board("""
        G B R R
        R Y _ B
        V G R B
        V V R G
    """).matches()
    assert not board("B R Y\nR B V\nR G M").matches()


def test_frozen_gems_bombs_and_crosses_count_in_a_line_but_rainbows_do_not():
    position = board("""
        R~ R* R+
        W  W  W
        G  W  G
    """)
    assert names(position.matches()) == "a1 b1 c1"


def test_a_special_may_be_swapped_with_any_movable_neighbour():
    position = board("""
        Y  G  B
        D  R* V~
        B  X  G+~
    """)
    assert sorted(map(str, position.legal_moves())) == ["a2-b2", "b1-b2"]


def test_one_swap_can_make_two_lines():
    assert struck("R R G\nG G R\nY V M", "c1-c2") == board(". . .\n. . .\nY V M")


def test_a_line_of_four_puts_its_bomb_on_the_swapped_cell():
    picture = """
        G Y M V
        M B G Y
        B V B B
    """
    assert created(wave_of(picture, "b2-b3")) == created(wave_of(picture, "b3-b2")) == {"b3": "B*"}


def test_five_in_a_line_leave_a_rainbow():
    picture = """
        R R G R R
        B G R B Y
        Y V M Y B
    """
    assert created(wave_of(picture, "c2-c1")) == {"c1": "W"}


def test_a_row_and_a_column_made_at_once_leave_one_cross_and_score_each_gem_once():
    picture = """
        R G  R R
        B R  Y B
        Y R  M Y
    """
    wave = wave_of(picture, "a1-b1")
    assert (created(wave), names(wave.cleared), wave.score) == ({"b1": "R+"}, "b1 c1 d1 b2 b3", 500)


def test_a_line_of_five_outranks_a_meeting():
    picture = """
        Y B R V M
        R R G R R
        B G R B Y
        Y V R Y B
    """
    assert created(wave_of(picture, "c1-c2")) == {"c2": "W"}


def test_a_meeting_outranks_a_line_of_four():
    picture = """
        Y B R V
        R R G R
        B G R B
        Y V R Y
    """
    assert created(wave_of(picture, "c1-c2")) == {"c2": "R+"}


def test_lines_that_share_no_cell_each_make_their_own_special():
    picture = """
        R R G R
        G G R G
        Y V M Y
    """
    assert created(wave_of(picture, "c1-c2")) == {"c1": "R*", "c2": "G*"}


@pytest.mark.parametrize(
    ("picture", "refill", "made"),
    [
        ("R R G B\nV M R Y\nY V M V", ["B", "B", "B"], {"a1": "B*"}),
        ("R R G Y\nB M R Y\nB V M V", ["B", "B", "B"], {"a1": "B+"}),
        ("R R G Y\nV B R Y\nY B M V", ["B", "B", "B"], {"b1": "B+"}),
    ],
)
def test_in_a_cascade_a_special_goes_where_lines_meet_or_else_leftmost(picture, refill, made):
    assert created(game_on(picture, refill=refill).play("c1-c2").waves[1]) == made


def test_in_a_cascade_a_column_leaves_its_special_lowest():
    game = game_on("R G Y\nR Y V\nG R M\nB V Y", refill=["BBB"])
    assert created(game.play("a3-b3").waves[1]) == {"a4": "B*"}


def test_a_special_is_never_born_in_a_cell_that_only_thawed():
    game = game_on("B~ R R G\nY V M R\nV Y V M", refill=["", "B", "B", "B"])
    wave = game.play("d1-d2").waves[1]
    assert (created(wave), names(wave.thawed)) == ({"b1": "B*"}, "a1")


def test_classic_makes_no_specials_and_pays_ten_a_gem():
    wave = wave_of("R R G R R\nB G R B Y\nY V M Y B", "c2-c1", rules="classic")
    assert (created(wave), wave.score) == ({}, 50)


@pytest.mark.parametrize(("rules", "scores"), [("classic", [30, 60, 90]), ("cascade", [300, 600, 900])])
def test_each_wave_multiplies_by_its_number(rules, scores):
    game = game_on("R R G\nV M R\nY V M", rules=rules, refill=["BYR", "BYG", "BYB"])
    assert [wave.score for wave in game.play("c1-c2").waves] == scores
    assert game.score == sum(scores)
