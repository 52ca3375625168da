"""Layers, ice, stones, holes and dwarfs, and how pieces fall among them."""

from tests.engine.pictures import board, game_on, names, paths, struck, wave_of


def test_a_hit_takes_one_layer_and_layers_stay_when_gems_move():
    assert struck("R1 R3 G2\nV M R1\nY V M", "c1-c2") == board(". .2 .1\nV M G1\nY V M")


def test_the_layer_under_a_newborn_special_is_taken_too():
    assert struck("R1 R1 G2 R1\nB G R B\nY V M Y", "c2-c1") == board(". . R*1 .\nB G G B\nY V M Y")


def test_ice_loses_one_level_and_shields_its_gem_and_layer():
    wave = wave_of("R~1 R~~ G\nV M R\nY V M", "c1-c2")
    assert (wave.struck, wave.score) == (board("R1 R~ .\nV M G\nY V M"), 100)


def test_a_line_beside_ice_does_not_thaw_it():
    assert struck("R R G\nV~ M R\nY V M", "c1-c2") == board(". . .\nV~ M G\nY V M")


def test_a_line_hits_each_stone_orthogonally_beside_it_once():
    wave = wave_of("R R G XX\nX1 XXX R X\nY V M Y", "c1-c2")
    assert (wave.struck, wave.score) == (board(". . . X\n.1 XX G X\nY V M Y"), 300)


def test_a_blast_does_not_hit_the_stones_beside_it():
    assert struck("R X Y\nX G B\nY V M", "hammer a1") == board(". X Y\nX G B\nY V M")


def test_a_blast_spares_a_dwarf_but_takes_the_layer_under_it_and_under_an_empty_cell():
    assert struck("R+ D1 Y\nXX X B\n.2 _ M", "hammer a1") == board(". D .\nX X B\n.1 _ M")


def test_the_top_row_is_refilled():
    wave = wave_of("R R G\nV M R\nY V M", "c1-c2", refill=["B", "Y", "B"])
    assert wave.after == board("B Y B\nV M G\nY V M")
    assert [(fall.path[0].row, str(fall.path[-1])) for fall in wave.falls] == [
        (-1, "a1"),
        (-1, "b1"),
        (-1, "c1"),
    ]


def test_the_first_scripted_gem_enters_first_and_the_rest_wait_their_turn():
    game = game_on("R G Y\nR Y V\nG R M", refill=["BV*WM"])
    assert game.play("a3-b3").waves[0].after == board("W G Y\nV* Y V\nB G M")
    assert game.play("hammer a3").waves[0].after == board("M G Y\nW Y V\nV* G M")


def test_random_gems_follow_a_script_and_use_the_levels_colours():
    columns = [
        wave_of("R G Y\nR Y V\nG R M", "a3-b3", refill=["M"], colors=3, seed=seed).after for seed in range(30)
    ]
    assert {str(each["a3"]) for each in columns} == {"M"}
    assert {str(each[cell]) for each in columns for cell in ("a1", "a2")} == set("RYG")


def test_pieces_above_holes_fall_through_them():
    wave = wave_of("_ Y B\nV G Y\n_ B G\nR Y M", "hammer a4", refill=["M"])
    assert wave.after == board("_ Y B\nM G Y\n_ B G\nV Y M")
    assert paths(wave) == {"a2 a3 a4"}


def test_a_gap_under_a_stone_is_filled_from_the_upper_left_first():
    wave = wave_of("Y X B\nV R G\nM B Y", "hammer b2", refill=["R"])
    assert wave.after == board("R X B\nV Y G\nM B Y")
    assert paths(wave) == {"a1 b2"}


def test_a_gap_is_filled_from_the_upper_right_when_the_left_cannot_give():
    assert wave_of("Y~ X B\nV R G\nM B Y", "hammer b2", refill=["", "", "R"]).after == board(
        "Y~ X R\nV B G\nM B Y"
    )


def test_straight_falls_come_before_slides():
    wave = wave_of("Y X B\nV G M\nM R Y", "hammer b3", refill=["R"])
    assert paths(wave) == {"b2 b3", "a1 b2"}


def test_the_lowest_gap_is_served_first():
    wave = wave_of("X B X\nR V X\nY M R\nG Y B", "wand a2", refill=["", "GY"])
    assert paths(wave) == {"b2 c3", "b1 b2"}
    assert wave.after == board("X Y X\nG B X\nY M V\nG Y B")


def test_a_cell_that_nothing_reaches_stays_empty_until_the_stone_breaks():
    game = game_on("X X X\nV R G\nM B* Y", refill=["", "YB"])
    assert game.play("hammer b2").waves[0].after == board("X X X\nV . G\nM B* Y")
    assert game.play("hammer b1").waves[0].after == board("X B X\nV Y G\nM B* Y")


def test_frozen_gems_hold_up_what_is_above_them_and_hang_in_the_air():
    wave = wave_of("_ Y _\n_ G~ _\nB* R V", "hammer b3")
    assert wave.after == board("_ Y _\n_ G~ _\nB* . V")


def test_a_dwarf_never_slides():
    assert wave_of("D X X\nV R G\nM B* Y", "hammer b2").after == board("D X X\nV . G\nM B* Y")


def test_a_dwarf_is_rescued_from_the_lowest_cell_of_its_column_and_scores_nothing():
    wave = wave_of("Y D B\nV R G\nM _ Y", "hammer b2", refill=["", "GBV"])
    assert (names(wave.rescued), wave.score) == ("b2", 100)
    assert wave.after == board("Y B B\nV G G\nM _ Y")


def test_stacked_dwarfs_leave_one_after_the_other():
    assert names(wave_of("Y D B\nV D G\nM R Y", "hammer b3").rescued) == "b3 b3"


def test_a_dwarf_on_a_stone_is_not_at_its_exit():
    assert not wave_of("Y D B\nV R G\nM XX Y", "hammer b2").rescued


def test_a_dwarf_swapped_into_its_exit_is_rescued():
    assert names(wave_of("Y B V\nR D R\nM R Y", "b2-b3").rescued) == "b3"
