"""What a wave's hits do to the board, before anything falls."""

from gemline.kernel.compiling import compiled
from gemline.kernel.rules.cells import each
from gemline.kernel.rules.pieces import GATE, ICE, KEY, is_obstacle, put, remove
from gemline.kernel.rules.state import Game, Level, Wave

# As much as any ice, obstacle or cell's layers can take.
_STRIPPING_FORCE = 3


@compiled
def damage(game: Game, level: Level, wave: Wave) -> None:
    board = game.board
    force = _STRIPPING_FORCE if wave.strips else 1
    for cell in each(wave.hits):
        shielded = board.ice[cell] > 0 or is_obstacle(board.kind[cell])
        if board.ice[cell]:
            board.ice[cell] = max(0, board.ice[cell] - force)
            game.gone[ICE] += board.ice[cell] == 0
        elif shielded:
            _wear(game, cell, force)
        if wave.strips or not shielded:
            board.layers[cell] = max(0, board.layers[cell] - force)

    keys = 0
    for cell in each(wave.removed):
        game.gone[board.kind[cell]] += 1
        game.collected[board.color[cell]] += 1
        game.lost_a_gem[cell] |= not game.in_finale
        keys += board.kind[cell] == KEY
        remove(board, cell)
    for number in range(wave.birth_count):
        birth = wave.births[number]
        put(board, birth.cell, birth.kind, birth.color, 0)
        game.made[birth.kind] += not game.in_finale

    if keys:
        for cell in each(level.cells):
            if board.kind[cell] == GATE:
                _wear(game, cell, keys)


@compiled
def _wear(game: Game, cell: int, force: int) -> None:
    """Take hits off an obstacle, or locks off a gate. Slime and boulders have no count, and go at once."""
    board = game.board
    if board.count[cell] > force:
        board.count[cell] -= force
    else:
        game.gone[board.kind[cell]] += 1
        remove(board, cell)
