"""The specials that a wave's lines leave."""

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.rules.cells import DOWN, FRAME, NOWHERE, RIGHT, append, clear, each, lowness
from gemline.kernel.rules.lines import has_squares
from gemline.kernel.rules.pieces import BOMB, CROSS, EMPTY, FIREFLY, NO_COLOR, RAINBOW, Board
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import Level


@compiled
def find_births(board: Board, level: Level, scratch: Scratch) -> None:
    wave, grouped = scratch.wave, scratch.area
    clear(grouped)
    for cell in each(wave.lines):
        if not grouped[cell]:
            _follow_group(board, level, scratch, cell)


@compiled
def _follow_group(board: Board, level: Level, scratch: Scratch, start: int) -> None:
    """Gather the lines that shared cells join to this cell's, and add the special that they earn."""
    wave, group = scratch.wave, scratch.cells
    group.size = done = 0
    _join(scratch, start)
    longest, has_meeting, has_square = 0, False, False
    place, best = NOWHERE, 0
    while done < group.size:
        cell = group.items[done]
        done += 1
        in_column, in_row = _join_line(board, scratch, cell, DOWN), _join_line(board, scratch, cell, RIGHT)
        meets = min(in_column, in_row) >= 3
        longest = max(longest, in_column, in_row)
        has_meeting |= meets
        has_square |= has_squares(level) and _join_squares(board, scratch, cell)

        swapped = (cell == wave.first_swapped) | (cell == wave.second_swapped)
        rank = (2 if swapped else 1 if meets else 0) * FRAME + lowness(cell)
        if rank > best and not board.ice[cell]:
            place, best = cell, rank

    kind = _earned(level, longest, has_meeting, has_square)
    if kind != EMPTY and place != NOWHERE:
        birth = wave.births[wave.birth_count]
        birth.cell, birth.kind = place, kind
        birth.color = board.color[place] if kind <= CROSS else NO_COLOR
        wave.birth_count += 1


@compiled
def _earned(level: Level, longest: int, has_meeting: bool, has_square: bool) -> int:
    if longest >= 5 and level.makes[RAINBOW]:
        return RAINBOW
    if has_meeting and level.makes[CROSS]:
        return CROSS
    if has_square:
        return FIREFLY
    return BOMB if longest >= 4 and level.makes[BOMB] else EMPTY


@compiled
def _join_line(board: Board, scratch: Scratch, cell: int, step: int) -> int:
    """How many of a cell's colour lie in a run through it. If that is a line, it joins the group."""
    first = last = cell
    length = 1
    while board.color[first - step] == board.color[cell]:
        first, length = first - step, length + 1
    while board.color[last + step] == board.color[cell]:
        last, length = last + step, length + 1
    if length >= 3:
        for place in range(length):
            _join(scratch, first + place * step)
    return length


@compiled
def _join_squares(board: Board, scratch: Scratch, cell: int) -> bool:
    """Whether a cell is in any square. Those that it is in join the group."""
    color, found = board.color[cell], False
    for down in (-DOWN, DOWN):
        for right in (-RIGHT, RIGHT):
            if (
                color
                == board.color[cell + down]
                == board.color[cell + right]
                == board.color[cell + down + right]
            ):
                found = True
                for step in (down, right, down + right):
                    _join(scratch, cell + step)
    return found


@inlined
def _join(scratch: Scratch, cell: int) -> None:
    if not scratch.area[cell]:
        scratch.area[cell] = True
        append(scratch.cells, cell)
