"""Random moves, with the two guarantees checked after each by other means than the rules use."""

from gemline.kernel.compiling import compiled
from gemline.kernel.rules.cells import BESIDE, DOWN, END, FIRST, RIGHT
from gemline.kernel.rules.chance import below, choice, word
from gemline.kernel.rules.goals import lost_by
from gemline.kernel.rules.moves import EXTRA, SWAP, is_allowed
from gemline.kernel.rules.pieces import (
    FIREFLY,
    NO_COLOR,
    UNDRAWN,
    Board,
    exchange,
    is_movable,
    is_special,
)
from gemline.kernel.rules.state import PLAYING, STUCK, Game, Level
from gemline.kernel.rules.swaps import first_of, second_of
from gemline.kernel.rules.turns import play, play_swap, start
from gemline.kernel.tasks.desk import Desk

FAULTS = ("", "a line stands, or a gem was never drawn", "the game is on without a legal swap")
_NO_FAULT, _LINE_STANDS, _NO_SWAP = range(len(FAULTS))
# One move in so many is a try at a power-up.
_POWER_UP_RARITY = 10


@compiled
def audit(desk: Desk, level: Level) -> None:
    """Play the desk's games. It stops at the first fault, and leaves that game and its seed there."""
    game, rng = desk.game, desk.mind.rng
    for _ in range(desk.games):
        desk.seed = word(rng)
        start(game, level, desk.scratch, desk.seed)
        desk.fault = _fault(game, level)
        while game.status == PLAYING and not desk.fault:
            desk.moves += _try_a_move(desk, level)
            desk.fault = _fault(game, level)
        if desk.fault:
            return
        desk.stuck_games += lost_by(game, level) == STUCK


@compiled
def _try_a_move(desk: Desk, level: Level) -> bool:
    game, scratch, rng = desk.game, desk.scratch, desk.mind.rng
    if below(rng, _POWER_UP_RARITY):
        play_swap(game, level, scratch, choice(rng, game.swaps))
        return True
    move, first = SWAP + 1 + below(rng, EXTRA), choice(rng, level.cells)
    second = first + BESIDE[below(rng, len(BESIDE))]
    allowed = is_allowed(game, level, scratch, move, first, second)
    if allowed:
        play(game, level, scratch, move, first, second)
    return allowed


@compiled
def _fault(game: Game, level: Level) -> int:
    board = game.board
    if _has_line(board, level):
        return _LINE_STANDS
    if game.status != PLAYING:
        return _NO_FAULT
    if not game.swaps.size:
        return _NO_SWAP
    first, second = first_of(game.swaps.items[0]), second_of(game.swaps.items[0])
    exchange(board, first, second)
    acts = is_special(board.kind[first]) or is_special(board.kind[second]) or _has_line(board, level)
    exchange(board, first, second)
    return _NO_FAULT if acts and is_movable(board, first) and is_movable(board, second) else _NO_SWAP


@compiled
def _has_line(board: Board, level: Level) -> bool:
    """A gem that was never drawn counts as one."""
    colors, found = board.color, False
    for cell in range(FIRST, END):
        color = colors[cell]
        down, right = colors[cell + DOWN] == color, colors[cell + RIGHT] == color
        three = (down & (colors[cell + 2 * DOWN] == color)) | (right & (colors[cell + 2 * RIGHT] == color))
        square = level.makes[FIREFLY] & down & right & (colors[cell + DOWN + RIGHT] == color)
        found |= (color == UNDRAWN) | ((color != NO_COLOR) & (three | square))
    return found
