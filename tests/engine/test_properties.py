"""Random levels and moves, held against the kernel and against the engine's own promises."""

import copy
import pickle
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gemline import Board, Game, IllegalMove
from gemline.engine.elements import ELEMENTS
from gemline.engine.pieces import TOKENS
from gemline.kernel.limits import ELEMENT_NAMES
from gemline.kernel.ways import Ways
from tests.engine.fuzzing import random_level, random_move
from tests.engine.kernel_game import looked_at

OBSTACLES = ("stone", "slime", "boulder", "geode")
# By element, because one with many tokens would crowd out the rest.
TOKENS_OF = [
    tokens
    for element in ELEMENTS
    if element.name in ELEMENT_NAMES
    if (
        tokens := [
            token for token, (piece, _) in TOKENS.items() if piece.element is element and "?" not in token
        ]
    )
]


def turns(seed):
    """Each turn of a few random games, with the game as it was before and as it is after."""
    rng = Random(seed)
    for _ in range(3):
        game = Game(random_level(rng), rng.getrandbits(64))
        while game.status == "playing" and len(game.history) < 15:
            before = game.copy()
            try:
                yield before, game.play(random_move(game, rng)), game
            except IllegalMove:
                assert game.to_json() == before.to_json()


@st.composite
def positions(draw):
    width, height = draw(st.integers(3, 12)), draw(st.integers(3, 12))
    others = draw(st.lists(st.sampled_from(TOKENS_OF).flatmap(st.sampled_from), max_size=6))
    tokens = [*"RYGBVM"[: draw(st.integers(2, 6))] * 3, *others]
    rng = Random(draw(st.integers(0, 2**32)))
    return "\n".join(" ".join(rng.choices(tokens, k=width)) for _ in range(height))


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(positions(), st.booleans())
def test_lines_and_swaps_of_any_position_agree_with_the_kernel(text, squares):
    board = Board.parse(text)
    position = looked_at(board, squares)
    assert set(map(str, board.matches(squares))) == position.lines()
    assert list(map(str, board.legal_moves(squares))) == position.swaps()
    assert Board.parse(str(board)) == board


def every_wave(seed):
    for _, turn, _ in turns(seed):
        for part in (turn, *turn.finale):
            yield from part.waves


@pytest.mark.parametrize("seed", range(10))
def test_a_waves_sets_of_cells_are_what_its_boards_show(seed):
    for wave in every_wave(seed):
        before, struck = wave.before, wave.struck
        hit = {cell: before[cell] for cell in wave.hit}
        assert wave.cleared <= {cell for cell, piece in hit.items() if piece.is_gem and not piece.ice}
        assert wave.thawed == {cell for cell, piece in hit.items() if struck[cell].ice < piece.ice}
        assert wave.cracked == {cell for cell in hit if hit[cell].kind in OBSTACLES}
        assert wave.peeled == {cell for cell in hit if struck.layers_at(cell) < before.layers_at(cell)}
        assert all(cell in wave.cleared and struck[cell] == piece for cell, piece in wave.created.items())


@pytest.mark.parametrize("seed", range(20))
def test_the_falls_make_the_next_board_by_drops_slides_and_portals(seed):
    for wave in every_wave(1000 + seed):
        pieces = {cell: wave.struck[cell] for cell in wave.struck.grid.index}
        cells = sorted((cell for cell in pieces if pieces[cell].kind != "hole"), key=lambda cell: cell[::-1])
        ways = Ways(cells, dict(wave.level.portals))
        view = {cell: str(piece) for cell, piece in pieces.items()}
        for fall in wave.falls:
            path = fall.path
            if not fall.new:
                assert view[path[0]] == str(fall.piece)
                view[path[0]] = "."
            assert not any(pieces[cell].is_fixed for cell in path[fall.new :])
            for upper, lower in pairwise(cell for cell in path[fall.new :] if pieces[cell].kind != "hole"):
                sources = ways.slide_source(lower, -1), ways.slide_source(lower, 1)
                assert (fall.piece.kind != "dwarf" and upper in sources) or ways.below[upper] == lower
        for fall in wave.falls:
            if not fall.rescued:
                assert view[fall.path[-1]] == "."
                view[fall.path[-1]] = str(fall.piece)
        assert view == {cell: str(wave.after[cell]) for cell in view}


@pytest.mark.parametrize("seed", range(10))
def test_no_two_falling_pieces_are_ever_in_one_cell(seed):
    for wave in (wave for _, turn, _ in turns(2000 + seed) for wave in turn.waves[:3]):
        falls = wave.falls
        for beat in range(max((fall.landing_beat for fall in falls), default=0) + 1):
            places = [
                fall.path[steps]
                for fall in falls
                if (steps := sum(start < beat for start in fall.beats)) or not fall.new
                if not (fall.rescued and beat > fall.landing_beat)
            ]
            assert len(places) == len(set(places))


@pytest.mark.parametrize("seed", range(10))
def test_each_blast_comes_after_the_one_that_set_it_off(seed):
    for wave in (wave for _, turn, _ in turns(3000 + seed) for wave in turn.waves):
        for place, blast in enumerate(wave.blasts):
            assert not blast.area & ~wave.hit_area
            if blast.cause is not None:
                assert blast.cause < place
                assert blast.cell in wave.before.grid.cells_in(wave.blasts[blast.cause].area)


@pytest.mark.parametrize("seed", range(10))
def test_a_copy_a_save_and_a_preview_all_foretell_the_turn(seed):
    for before, turn, game in turns(4000 + seed):
        saved = before.to_json()
        preview = before.preview(turn.move)
        assert before.to_json() == saved
        if turn.waves and turn.steps[0] is turn.waves[0]:
            first = turn.waves[0]
            assert (preview.hit, preview.struck, preview.score) == (first.hit, first.struck, first.score)
        for twin in (Game.from_json(saved), copy.copy(before), pickle.loads(pickle.dumps(before))):
            twin.play(str(turn.move))
            assert twin.to_json() == game.to_json()
