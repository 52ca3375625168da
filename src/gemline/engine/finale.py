"""After a win, spare moves become bombs and crosses."""

from typing import NamedTuple

from gemline.engine.blasts import fire
from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.grid import only
from gemline.engine.level import RULES, Level
from gemline.engine.pieces import LOOSE_PLAIN_GEMS, PIECES, Kind, Piece, code_of
from gemline.engine.shuffling import Shuffle, repair
from gemline.engine.sparks import Spark
from gemline.engine.supply import Supply
from gemline.engine.waves import Wave, cascade

# A cell is hit once a wave, so twenty specials fired together would earn little more than eight. They go off
# in small volleys, which grow only when there would be too many volleys to watch.
_VOLLEY_SIZE = 5
_MOST_VOLLEYS = 8
_KINDS: tuple[Kind, ...] = ("bomb", "cross")


class Volley(NamedTuple):
    armed: dict[Cell, Piece]
    waves: list[Wave]
    shuffle: Shuffle | None

    @property
    def after(self) -> Board:
        return (self.shuffle or self.waves[-1]).after

    @property
    def score(self) -> int:
        return sum(wave.score for wave in self.waves)


def finale(board: Board, spare_moves: int, level: Level, supply: Supply) -> tuple[Volley, ...]:
    volleys = []
    size = max(_VOLLEY_SIZE, -(-spare_moves // _MOST_VOLLEYS))
    while spare_moves and (plain := list(board.grid.indices(board.where(LOOSE_PLAIN_GEMS)))):
        chosen = supply.chance.shuffled(plain)[: min(size, spare_moves)]
        volleys.append(_volley(board, chosen, level, supply))
        board = volleys[-1].after
        spare_moves -= len(chosen)
    return tuple(volleys)


def _volley(board: Board, chosen: list[int], level: Level, supply: Supply) -> Volley:
    pieces = bytearray(board.pieces)
    for index in chosen:
        pieces[index] = code_of(Piece(supply.chance.choice(_KINDS), PIECES[pieces[index]].color))
    board = board.holding(pieces)
    spark = Spark(board, blasts=tuple(fire(board, index) for index in chosen), spent=sum(map(only, chosen)))
    waves, unsettled = cascade(spark, RULES[level.rules], supply, rising=False)
    shuffle = repair(waves[-1].after, level, supply.chance) if unsettled else None
    return Volley({board.grid.cells[index]: PIECES[pieces[index]] for index in chosen}, waves, shuffle)
