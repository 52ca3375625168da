import pytest

from gemline import IllegalMove
from tests.engine.pictures import board, fired, game_on, names, struck, wave_of

QUARRY = """
    R   D   G~~ B  Y
    Y2  XXX R1  V  G
    B*~ V   Y   M  M
    X   X   G   B2 _
"""


@pytest.mark.parametrize(("cell", "left"), [("a1", "."), ("c1", "G~"), ("b2", "XX"), ("a3", "B*")])
def test_the_hammer_hits_one_cell(cell, left):
    wave = wave_of(QUARRY, f"hammer {cell}")
    assert (names(wave.hit), str(wave.struck[cell])) == (cell, left)


def test_the_hammer_fires_a_special():
    assert fired(wave_of("R* G B\nY V M\nG B Y", "hammer a1")) == ["hammer a1", "bomb a1"]


def test_the_wand_hits_every_gem_of_the_cells_colour():
    assert struck("G~ R B\nY G2 M\nB Y G", "wand a1") == board("G R B\nY .1 M\nB Y .")


def test_the_breaker_strips_everything_in_its_square_but_the_gems():
    wave = wave_of(QUARRY, "breaker b2")
    assert (wave.score, fired(wave)) == (0, ["breaker b2"])
    assert wave.struck == board("""
        R  D G B  Y
        Y  . R V  G
        B* V Y M  M
        X  X G B2 _
    """)


def test_the_swap_needs_no_line():
    game = game_on("R R G\nV M B\nY V R\nB B* Y")
    assert not game.play("swap a1-a2").waves
    assert game.board == board("V R G\nR M B\nY V R\nB B* Y")


def test_the_swap_fires_specials_and_makes_lines_as_any_swap_does():
    assert fired(wave_of("R* G+ B\nY V M\nG B Y", "swap a1-b1")) == ["bomb+cross b1"]
    assert str(struck("R R G R\nB G R B\nY V M Y", "swap c2-c1")["c1"]) == "R*"


def test_the_swap_can_put_a_dwarf_in_its_exit():
    game = game_on("Y B V\nG D R\nM R Y")
    game.play("swap b2-b3")
    assert game.status == "won"


def test_the_shuffle_moves_plain_gems_and_nothing_else():
    game = game_on(QUARRY)
    start = game.board
    turn = game.play("shuffle")
    assert turn.shuffled and game.board != start
    assert sorted(game.board.pieces) == sorted(start.pieces)
    assert all(str(start[cell]) in "RYGBVM" for cell in turn.shuffle.moved)


def test_extra_adds_five_moves():
    game = game_on("R R G\nV M R\nY V M", moves=3)
    game.play("extra")
    assert game.moves_left == 8


def test_extra_revives_a_level_lost_for_lack_of_moves_even_on_a_dead_board():
    game = game_on("R R G\nV M R\nY V1 M", moves=1, refill=["B", "Y", "B"])
    game.play("c1-c2")
    assert (game.status, game.board.legal_moves()) == ("lost", ())
    with pytest.raises(IllegalMove, match="The game is lost"):
        game.play("hammer a1")
    assert game.play("extra").shuffled
    assert (game.status, game.moves_left, bool(game.legal_moves())) == ("playing", 5, True)


@pytest.mark.parametrize(("goals", "status"), [({}, "over"), ({"score": 1}, "won")])
def test_extra_revives_nothing_else(goals, status):
    game = game_on("R R G\nV M R\nY V M", moves=1, goals=goals)
    game.play("c1-c2")
    with pytest.raises(IllegalMove, match=f"The game is {status}"):
        game.play("extra")


@pytest.mark.parametrize("move", ["hammer a1", "wand a1", "breaker b2", "swap d1-e1", "shuffle"])
def test_a_power_up_costs_no_move(move):
    game = game_on(QUARRY)
    game.play(move)
    assert game.moves_left == 30


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("hammer d1", "holds a dwarf"),
        ("hammer a2", "holds nothing"),
        ("hammer d4", "is a hole"),
        ("hammer e1", "off the board"),
        ("wand a1", "has no colour"),
        ("wand d2", "has no colour"),
        ("breaker c4", "no layers, ice or stones"),
        ("swap b1-c1", "b1 is a stone"),
        ("swap a4-b4", "are alike"),
        ("swap a3-b4", "not neighbours"),
    ],
)
def test_a_power_up_that_would_do_nothing_is_refused(move, reason):
    game = game_on("X X Y D\n. G B W\nR Y G B\nV V M _")
    before = game.to_json()
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.to_json() == before


def test_a_shuffle_with_nothing_to_move_is_refused():
    with pytest.raises(IllegalMove, match="would do nothing"):
        game_on("R* G+ X\nX X X\nX X X").play("shuffle")


def test_classic_has_no_power_ups():
    with pytest.raises(IllegalMove, match="Classic has no power-ups"):
        game_on("R R G\nV M R\nY V M", rules="classic").play("extra")
