"""Drawing one candidate level. Whether it is any fun is for the bots to find out."""

from collections.abc import Collection

from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.chance import Chance
from gemline.engine.checks import errors
from gemline.engine.gravity import settle
from gemline.engine.level import Level
from gemline.engine.pieces import COLORS, EMPTY, MOVABLE
from gemline.engine.supply import Supply
from gemline.playtest.motifs import BARRIERS, CARPETS, EPITHETS, OUTLINES, Motif, Spot
from gemline.playtest.tally import cut

# Effort is how much a draft asks of the player. Each step up adds layers, hits, targets or a colour.
LEAST_EFFORT, MOST_EFFORT = 0, 9
# About how many gems of one colour, and how many points, the casual bot gets from a move on 64 cells.
_GEMS_A_MOVE = {4: 6, 5: 3, 6: 2}
_POINTS_A_MOVE = {4: 7000, 5: 2200, 6: 1100}

# From little effort to much: the strength of a pattern's outer cells and of its inner ones.
_Grades = tuple[tuple[int, int], ...]
_LAYER_DEPTHS = ((1, 1), (1, 2), (2, 3), (2, 3))
_STONE_HITS = ((1, 1), (1, 2), (2, 3), (3, 3))
_ICE_LEVELS = ((1, 1), (1, 2), (1, 2), (2, 2))


def draft(mechanics: Collection[str], width: int, height: int, effort: int, chance: Chance) -> Level | None:
    """A level with exactly these mechanics and no stars, or None if the motifs drawn do not go together."""
    sketch = _Sketch(width, height, effort, chance)
    steps = {
        "holes": sketch.cut_outline,
        "dwarfs": sketch.place_dwarfs,
        "stones": sketch.place_stones,
        "ice": sketch.place_ice,
        "layers": sketch.lay_carpet,
    }
    if not all(step() for mechanic, step in steps.items() if mechanic in mechanics):
        return None
    if not sketch.dwarfs_meet_a_barrier():
        return None
    colors = 4 if effort == LEAST_EFFORT else 5 if effort + chance.below(4) < 8 else 6
    # The moves that gathering gems or points should take.
    length = (12 + 2 * effort + chance.below(6)) * len(sketch.tokens) // 64
    level = Level(
        sketch.board(),
        name=_name(mechanics, sketch.nouns, chance),
        colors=colors,
        collect=_collect(length * _GEMS_A_MOVE[colors], colors, chance) if "collect" in mechanics else (),
        target_score=cut(length * _POINTS_A_MOVE[colors], 2) if "score" in mechanics else 0,
    )
    return level if not any(errors(level)) and _refills_reach_everywhere(level) else None


