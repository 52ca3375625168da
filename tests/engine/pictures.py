"""A test is a picture and one claim. These turn pictures into games, and waves back into pictures."""

from gemline import Board, Game
from gemline.engine.cells import Cell
from gemline.engine.fields import level_from_fields
from gemline.engine.rng import Rng
from gemline.engine.snapshot import GameState
from gemline.engine.turns import BoardStep
from tests.engine.referee import Referee

# On this board c1-c2 clears a1, b1 and c1, and with this refill nothing follows.
_QUIET = "B B V Y M\nG R B M Y\nY G R V G\nM Y G R V"
_QUIET_REFILL = ["R", "M", "G"]


def game_on(picture, seed=0, **fields):
    """A game on exactly this position, even a dead one, which `Game` would repair before the first move."""
    level = level_from_fields({"board": picture, **fields})
    assert not level.board.matches(level.squares), "the picture has a line already"
    return Game.resume(GameState.opening(level, seed, level.board, Rng(seed)))


def refereed(picture, seed=0, **fields):
    """Its `play` also holds each turn against the kernel."""
    return Referee(game_on(picture, seed, **fields), dealt=False)


def quiet(cells, seed=0, **fields):
    """A refereed game on the quiet board, with other tokens in some cells: "e4=S a3=R(2)"."""
    rows = [line.split() for line in _QUIET.splitlines()]
    for cell, token in (each.split("=") for each in cells.split()):
        row, column = Cell.parse(cell)
        rows[row][column] = token
    return refereed("\n".join(map(" ".join, rows)), seed, **{"refill": _QUIET_REFILL, **fields})


def wave_of(picture, move, **fields):
    return refereed(picture, **fields).play(move).waves[0]


def board_steps(turn):
    """What each element did in the board's turn, in order."""
    return {step.element.name: step for step in turn.steps if isinstance(step, BoardStep)}


def tokens(position, cells):
    return " ".join(position.rows()[row][column] for row, column in map(Cell.parse, cells.split()))


def goals_left(game):
    return [goal.left for goal in game.goals]


def targets(wave):
    return " ".join(str(blast.target) for blast in wave.blasts if blast.target)


def board(picture):
    return Board.parse(picture)


def names(cells):
    return " ".join(map(str, sorted(cells)))


def created(wave):
    return {str(cell): str(piece) for cell, piece in wave.created.items()}


def fired(wave):
    return [f"{blast.kind} {blast.cell}" for blast in wave.blasts]


def paths(wave):
    """The way of each piece that was on the board before it fell."""
    return {" ".join(map(str, fall.path)) for fall in wave.falls if not fall.new}


def struck(picture, move, **fields):
    """The board after a move's first hits, before anything falls."""
    return wave_of(picture, move, **fields).struck
