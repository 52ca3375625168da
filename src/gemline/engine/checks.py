"""Whether a level can be played at all."""

from collections.abc import Iterator

from gemline.engine.cells import listed
from gemline.engine.chance import Chance
from gemline.engine.coloring import swap_patterns
from gemline.engine.errors import LevelError
from gemline.engine.gravity import dwarfs_at_exits, settle
from gemline.engine.grid import Area, only, where
from gemline.engine.level import RULES, Level
from gemline.engine.pieces import COLOR_NAMES, COLORS, EMPTIES, LOOSE_PLAIN_GEMS, OF_COLOR
from gemline.engine.supply import Supply


def validate(level: Level) -> Level:
    for error in errors(level):
        raise error
    return level


def errors(level: Level) -> Iterator[LevelError]:
    """Every reason to refuse a level, so that an editor can mark them all at once."""
    board, grid = level.board, level.board.grid
    if not RULES[level.rules].specials:
        yield from _beyond_classic(level)
    if lines := grid.lines(board.pieces):
        yield _at(level, lines, "The gems in {} already form a line.")
    if dwarfs := sum(map(only, dwarfs_at_exits(grid, board.pieces))):
        yield _at(level, dwarfs, "A dwarf starts at its exit, the lowest cell of its column, in {}.")
    elif gaps := _unstable_gaps(level):
        yield _at(level, gaps, "A piece would fall or slide into {}, which therefore cannot start empty.")
    if not board.legal_moves() and not any(swap_patterns(board)):
        yield LevelError("The board is too small or too blocked: no colouring of it gives a move.")
    for color, target in level.collect:
        given = board.where(OF_COLOR[color]).bit_count()
        given += sum(token.startswith(color) for column in level.refill for token in column)
        if color not in COLORS[: level.colors] and target > given:
            yield LevelError(
                f"'goals.collect' asks for {target} {COLOR_NAMES[color]} ({color}), but with "
                f"colors = {level.colors} only {given} can ever appear."
            )


def _beyond_classic(level: Level) -> Iterator[LevelError]:
    board, grid = level.board, level.board.grid
    if beyond := grid.everywhere & ~board.where(LOOSE_PLAIN_GEMS) | grid.layered(board.layers):
        yield _at(level, beyond, "Classic rules allow plain gems only, and {} would need Cascade's.")
    if any(token not in OF_COLOR for column in level.refill for token in column):
        yield LevelError("Classic rules allow plain gems only, and 'refill' has specials.")
    if level.target_score or level.collect:
        yield LevelError("Classic rules have no 'goals'; remove them, or set rules = \"cascade\".")


def _unstable_gaps(level: Level) -> Area:
    board = level.board
    gaps = board.where(EMPTIES)
    filled = 0
    for _, pieces in settle(board.grid, board.pieces, Supply(Chance(0), level.colors)):
        filled |= gaps & ~where(pieces, EMPTIES)
    return filled


def _at(level: Level, area: Area, sentence: str) -> LevelError:
    cells = sorted(level.board.grid.cells_in(area))
    return LevelError(sentence.format(listed(cells)), cells)
