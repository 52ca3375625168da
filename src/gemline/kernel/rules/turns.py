"""A game's start, and a whole turn."""

from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy, zero
from gemline.kernel.records import Word
from gemline.kernel.rules.board_turn import board_turn
from gemline.kernel.rules.cells import SIDE, clear, each
from gemline.kernel.rules.finale import finale
from gemline.kernel.rules.goals import MAX_FUSE, count_goals, fuse_ran_out
from gemline.kernel.rules.moves import EXTRA, SHUFFLE, SWAP, begin_move
from gemline.kernel.rules.pieces import FUSE, SLIME
from gemline.kernel.rules.repairs import deal, repair
from gemline.kernel.rules.scratch import FUSES, REPAIR, Scratch, log
from gemline.kernel.rules.state import LOST, OVER, PLAYING, WON, Game, Level
from gemline.kernel.rules.swaps import find_swaps, first_of, second_of
from gemline.kernel.rules.waves import cascade

_EXTRA_MOVES = 5


@compiled
def set_up(game: Game, level: Level, seed: Word) -> None:
    """A game on the level's board just as it is written."""
    zero(game)
    copy(game.board, level.start)
    game.rng.state, game.moves_left = seed, level.moves
    game.budgeted = game.spawning = True
    for column in range(SIDE):
        game.script_places[column] = level.script_starts[column]
    count_goals(game, level)


@compiled
def start(game: Game, level: Level, scratch: Scratch, seed: Word) -> None:
    set_up(game, level, seed)
    deal(game, level, scratch)
    if not game.swaps.size:
        game.status = LOST


@compiled
def play_swap(game: Game, level: Level, scratch: Scratch, swap: int) -> None:
    play(game, level, scratch, SWAP, first_of(swap), second_of(swap))


@compiled
def play(game: Game, level: Level, scratch: Scratch, move: int, first: int, second: int) -> None:
    """Take a turn with a move that is allowed."""
    scratch.step_count = 0
    clear(game.board.fresh)
    slime_gone = game.gone[SLIME]
    if move == SWAP:
        game.moves_left -= game.budgeted
        for number in range(level.spawn_count):
            game.waits[number] = max(0, game.waits[number] - 1)

    begin_move(game.board, level, scratch.wave, move, first, second)
    lines_stand = cascade(game, level, scratch)
    if move == SWAP:
        lines_stand = board_turn(game, level, scratch, slime_gone, lines_stand)
    elif move == EXTRA:
        _take_extra(game, level, scratch)

    game.status = _judge(game, level)
    _keep_guarantees(game, level, scratch, lines_stand or move == SHUFFLE)
    if game.status == WON and game.budgeted:
        finale(game, level, scratch)
    if game.status != PLAYING:
        game.swaps.size = 0


@compiled
def _take_extra(game: Game, level: Level, scratch: Scratch) -> None:
    board, lengthened = game.board, False
    game.moves_left += _EXTRA_MOVES
    for cell in each(level.cells):
        if board.kind[cell] == FUSE and board.count[cell] < MAX_FUSE:
            board.count[cell] = min(MAX_FUSE, board.count[cell] + _EXTRA_MOVES)
            lengthened = True
    if lengthened:
        log(scratch, FUSES, board)


@compiled
def _judge(game: Game, level: Level) -> int:
    if count_goals(game, level):
        return WON
    if fuse_ran_out(game.board, level):
        return LOST
    if game.moves_left:
        return PLAYING
    return LOST if level.goal_count else OVER


@compiled
def _keep_guarantees(game: Game, level: Level, scratch: Scratch, must_repair: bool) -> None:
    playing = game.status == PLAYING
    if must_repair or (playing and not find_swaps(game, level, scratch)):
        if repair(game, level, scratch):
            game.shuffles += 1
            log(scratch, REPAIR, game.board)
        if playing and not game.swaps.size:
            game.status = LOST
