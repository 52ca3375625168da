"""A wave, step by step, and the cascade of waves that follows a spark."""

from collections.abc import Sequence

from gemline.engine.blasts import Blast, chain
from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.falls import Fall, trace
from gemline.engine.gravity import Stage, settle
from gemline.engine.grid import Area, changed, where
from gemline.engine.level import Rules
from gemline.engine.pieces import (
    AFTER_BREAKER,
    AFTER_HIT,
    FIXED,
    FROZEN,
    LOOSE_GEMS,
    OF_COLOR,
    STONES,
    Piece,
    code_of,
)
from gemline.engine.sparks import Spark
from gemline.engine.specials import Birth, births
from gemline.engine.supply import Supply

MOST_WAVES = 30


class Wave:
    """One round of hits: the board `before` it, `struck` by it, and `after` the fall.

    It keeps areas and boards, which cost almost nothing, and spells out cells and paths only when asked.
    """

    __slots__ = (
        "after",
        "before",
        "births",
        "blasts",
        "hit_area",
        "line_area",
        "multiplier",
        "removed_area",
        "score",
        "stages",
        "struck",
    )

    def __init__(self, spark: Spark, lines: Area, rules: Rules, multiplier: int) -> None:
        """Everything up to the fall. It takes no chance, so this alone is a move's preview."""
        board, breaker = spark.board, spark.breaker
        grid, before = board.grid, board.pieces

        hit, blasts = chain(board, lines, spark.blasts, spark.spent) if rules.specials else (lines, ())
        # A board of loose gems alone has no stones to look for, and loses a gem wherever it is hit.
        removed = hit
        if not grid.is_all(before, LOOSE_GEMS):
            hit |= grid.beside(lines) & where(before, STONES)
            removed &= where(before, LOOSE_GEMS)

        pieces = changed(before, hit, AFTER_HIT)
        layers = board.layers and grid.peeled(board.layers, hit & ~where(before, FIXED))
        if breaker:
            pieces = changed(pieces, breaker.area, AFTER_BREAKER)
            layers = grid.stripped(layers, breaker.area)
            hit |= breaker.area
            blasts = (breaker, *blasts)

        born = births(board, removed, spark.swapped) if rules.specials and lines.bit_count() > 3 else ()
        for cell, piece, _ in born:
            index = grid.index[cell]
            pieces = pieces[:index] + bytes([code_of(piece)]) + pieces[index + 1 :]

        self.before = board
        self.struck = self.after = Board(grid, pieces, layers)
        self.line_area: Area = lines
        self.hit_area: Area = hit
        self.removed_area: Area = removed
        self.blasts: tuple[Blast, ...] = blasts
        self.births: Sequence[Birth] = born
        self.multiplier = multiplier
        self.score: int = removed.bit_count() * rules.points * multiplier
        self.stages: list[Stage] = []

    def fall(self, supply: Supply) -> None:
        struck = self.struck
        self.stages = stages = settle(struck.grid, struck.pieces, supply)
        if stages:
            self.after = Board(struck.grid, stages[-1][1], struck.layers)

    def collected(self, color: str) -> int:
        return (self.removed_area & self.before.where(OF_COLOR[color])).bit_count()

    @property
    def hit(self) -> frozenset[Cell]:
        return self.before.grid.cells_in(self.hit_area)

    @property
    def cleared(self) -> frozenset[Cell]:
        """The cells whose gem was removed, those where a special was then born included."""
        return self.before.grid.cells_in(self.removed_area)

    @property
    def created(self) -> dict[Cell, Piece]:
        return {birth.cell: birth.piece for birth in self.births}

    @property
    def thawed(self) -> frozenset[Cell]:
        return self.before.grid.cells_in(self.hit_area & self.before.where(FROZEN))

    @property
    def cracked(self) -> frozenset[Cell]:
        return self.before.grid.cells_in(self.hit_area & self.before.where(STONES))

    @property
    def peeled(self) -> frozenset[Cell]:
        grid = self.before.grid
        return grid.cells_in(grid.layered(self.before.layers - self.struck.layers))

    @property
    def falls(self) -> tuple[Fall, ...]:
        return trace(self.struck, self.stages)

    @property
    def rescued(self) -> tuple[Cell, ...]:
        """The exit that each rescued dwarf took."""
        if all(kind != "rescue" for kind, _ in self.stages):
            return ()
        return tuple(fall.path[-1] for fall in self.falls if fall.rescued)

    def __repr__(self) -> str:
        return f"<Wave of {self.removed_area.bit_count()} gems, {self.score} points>"


def cascade(spark: Spark, rules: Rules, supply: Supply, *, rising: bool = True) -> tuple[list[Wave], bool]:
    """The waves that follow a spark, and whether lines still stand after the last that is allowed."""
    waves = []
    grid = spark.board.grid
    lines = grid.lines(spark.board.pieces)
    for number in range(1, MOST_WAVES + 1):
        wave = Wave(spark, lines, rules, number if rising else 1)
        wave.fall(supply)
        if wave.hit_area or wave.stages:
            waves.append(wave)
        lines = grid.lines(wave.after.pieces)
        if not lines:
            break
        spark = Spark(wave.after)
    return waves, lines != 0
