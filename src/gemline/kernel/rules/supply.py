"""Where new pieces come from: spawns, the level's script, and chance."""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import END, FIRST, SIDE
from gemline.kernel.rules.chance import word
from gemline.kernel.rules.pieces import COLORS, GEM, NO_COLOR, UNDRAWN, Board, put
from gemline.kernel.rules.state import Game, Level, Spawn, Way


@inlined
def random_color(game: Game, level: Level) -> int:
    """The next gem of the queue."""
    color = NO_COLOR
    while color == NO_COLOR:
        if not game.queued:
            game.queue, game.queued = word(game.rng), 8
        color = level.dice[int(game.queue) & 0xFF]
        game.queue >>= 8
        game.queued -= 1
    return color


@compiled
def refill(game: Game, level: Level, way: Way, lowest: int) -> None:
    """Fill a way from its top down to a place. Spawns and the script fill the lowest, and chance the rest."""
    board, cells, column = game.board, level.way_cells.items, way.column
    for number in range(level.spawn_count if game.spawning else 0):
        spawn = level.spawns[number]
        is_due = lowest >= way.top and not game.waits[number] and spawn.columns >> column & 1 == 1
        if is_due and has_room(spawn, game.supplied[number], board):
            color = random_color(game, level) if spawn.color == UNDRAWN else spawn.color
            put(board, cells[lowest], spawn.kind, color, spawn.count)
            board.fresh[cells[lowest]] = True
            game.waits[number] = spawn.every
            game.supplied[number] += 1
            lowest -= 1
    while lowest >= way.top and game.script_places[column] < level.script_ends[column]:
        piece = level.script[game.script_places[column]]
        put(board, cells[lowest], piece // COLORS, piece % COLORS, 0)
        game.script_places[column] += 1
        lowest -= 1
    for place in range(way.top, lowest + 1):
        put(board, cells[place], GEM, random_color(game, level), 0)


@compiled
def has_room(spawn: Spawn, supplied: int, board: Board) -> bool:
    """Whether `total` and `most` allow another piece."""
    if 0 < spawn.total <= supplied:
        return False
    if not spawn.most:
        return True
    kind, color, present = spawn.kind, spawn.color, 0
    for cell in range(FIRST, END):
        present += (board.kind[cell] == kind) & ((color == UNDRAWN) | (board.color[cell] == color))
    return present < spawn.most


@compiled
def forget_coming_gems(game: Game, level: Level) -> None:
    """Drop the script and the queue."""
    game.queued = 0
    for column in range(SIDE):
        game.script_places[column] = level.script_ends[column]
