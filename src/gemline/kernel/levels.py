"""A level as the kernel's record. It reads the level's own fields, and nothing that the engine derives."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from string import ascii_lowercase
from typing import Any

import numpy as np

from gemline.engine.level import ALL, Level
from gemline.engine.pieces import CODES, TOKENS, Piece, content_of
from gemline.kernel.limits import ELEMENT_NAMES, supports
from gemline.kernel.records import Records, records
from gemline.kernel.rules import state
from gemline.kernel.rules.cells import FIRST, NOWHERE, RIGHT, SIDE
from gemline.kernel.rules.pieces import COLORS, DWARF, FUSE, GEODE, HOLE, ICE, LAYER, NO_COLOR
from gemline.kernel.ways import Place, Ways

KINDS = {name: kind for kind, name in enumerate(ELEMENT_NAMES)}
_LETTERS = "RYGBVM"
_COLORS = {letter: color for color, letter in enumerate(("", *_LETTERS, "?"))}
# The names of `goals.clear`, with the kind that each counts.
_CLEARED = {
    **{name: KINDS[name] for name in ("ice", "slime")},
    **{f"{name}s": KINDS[name] for name in ("stone", "boulder", "geode", "fuse", "gate")},
}
# The engine's code for each kind times COLORS, plus a colour.
_CODES = np.zeros(len(KINDS) * COLORS, np.uint8)
for (_element, _letter), _code in CODES.items():
    if _element.name in KINDS:
        _CODES[KINDS[_element.name] * COLORS + _COLORS[_letter]] = _code


def translated(levels: Sequence[Level]) -> Records:
    translations = records(state.Level, len(levels))
    for level, record in zip(levels, translations, strict=True):
        if not supports(level):
            raise ValueError(f"The fast engine cannot play the level {level.name!r}.")
        cells = _write_board(record, level)
        _write_settings(record, level)
        _write_supply(record, level)
        _write_ways(record, level, cells)
        _write_goals(record, level)
    return translations


def cell_number(place: Place | None) -> int:
    return FIRST + place[0] + place[1] * RIGHT if place else NOWHERE


def tokens_of(board: Any, level: Any, cells: Sequence[int]) -> list[str]:
    """What some cells of a board's record hold, in the engine's spelling."""
    kinds = board["kind"]
    colors = np.where(kinds == GEODE, level["geode_colors"], board["color"])
    planes = _CODES[kinds * COLORS + colors], board["count"], board["ice"], board["layers"]
    return list(map(_token, *(plane[cells].tolist() for plane in planes)))


@cache
def _token(code: int, count: int, ice: int, layers: int) -> str:
    return str(content_of(code, count, ice, layers))


def _fill(items: Any, numbers: Sequence[int]) -> None:
    items["size"] = len(numbers)
    items["items"][: len(numbers)] = numbers


def _write_board(record: Any, level: Level) -> list[Place]:
    """Returns the cells that are no holes, column by column."""
    board, start = level.board, record["start"]
    contents = {(row, column): board.content_at(index) for (row, column), index in board.grid.index.items()}
    cells = sorted((cell for cell in contents if contents[cell].piece.kind != "hole"), key=cell_number)
    numbers = list(map(cell_number, cells))
    start["kind"] = HOLE
    values = [
        (KINDS[piece.kind], _COLORS[piece.color], piece.count, piece.ice, layers)
        for piece, layers in map(contents.__getitem__, cells)
    ]
    for name, plane in zip(
        ("kind", "color", "count", "ice", "layers"), zip(*values, strict=True), strict=False
    ):
        start[name][numbers] = plane
    geodes = start["kind"] == GEODE
    record["geode_colors"][geodes], start["color"][geodes] = start["color"][geodes], NO_COLOR
    _fill(record["cells"], numbers)
    _fill(record["lowest_first"], list(map(cell_number, sorted(cells, key=lambda cell: -cell[0]))))
    return cells


def _write_settings(record: Any, level: Level) -> None:
    start, has = record["start"], record["has"]
    record["moves"], record["classic"] = level.moves, level.rules == "classic"
    for name in level.specials if level.rules != "classic" else ():
        record["makes"][KINDS[name]] = True
    has[start["kind"]] = True
    has[[KINDS[_piece(spawn.piece).kind] for spawn in level.spawns]] = True
    has[ICE], has[LAYER] = start["ice"].any(), start["layers"].any()
    record["has_things_to_clear"] = has[[FUSE, *range(DWARF, HOLE), ICE, LAYER]].any()
    record["has_devices"] = bool(level.portals or level.belts or level.exits or level.spawns)


def _write_supply(record: Any, level: Level) -> None:
    weights = (
        [(each, 1) for each in _LETTERS[: level.colors]] if isinstance(level.colors, int) else level.colors
    )
    _fill(record["palette"], [_COLORS[letter] for letter, _ in weights])
    faces = [_COLORS[letter] for letter, weight in weights for _ in range(weight)]
    dice = faces * (256 // len(faces))
    record["dice"][: len(dice)] = dice

    columns = [*level.refill, *[()] * SIDE][:SIDE]
    script = [_piece(token) for column in columns for token in column]
    record["script"][: len(script)] = [KINDS[each.kind] * COLORS + _COLORS[each.color] for each in script]
    bounds = list(accumulate(map(len, columns), initial=0))
    record["script_starts"], record["script_ends"] = bounds[:-1], bounds[1:]

    record["spawn_count"] = len(level.spawns)
    for number, (token, letters, every, most, total) in enumerate(level.spawns):
        piece = _piece(token)
        bits = sum(1 << column for column in range(SIDE) if not letters or ascii_lowercase[column] in letters)
        record["spawns"][number] = (
            KINDS[piece.kind],
            _COLORS[piece.color],
            piece.count,
            bits,
            every,
            most,
            total,
        )


def _write_ways(record: Any, level: Level, cells: Sequence[Place]) -> None:
    ways = Ways(cells, dict(level.portals))
    exits: Sequence[Place] = level.exits or ways.default_exits
    rides: dict[Place, Place] = {
        one: other for belt in level.belts for one, other in pairwise((*belt, belt[0]))
    }
    record["way_count"], top = len(ways.ways), 0
    for number, way in enumerate(ways.ways):
        column = way[0][1]
        record["ways"][number] = top, top + len(way) - 1, column if ways.tops[column] == way[0] else -1
        record["way_of"][list(map(cell_number, way))] = number
        top += len(way)
    _fill(record["way_cells"], [cell_number(cell) for way in ways.ways for cell in way])
    _fill(record["exits"], sorted(set(map(cell_number, exits))) if record["has"][DWARF] else [])
    _fill(record["belt_cells"], list(map(cell_number, rides)))

    numbers = list(map(cell_number, cells))
    record["below"][numbers] = [cell_number(ways.below.get(cell)) for cell in cells]
    record["upper_left"][numbers] = [cell_number(ways.slide_source(cell, -1)) for cell in cells]
    record["upper_right"][numbers] = [cell_number(ways.slide_source(cell, 1)) for cell in cells]
    record["next_on_belt"][numbers] = [cell_number(rides.get(cell)) for cell in cells]
    if record["has"][DWARF] and record["has_devices"]:
        record["efforts"][numbers] = list(ways.efforts(exits, rides).values())


def _write_goals(record: Any, level: Level) -> None:
    goals = list(_goals(record, level))
    record["goal_count"] = len(goals)
    record["goals"][: len(goals)] = goals


def _goals(record: Any, level: Level) -> Iterator[tuple[int, int, int]]:
    start = record["start"]

    def all_of(kind: int) -> tuple[int, int, int]:
        plane = {LAYER: start["layers"], ICE: start["ice"] > 0}.get(kind, start["kind"] == kind)
        coming = sum(spawn.total for spawn in level.spawns if KINDS[_piece(spawn.piece).kind] == kind)
        return state.CLEAR_ALL, kind, int(plane.sum()) + coming

    yield from (all_of(kind) for kind in (LAYER, DWARF) if record["has"][kind])
    for letter, target in level.collect:
        yield state.COLLECT, _COLORS[letter], target
    for name, wanted in level.clear:
        yield all_of(_CLEARED[name]) if wanted == ALL else (state.CLEAR, _CLEARED[name], int(wanted))
    for name, target in level.fire:
        yield state.CLEAR, KINDS[name], target
    if level.target_score:
        yield state.SCORE, 0, level.target_score


def _piece(token: str) -> Piece:
    return TOKENS[token].piece
