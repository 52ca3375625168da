"""A bot plays many games of one level."""

import numpy as np

from gemline.kernel.bots.choices import choose
from gemline.kernel.compiling import compiled
from gemline.kernel.primitives import copy
from gemline.kernel.records import Record, Word
from gemline.kernel.rules.cells import each
from gemline.kernel.rules.chance import word
from gemline.kernel.rules.goals import lost_by
from gemline.kernel.rules.pieces import DWARF, FUSE, GATE, KINDS, LAYER
from gemline.kernel.rules.state import BY_MOVES, MAX_GOALS, PLAYING, WON, ByGoal, ByKind, Game, Level
from gemline.kernel.rules.turns import play_swap, start
from gemline.kernel.tasks.desk import Desk

# Keeps a bot's own random numbers apart from those of the game that it plays.
_BOT_STREAM = np.uint64(0x5DEECE66D1B07B07)


class Outcome(Record):
    """How a game stood when it ended, before any overtime."""

    seed: Word
    status: int
    lost_by: int
    score: int
    moves_left: int
    moves_used: int
    # The budget that would have won it, or 0.
    moves_needed: int
    shuffles: int
    hunting_moves: int
    goals_left: ByGoal
    made: ByKind


@compiled
def playtest(desk: Desk, level: Level, outcomes: list[Outcome]) -> None:
    desk.series.state = desk.seed
    first = word(desk.series) + desk.first_game
    for number in range(len(outcomes)):
        desk.series.state = first + np.uint64(number)
        outcomes[number].seed = word(desk.series) >> 12
        _play_game(desk, level, outcomes[number])


@compiled
def _play_game(desk: Desk, level: Level, outcome: Outcome) -> None:
    game, scratch = desk.game, desk.scratch
    start(game, level, scratch, outcome.seed)
    desk.mind.rng.state = outcome.seed ^ _BOT_STREAM
    swap = moves = outcome.hunting_moves = 0
    while game.status == PLAYING:
        if game.moves_left == 1:
            copy(desk.before_last_move, game)
        swap = choose(desk.bot, desk.mind, game, level, scratch)
        play_swap(game, level, scratch, swap)
        moves += 1
        outcome.hunting_moves += _is_hunting(game, level)
    outcome.moves_used = moves
    _note_ending(outcome, game, level)
    _count_uncleared(desk, level)

    if outcome.lost_by == BY_MOVES and moves < desk.overtime:
        # Overtime is the very game that a larger budget would have given, so it parts from the lost one
        # before that ran out of moves.
        copy(game, desk.before_last_move)
        game.budgeted = False
        play_swap(game, level, scratch, swap)
        while game.status == PLAYING and moves < desk.overtime:
            play_swap(game, level, scratch, choose(desk.bot, desk.mind, game, level, scratch))
            moves += 1
    outcome.moves_needed = moves if game.status == WON else 0


@compiled
def _is_hunting(game: Game, level: Level) -> bool:
    """Whether one or two layers are all that is left. Layers are a level's first goal."""
    hunting = level.has[LAYER] and 1 <= game.goals_left[0] <= 2
    for number in range(1, level.goal_count):
        hunting &= game.goals_left[number] == 0
    return hunting


@compiled
def _note_ending(outcome: Outcome, game: Game, level: Level) -> None:
    outcome.status, outcome.lost_by = game.status, lost_by(game, level)
    outcome.score, outcome.moves_left, outcome.shuffles = game.score, game.moves_left, game.shuffles
    for number in range(MAX_GOALS):
        outcome.goals_left[number] = game.goals_left[number]
    for kind in range(KINDS):
        outcome.made[kind] = game.made[kind]


@compiled
def _count_uncleared(desk: Desk, level: Level) -> None:
    """On a level with nothing to clear, a cell is uncleared until it loses a gem."""
    game, board = desk.game, desk.game.board
    for cell in each(level.cells):
        kind = board.kind[cell]
        is_to_clear = (kind == FUSE) | ((kind >= DWARF) & (kind <= GATE))
        is_left = is_to_clear | (board.ice[cell] > 0) | (board.layers[cell] > 0)
        desk.uncleared[cell] += is_left if level.has_things_to_clear else not game.lost_a_gem[cell]
