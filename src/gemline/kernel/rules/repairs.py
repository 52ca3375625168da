"""The two guarantees: dealing a board, and repairing one."""

from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.rules.cells import BESIDE, List, append, column_of, each, pop, row_of
from gemline.kernel.rules.chance import choice, shuffle
from gemline.kernel.rules.coloring import makes_line, mend, plant
from gemline.kernel.rules.lines import find_lines
from gemline.kernel.rules.pieces import BOMB, NO_COLOR, UNDRAWN, Board, is_movable, is_plain, look_alike
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import Game, Level
from gemline.kernel.rules.supply import random_color
from gemline.kernel.rules.swaps import find_swaps

_SHUFFLES = 40


@compiled
def deal(game: Game, level: Level, scratch: Scratch) -> None:
    """Draw every `?`. The given gems change only if no drawing gives a swap."""
    board, free = game.board, scratch.free
    for cell in each(level.cells):
        free[cell] = board.color[cell] == UNDRAWN
        if free[cell]:
            board.color[cell] = random_color(game, level)
    game.queued = 0
    if mend(game, level, scratch, free) and find_swaps(game, level, scratch):
        return
    if not plant(game, level, scratch, free):
        repair(game, level, scratch)


@compiled
def repair(game: Game, level: Level, scratch: Scratch) -> bool:
    """Shuffle; failing that, recolour; failing that, make a bomb. False if the board is as it was."""
    copy(scratch.unrepaired, game.board)
    for _ in range(_SHUFFLES):
        if _shuffle(game, level, scratch):
            return True
        copy(game.board, scratch.unrepaired)
    _recolor(game, level, scratch)
    if not find_swaps(game, level, scratch) and not level.classic:
        _add_bomb(game, level, scratch)
        find_swaps(game, level, scratch)
    return not look_alike(game.board, scratch.unrepaired)


@compiled
def list_plain_gems(gems: List, board: Board, level: Level) -> None:
    gems.size = 0
    for cell in each(level.cells):
        if is_plain(board, cell):
            append(gems, cell)


@compiled
def _shuffle(game: Game, level: Level, scratch: Scratch) -> bool:
    """Lift the plain gems, and give each of their cells the first in a random order that makes no line."""
    board, places, lifted = game.board, scratch.cells, scratch.colors
    list_plain_gems(places, board, level)
    lifted.size = 0
    for cell in each(places):
        append(lifted, board.color[cell])
        board.color[cell] = NO_COLOR
    shuffle(game.rng, each(lifted))
    for cell in each(places):
        first = 0
        while makes_line(board, level, cell, lifted.items[first]):
            first += 1
            if first == lifted.size:
                return False
        board.color[cell] = pop(lifted, first)
    if look_alike(board, scratch.unrepaired) or find_lines(board, level, scratch.wave):
        return False
    return find_swaps(game, level, scratch)


@compiled
def _recolor(game: Game, level: Level, scratch: Scratch) -> None:
    board, free = game.board, scratch.free
    find_lines(board, level, scratch.wave)
    for cell in each(level.cells):
        free[cell] = is_plain(board, cell) or scratch.wave.in_line[cell]
    if not mend(game, level, scratch, free):
        for cell in each(level.cells):
            if board.color[cell] != NO_COLOR:
                board.color[cell] = level.palette.items[(row_of(cell) + column_of(cell)) % 3]
    if not find_swaps(game, level, scratch):
        plant(game, level, scratch, free)


@compiled
def _add_bomb(game: Game, level: Level, scratch: Scratch) -> None:
    board, swappable = game.board, scratch.options
    swappable.size = 0
    for cell in each(level.cells):
        has_partner = False
        for step in BESIDE:
            has_partner |= is_movable(board, cell + step)
        if has_partner and is_plain(board, cell):
            append(swappable, cell)
    if swappable.size:
        board.kind[choice(game.rng, swappable)] = BOMB
