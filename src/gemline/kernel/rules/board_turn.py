"""The board's turn: belts, slime and fuses, each with waves of its own."""

from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.rules.cells import DOWN, END, FIRST, NOWHERE, RIGHT, each, select
from gemline.kernel.rules.chance import choice
from gemline.kernel.rules.goals import count_goals
from gemline.kernel.rules.hits import begin_wave
from gemline.kernel.rules.pieces import FUSE, NO_COLOR, SLIME, Board, bring, is_plain, put
from gemline.kernel.rules.scratch import BELTS, FUSES, SPREAD, Scratch, log
from gemline.kernel.rules.state import Game, Level
from gemline.kernel.rules.waves import cascade


@compiled
def board_turn(game: Game, level: Level, scratch: Scratch, slime_gone: int, lines_stand: bool) -> bool:
    """`slime_gone` is how much had gone before this turn. True if lines stand afterwards."""
    if not (level.belt_cells.size or level.has[SLIME] or level.has[FUSE]):
        return lines_stand
    for step in (BELTS, SPREAD, FUSES):
        if count_goals(game, level):
            break
        if step == BELTS:
            takes_place = _move_belts(game.board, level, scratch)
        elif step == SPREAD:
            takes_place = (
                level.has[SLIME] and game.gone[SLIME] == slime_gone and _spread(game, level, scratch)
            )
        else:
            takes_place = level.has[FUSE] and _burn_fuses(game.board)
        if takes_place:
            log(scratch, step, game.board)
            begin_wave(scratch.wave)
            lines_stand = cascade(game, level, scratch)
    return lines_stand


@compiled
def _move_belts(board: Board, level: Level, scratch: Scratch) -> bool:
    if not level.belt_cells.size:
        return False
    copy(scratch.saved, board)
    for cell in each(level.belt_cells):
        bring(board, level.next_on_belt[cell], scratch.saved, cell)
    return True


@compiled
def _spread(game: Game, level: Level, scratch: Scratch) -> bool:
    board, kind = game.board, game.board.kind
    for cell in range(FIRST, END):
        in_column = (kind[cell - DOWN] == SLIME) | (kind[cell + DOWN] == SLIME)
        in_row = (kind[cell - RIGHT] == SLIME) | (kind[cell + RIGHT] == SLIME)
        scratch.area[cell] = (
            (in_column | in_row) & is_plain(board, cell) & (level.next_on_belt[cell] == NOWHERE)
        )
    select(scratch.options, scratch.area)
    if scratch.options.size:
        put(board, choice(game.rng, scratch.options), SLIME, NO_COLOR, 0)
    return scratch.options.size > 0


@compiled
def _burn_fuses(board: Board) -> bool:
    burnt = False
    for cell in range(FIRST, END):
        burns = (board.kind[cell] == FUSE) & (board.count[cell] > 0) & (not board.fresh[cell])
        board.count[cell] -= burns
        burnt |= burns
    return burnt
