from tests.engine.pictures import board, created, fired, game_on, names, struck, wave_of


def test_a_swapped_bomb_blasts_the_three_by_three_round_where_it_lands():
    assert struck(
        """
        Y G  B V M
        B V  M Y G
        M R* G B V
        G B  V M Y
        """,
        "b3-c3",
    ) == board("""
        Y G B V M
        B . . . G
        M . . . V
        G . . . Y
    """)


def test_a_bomb_in_a_corner_does_not_wrap_round_the_board():
    assert struck("Y G B V\nB V M Y\nR* Y G B\nG B V M", "a3-a4") == board(
        "Y G B V\nB V M Y\n. . G B\n. . V M"
    )


def test_a_cross_blasts_its_row_and_column_over_holes_and_obstacles():
    assert struck(
        """
        Y G  B  V M
        B V  _  Y G
        M R+ G  XX V
        G B  V~ M Y
        V M  Y  G B
        """,
        "c3-b3",
    ) == board("""
        Y G . V M
        B V _ Y G
        . . . X .
        G B V M Y
        V M . G B
    """)


def test_a_rainbow_clears_its_partners_colour():
    assert struck("W G B\nB Y G~\nG B Y", "a1-b1") == board(". . B\nB Y G\n. B Y")


def test_a_rainbow_that_is_blasted_takes_the_commonest_colour():
    assert struck("R* G Y B\nV Y W B\nB M G M\nG B V B", "a1-b1") == board(
        ". . . .\n. . . .\n. M G M\nG . V ."
    )


def test_a_rainbow_swapped_with_a_dwarf_takes_the_commonest_colour_and_ties_go_by_rygbvm():
    assert struck("W D M\nM G B\nG B V", "a1-b1") == board("D . M\nM . B\n. B V")


def test_a_special_in_a_line_fires():
    wave = wave_of("R+ R G B\nY V R M\nB G Y V", "c1-c2")
    assert (fired(wave), names(wave.cleared)) == (["cross a1"], "a1 b1 c1 d1 a2 a3")


def test_a_special_hit_by_another_fires_once_and_in_order():
    wave = wave_of(
        """
        Y R+ B V  M*
        B V  M Y+ G
        M Y  G B  V
        G B  V M  Y
        """,
        "b1-a1",
    )
    assert fired(wave) == ["cross a1", "bomb e1", "cross d2"]
    assert [blast.cause for blast in wave.blasts] == [None, 0, 1]
    assert wave.struck == board("""
        . . . . .
        . . . . .
        . Y G . V
        . B V . Y
    """)


def test_a_frozen_special_only_thaws():
    assert struck("R+ G B*~\nY V M\nB G Y", "a1-b1") == board(". . B*\nY . M\nB . Y")


def test_a_cell_in_two_blasts_is_hit_once():
    assert struck("R* G+ Y\nV XXX M~~\nB Y3 G", "hammer a1") == board(". . .\n. XX M~~\nB .2 G")


def test_a_wave_does_not_blast_the_special_it_makes():
    wave = wave_of("R R* G R\nB G R B\nY V M Y", "c2-c1")
    assert wave.struck == board(". . R* .\n. . . B\nY V M Y")
    assert (fired(wave), created(wave)) == (["bomb b1"], {"c1": "R*"})


def test_a_swapped_special_both_fires_and_makes_its_line():
    assert struck("R R G V\nB G R* B\nY V M Y", "c2-c1") == board(". . . .\nB . . .\nY V M Y")


def test_lines_formed_after_a_blast_are_the_next_wave():
    game = game_on("G Y G\nV R+ M\nY V B\nB M Y", refill=["R", "BYGV", "M"])
    second = game.play("hammer b2").waves[1]
    assert (names(second.cleared), second.score) == ("a2 b2 c2", 600)


FIELD = """
    Y G B V  M  Y G
    B V M Y  G  B V
    M Y G B  V  M Y
    G B {} {} Y  G B
    V M Y G  B  V M
    Y G B V  M  Y G
    B V M Y  G  B V
"""


def pair(first, second):
    return wave_of(FIELD.format(first, second), "c4-d4")


def test_two_bombs_blast_five_by_five():
    wave = pair("R*", "B*")
    assert fired(wave) == ["bomb+bomb d4"]
    assert wave.struck == board("""
        Y G B V M Y G
        B . . . . . V
        M . . . . . Y
        G . . . . . B
        V . . . . . M
        Y . . . . . G
        B V M Y G B V
    """)


def test_a_pair_is_centred_on_the_second_cell_of_the_move():
    assert fired(wave_of(FIELD.format("R*", "B*"), "d4-c4")) == ["bomb+bomb c4"]


def test_two_crosses_blast_the_row_the_column_and_both_diagonals():
    assert pair("R+", "R+").struck == board("""
        . G B . M Y .
        B . M . G . V
        M Y . . . M Y
        . . . . . . .
        V M . . . V M
        Y . B . M . G
        . V M . G B .
    """)


def test_a_bomb_and_a_cross_blast_three_rows_and_three_columns():
    expected = board("""
        Y G . . . Y G
        B V . . . B V
        . . . . . . .
        . . . . . . .
        . . . . . . .
        Y G . . . Y G
        B V . . . B V
    """)
    assert pair("R*", "R+").struck == pair("R+", "R*").struck == expected


def test_a_rainbow_and_a_bomb_fire_every_loose_gem_of_that_colour_as_a_bomb():
    assert struck(
        """
        W R* B V M  Y
        B V  M Y R~ B
        M Y  G B V  M
        G B  V M Y  G
        V M  Y G B  R
        """,
        "a1-b1",
    ) == board("""
        . . B V M Y
        . . M Y R B
        M Y G B V M
        G B V M . .
        V M Y G . .
    """)


def test_a_rainbow_and_a_cross_fire_every_loose_gem_of_that_colour_as_a_cross():
    assert struck(
        """
        R+ W B V M
        B  V M Y G
        M  Y G R V
        G  B V M Y
        """,
        "a1-b1",
    ) == board("""
        . . . . .
        B . M . G
        . . . . .
        G . V . Y
    """)


def test_another_special_of_the_rainbows_colour_fires_as_itself():
    wave = wave_of("W R* B V\nB V M Y\nM Y G B\nG B V R+", "a1-b1")
    assert fired(wave) == ["rainbow+bomb b1", "bomb a1", "cross d4"]


def test_two_rainbows_hit_every_cell_once():
    assert struck("W W D\nG~~ Y2 _\nXX B M", "a1-b1") == board(". . D\nG~ .1 _\nX . .")
