"""Squares, the fireflies that they leave, where those fly, and their pairs."""

import pytest

from gemline import Game, IllegalMove, parse_level
from tests.engine.kernel_game import looked_at
from tests.engine.pictures import board, created, goals_left, names, quiet, refereed, struck, targets, wave_of
from tests.engine.referee import Referee

ALL = ["bomb", "cross", "rainbow", "firefly"]
SQUARE = "R R Y\nR G R\nB V M"


def test_a_square_is_a_line_only_where_fireflies_can_be_made():
    assert struck(SQUARE, "c2-b2", specials=ALL) == board(". . Y\n. F G\nB V M")
    with pytest.raises(IllegalMove):
        refereed(SQUARE).play("c2-b2")


def test_a_square_hits_the_obstacles_beside_it():
    assert struck("R R S\nR G R\nO X(R) X", "c2-b2", specials=ALL) == board(". . .\n. F G\n. . X")


@pytest.mark.parametrize(
    ("picture", "specials", "made"),
    [
        ("V M R B Y\nR R G Y V\nY R Y V M", ALL, {}),
        ("V M R B Y\nR R G Y V\nY R R V M", ALL, {"c2": "F"}),
        ("V M R B Y\nR R G R V\nY R R V M", ALL, {"c2": "F"}),
        ("V M R B Y\nR R G R V\nY R R V M", ["bomb"], {"c2": "R*"}),
        ("V M R B Y\nR R G R R\nY R R V M", ALL, {"c2": "W"}),
        ("V M R B Y\nR R G R R\nY R R V M", ["firefly"], {"c2": "F"}),
        ("V M R B Y\nR R G Y V\nY R R V M\nB G R M Y", ALL, {"c2": "R+"}),
        ("V M R B Y\nR R G R R\nY V M Y B", ["bomb"], {"c2": "R*"}),
        ("V M R B Y\nR R G R R\nY V M Y B", [], {}),
    ],
)
def test_a_group_leaves_the_best_special_that_the_level_names(picture, specials, made):
    assert created(wave_of(picture, "c1-c2", specials=specials)) == made


def test_no_square_stands_at_the_start():
    level = parse_level('colors = 3\nspecials = ["firefly"]\nboard = """\n' + "? ? ? ? ? ?\n" * 6 + '"""')
    for seed in range(20):
        position = looked_at(Referee(Game(level, seed)).game.board, squares=True)
        assert position.swaps() and not position.lines()


def test_a_board_whose_only_swap_makes_a_square_is_not_shuffled():
    game = refereed("R R~ XX\nR G R\nB V M", specials=ALL)
    assert not game.play("hammer c1").shuffled
    assert list(map(str, game.game.legal_moves())) == ["b2-c2"]


@pytest.mark.parametrize(
    ("cells", "goals", "target"),
    [
        pytest.param("", {}, "a4", id="the lowest corner, then the leftmost"),
        pytest.param("a4=M*", {}, "e4", id="not a special"),
        pytest.param("d2=X", {}, "d2", id="an obstacle before a gem"),
        pytest.param("d2=M! e4=L", {}, "d2", id="a key while a gate stands"),
        pytest.param("d2=M!", {}, "a4", id="not a key without a gate"),
        pytest.param("d2=X", {"collect": {"B": 9}}, "a1", id="a wanted colour before an obstacle"),
        pytest.param("c2=B1", {"collect": {"M": 9}}, "c2", id="a layer before a wanted colour"),
        pytest.param("c2=B3 e1=M1", {}, "e1", id="the layer that the fewest lines reach"),
        pytest.param("c2=B1 e1=L1 a1=B!", {}, "c2", id="not a layer under a gate"),
        pytest.param("d2=D", {}, "d4", id="under a dwarf"),
        pytest.param("b2=O e4=X", {"clear": {"boulders": 1}}, "b2", id="what is to be cleared"),
        pytest.param("b2=R! e4=L a4=X", {"clear": {"gates": "all"}}, "b2", id="a key for the gates"),
        pytest.param("a4=M1 e4=V(9) c2=B(8)~", {}, "c2", id="the shortest fuse before all else"),
    ],
)
def test_where_a_firefly_flies(cells, goals, target):
    wave = quiet(f"c3=F {cells}", goals=goals).play("hammer c3").waves[0]
    assert (targets(wave), set(map(str, wave.hit))) == (target, {"c3", target})


def test_a_firefly_follows_a_dwarfs_way_through_a_portal():
    wave = quiet("c3=F a4=D", portals=[["a4", "e4"]]).play("hammer c3").waves[0]
    assert targets(wave) == "e4"


def test_a_firefly_passes_over_what_the_wave_hits_anyway():
    wave = quiet("c1=F a1=B(2) d4=R(7)").play("c1-c2").waves[0]
    assert (targets(wave), names(wave.hit)) == ("d4", "a1 b1 c1 c2 d4")


def test_a_preview_shows_the_target_whatever_the_seed():
    assert {targets(quiet("c3=F e1=M1", seed).game.preview("c3-c4")) for seed in range(5)} == {"e1"}


def test_what_a_firefly_sets_off_is_known_before_the_next_one_chooses():
    wave = quiet("c3=F d3=F a1=B+1 b1=B*1 e4=X").play("c3-d3").waves[0]
    assert targets(wave).split()[:2] == ["a1", "e4"]


def test_a_firefly_has_no_target_when_everything_is_hit():
    wave = wave_of("W W F\nG R B\nY G R", "a1-b1")
    assert (targets(wave), len(wave.hit)) == ("", 9)


def test_a_firefly_carries_a_bomb_to_its_target():
    wave = quiet("a1=F b1=B* e4=V1").play("a1-b1").waves[0]
    assert names(wave.hit) == "a1 b1 d3 e3 d4 e4"


def test_a_firefly_carries_a_cross_to_its_target():
    wave = quiet("a1=B+ b1=F e4=V1").play("a1-b1").waves[0]
    assert names(wave.hit) == "a1 b1 e1 e2 e3 a4 b4 c4 d4 e4"


def test_two_fireflies_take_three_targets():
    wave = quiet("a1=F b1=F c3=R(5) d2=M1 b4=X").play("a1-b1").waves[0]
    assert (targets(wave), len(wave.hit)) == ("c3 d2 b4", 5)


def test_with_a_rainbow_each_loose_plain_gem_of_the_commonest_colour_flies():
    wave = wave_of("F W G R\nG X X G~\nX X G! X\nX X X Y", "a1-b1")
    assert (names(wave.cleared - {(2, 2)}), len(targets(wave).split())) == ("a1 b1 c1 a2", 3)


def test_fired_specials_count_alone_in_pairs_and_in_chains():
    game = quiet("a1=F b1=B* e4=V1 d4=R+", goals={"fire": {"bomb": 3, "cross": 3, "firefly": 3}})
    assert [blast.kind for blast in game.play("a1-b1").waves[0].blasts] == ["firefly+bomb", "bomb", "cross"]
    assert goals_left(game.game) == [0, 2, 2, 2]
