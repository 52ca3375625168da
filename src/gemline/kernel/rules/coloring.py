"""Mending and planting: recolouring the gems that are `free`, so that no line stands and a swap exists."""

from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.rules.cells import BESIDE, DOWN, RIGHT, Area, List, append, each
from gemline.kernel.rules.chance import choice, shuffle
from gemline.kernel.rules.lines import IN_PLACE, find_lines, has_squares, would_line
from gemline.kernel.rules.pieces import NO_COLOR, Board, is_movable
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import Game, Level
from gemline.kernel.rules.swaps import find_swaps

_MENDING_PASSES, _PLANTING_TRIES = 30, 300
# The steps from a cell to those that would make a line with it: six threes, then four squares.
_MATES = (
    *((near * step, far * step, 0) for step in (DOWN, RIGHT) for near, far in ((-2, -1), (-1, 1), (1, 2))),
    *((down, right, down + right) for right in (-RIGHT, RIGHT) for down in (-DOWN, DOWN)),
)
_THREES, _SHAPES, _SIDES = 6, len(_MATES), len(BESIDE)


@compiled
def makes_line(board: Board, level: Level, cell: int, color: int) -> bool:
    return would_line(board, cell, color, has_squares(level), IN_PLACE)


@compiled
def mend(game: Game, level: Level, scratch: Scratch, free: Area) -> bool:
    """False if a line still stands."""
    board, safe = game.board, scratch.options
    for _ in range(_MENDING_PASSES):
        if not find_lines(board, level, scratch.wave):
            return True
        any_free = False
        for cell in each(scratch.wave.lines):
            any_free |= free[cell]
            if free[cell] and makes_line(board, level, cell, board.color[cell]):
                safe.size = 0
                for color in each(level.palette):
                    if not makes_line(board, level, cell, color):
                        append(safe, color)
                board.color[cell] = choice(game.rng, safe if safe.size else level.palette)
        if not any_free:
            return False
    return not find_lines(board, level, scratch.wave)


@compiled
def plant(game: Game, level: Level, scratch: Scratch, free: Area) -> bool:
    """Give a few gems one colour, so that they are a swap from a line. False if the board stays as it was."""
    board, gems, colors, others = game.board, scratch.cells, scratch.colors, scratch.area
    patterns = scratch.patterns[: _list_patterns(board, level, scratch)]
    shuffle(game.rng, patterns)
    copy(scratch.saved, board)
    tries = 0
    for pattern in patterns:
        _list_gems(gems, pattern)
        copy(colors, level.palette)
        shuffle(game.rng, each(colors))
        for color in each(colors):
            fits = True
            for cell in each(gems):
                fits &= free[cell] or board.color[cell] == color
            if not fits:
                continue
            for cell in each(level.cells):
                others[cell] = free[cell]
            for cell in each(gems):
                board.color[cell], others[cell] = color, False
            if mend(game, level, scratch, others) and find_swaps(game, level, scratch):
                return True
            copy(board, scratch.saved)
            tries += 1
            if tries == _PLANTING_TRIES:
                return False
    return False


@compiled
def _list_patterns(board: Board, level: Level, scratch: Scratch) -> int:
    """Returns how many. Each is the cell that a gem is swapped into, its line's shape, and its side."""
    count, gems = 0, scratch.cells
    for cell in each(level.cells):
        for shape in range(_SHAPES if has_squares(level) else _THREES):
            for side in range(_SIDES):
                pattern, source = (cell * _SHAPES + shape) * _SIDES + side, cell + BESIDE[side]
                _list_gems(gems, pattern)
                sources, colored = 0, True
                for gem in each(gems):
                    sources += gem == source
                    colored &= board.color[gem] != NO_COLOR
                if colored and sources == 1 and is_movable(board, cell) and is_movable(board, source):
                    scratch.patterns[count] = pattern
                    count += 1
    return count


@compiled
def _list_gems(gems: List, pattern: int) -> None:
    """The gem that is swapped, and those that it would line up with."""
    cell, shape, side = pattern // _SIDES // _SHAPES, pattern // _SIDES % _SHAPES, pattern % _SIDES
    gems.size = 0
    append(gems, cell + BESIDE[side])
    for step in _MATES[shape]:
        if step:
            append(gems, cell + step)