class _Sketch:
    """A board being drawn. Each step says whether what it drew is fit to keep."""

    def __init__(self, width: int, height: int, effort: int, chance: Chance) -> None:
        self._width, self._height, self._effort, self._chance = width, height, effort, chance
        self.tokens = {Cell(row, column): "?" for row in range(height) for column in range(width)}
        self.nouns: list[str] = []

    def board(self) -> Board:
        columns = range(self._width)
        return Board.from_rows(
            [[self.tokens.get(Cell(row, column), "_") for column in columns] for row in range(self._height)]
        )

    def cut_outline(self) -> bool:
        holes = self._draw(OUTLINES)
        for cell in holes:
            del self.tokens[cell]
        roomy = len(self.tokens) * 3 >= self._width * self._height * 2
        return bool(holes) and roomy and all(self._lines_through(cell) for cell in self.tokens)

    def place_dwarfs(self) -> bool:
        # A dwarf at the edge, or above a short column, is a chore or a gift.
        shafts = {
            column: [cell for cell in self.tokens if cell.column == column]
            for column in range(1, (self._width + 1) // 2)
        }
        deep = [column for column, cells in shafts.items() if len(cells) >= min(5, self._height - 1)]
        chosen = self._chance.shuffled(deep)[: 1 + (self._effort + self._chance.below(4)) // 6]
        for column in chosen:
            row = shafts[column][0 if self._effort > 1 else 1].row
            self.tokens[Cell(row, column)] = self.tokens[Cell(row, self._width - 1 - column)] = "D"
        return bool(chosen)

    def place_stones(self) -> bool:
        return self._place_barrier("", "X", _STONE_HITS)

    def place_ice(self) -> bool:
        return self._place_barrier("?", "~", _ICE_LEVELS)

    def dwarfs_meet_a_barrier(self) -> bool:
        """Where there are both, the barrier should be in the dwarfs' way, or it is mere decoration."""
        dwarfs = {cell.column for cell, token in self.tokens.items() if token[0] == "D"}
        barred = {cell.column for cell, token in self.tokens.items() if "X" in token or "~" in token}
        return not dwarfs or not barred or not dwarfs.isdisjoint(barred)

    def lay_carpet(self) -> bool:
        # A layer that few lines can run through is the one that a player ends up hunting.
        carpet = [cell for cell in self._draw(CARPETS) if self._lines_through(cell) >= 3]
        inner = [cell for cell in carpet if all(near in carpet for near in _neighbours(cell))]
        for cell, depth in self._graded(carpet, inner if len(inner) >= 4 else [], _LAYER_DEPTHS).items():
            self.tokens[cell] += str(depth)
        return len(carpet) * 5 >= len(self.tokens)

    def _place_barrier(self, base: str, mark: str, grades: _Grades) -> bool:
        cells = self._draw(BARRIERS)
        if len(cells) < min(6, self._width - 2) or any(self.tokens[cell] != "?" for cell in cells):
            return False
        for cell, strength in self._graded(cells, [], grades).items():
            self.tokens[cell] = base + mark * strength
        loose = sum(token in ("?", "D") for token in self.tokens.values())
        return loose * 3 >= len(self.tokens) * 2

    def _graded(self, cells: list[Cell], inner: list[Cell], grades: _Grades) -> dict[Cell, int]:
        """A strength for each cell. With no inner cells given, they are those nearest the middle."""
        if not inner:
            distances = {cell: self._spot(cell).x + self._spot(cell).y for cell in cells}
            nearest = sorted(distances.values())[: len(cells) // 3]
            inner = [cell for cell in cells if distances[cell] in nearest]
        outside, inside = grades[(self._effort + self._chance.below(3)) // 3]
        return {cell: inside if cell in inner else outside for cell in cells}

    def _draw(self, motifs: dict[str, Motif]) -> list[Cell]:
        noun = self._chance.choice(list(motifs))
        self.nouns.append(noun)
        size = max(2, (min(self._width, self._height) + self._chance.below(3)) // 4)
        return [cell for cell in self.tokens if motifs[noun](self._spot(cell), size)]

    def _spot(self, cell: Cell) -> Spot:
        return Spot.at(cell.row, cell.column, self._width, self._height)

    def _lines_through(self, cell: Cell) -> int:
        """In how many ways three cells in a row or a column include this one."""
        return sum(
            all(Cell(cell.row + down * n, cell.column + right * n) in self.tokens for n in range(at, at + 3))
            for down, right in ((0, 1), (1, 0))
            for at in (-2, -1, 0)
        )


def _neighbours(cell: Cell) -> list[Cell]:
    return [Cell(cell.row + down, cell.column + right) for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))]


def _collect(gems: int, colors: int, chance: Chance) -> tuple[tuple[str, int], ...]:
    wanted = chance.shuffled(COLORS[:colors])[: 1 + chance.below(3)]
    each = max(10, gems * 2 // (3 + len(wanted)) * 2 // 5 * 5)
    return tuple((color, each) for color in COLORS if color in wanted)


def _name(mechanics: Collection[str], nouns: list[str], chance: Chance) -> str:
    epithet = chance.choice([word for key, words in EPITHETS.items() if key in mechanics for word in words])
    if not nouns:
        return f"{epithet} {chance.choice(('Hoard', 'Hall', 'Gallery', 'Quarry', 'Grotto', 'Seam'))}"
    return f"{epithet} {nouns[0] if 'holes' in mechanics else nouns[-1]}"


def _refills_reach_everywhere(level: Level) -> bool:
    board = level.board
    emptied = bytes(EMPTY if MOVABLE[code] else code for code in board.pieces)
    stages = settle(board.grid, emptied, Supply(Chance(0), level.colors))
    return bool(stages) and EMPTY not in stages[-1][1]
