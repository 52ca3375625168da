"""What the goals still ask for, and what loses a level."""

from gemline.kernel.compiling import compiled
from gemline.kernel.rules.cells import END, FIRST
from gemline.kernel.rules.pieces import FUSE, Board, amount
from gemline.kernel.rules.state import (
    BY_FUSE,
    BY_MOVES,
    CLEAR,
    COLLECT,
    LOST,
    NOT_LOST,
    SCORE,
    STUCK,
    Game,
    Goal,
    Level,
)

MAX_FUSE = 99
NO_FUSE = MAX_FUSE + 1


@compiled
def left_of(goal: Goal, game: Game, level: Level) -> int:
    if goal.asks == SCORE:
        return max(0, goal.target - game.score)
    if goal.asks == COLLECT:
        return max(0, goal.target - game.collected[goal.subject])
    if goal.asks == CLEAR:
        return max(0, goal.target - game.gone[goal.subject])
    left = amount(game.board, goal.subject)
    for number in range(level.spawn_count):
        spawn = level.spawns[number]
        if spawn.total and spawn.kind == goal.subject:
            left += spawn.total - game.supplied[number]
    return left


@compiled
def count_goals(game: Game, level: Level) -> bool:
    """Bring `goals_left` up to date. True if the level has goals, and all are met."""
    met = level.goal_count > 0
    for number in range(level.goal_count):
        game.goals_left[number] = left_of(level.goals[number], game, level)
        met &= game.goals_left[number] == 0
    return met


@compiled
def shortest_fuse(board: Board, at_least: int) -> int:
    """The lowest count that a fuse has from this one up, or NO_FUSE."""
    shortest = NO_FUSE
    for cell in range(FIRST, END):
        counts = (board.kind[cell] == FUSE) & (board.count[cell] >= at_least)
        shortest = min(shortest, board.count[cell] if counts else NO_FUSE)
    return shortest


@compiled
def fuse_ran_out(board: Board, level: Level) -> bool:
    return level.has[FUSE] and shortest_fuse(board, 0) == 0


@compiled
def lost_by(game: Game, level: Level) -> int:
    if game.status != LOST:
        return NOT_LOST
    if fuse_ran_out(game.board, level):
        return BY_FUSE
    return STUCK if game.moves_left else BY_MOVES
