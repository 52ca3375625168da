"""Random levels that mix every element, device and key, and random moves on them."""

from collections.abc import Iterator
from random import Random
from typing import Any

from gemline import Game, Level, Move
from gemline.engine.cells import Cell
from gemline.engine.checks import errors
from gemline.engine.colors import COLORS, UNDRAWN
from gemline.engine.elements import ELEMENTS
from gemline.engine.elements.base import Element
from gemline.engine.fields import level_from_fields
from gemline.engine.level import THEMES
from gemline.engine.moves import POWER_UPS
from gemline.engine.pieces import CODES, COVER, FLOOR, TOKENS, Content, Piece

# Width, height and colours.
Shape = tuple[int, int, int]
Rows = list[list[Piece]]

# The board that cascades longest, and the one that is dead most often.
EXTREMES = ((12, 12, 3), (3, 3, 6))
_EXTREME_SHARES = (0.002, 0.05)
# Elements meet most often on small boards, which are also the quickest to check.
_SIDES = {3: 16, 4: 24, 5: 24, 6: 16, 7: 8, 8: 4, 9: 3, 10: 1, 11: 1, 12: 1}
_SPECIALS = ["bomb", "cross", "rainbow", "firefly"]
_SPAWNED = ["D", "D", "O", "O", "?(2)", "?(9)", "R(4)", "?!", "G!", "?*", "B+", "W", "F", "Y"]
_REFILLS = [element.token(color, 0) for element, color in CODES if element.refillable and color in "RYGB"]
# For each element that may start on a board, every piece that it makes there without ice.
_PIECES = {
    element: [p for p, layers in TOKENS.values() if p.element is element and not (layers or p.ice)]
    for element in ELEMENTS
    if element.fuzzed and element not in (COVER, FLOOR)
}
_ANY_GEM = TOKENS[UNDRAWN].piece
# A mix that is often refused gets several tries, or the easy mixes would crowd it out.
_TRIES = 6


def random_level(rng: Random, shape: Shape | None = None) -> Level:
    width, height = rng.choices(list(_SIDES), list(_SIDES.values()), k=2)
    width, height, colors = shape or (width, height, rng.choice((3, 4, 4, 5, 5, 5, 6, 6)))
    keys: dict[str, Any] = {"moves": rng.randint(1, 40), "colors": colors}
    if rng.random() < 0.05:
        return level_from_fields({**keys, "rules": "classic", "board": ("? " * width + "\n") * height})
    keys |= _settings(rng, colors, width)
    while True:
        elements = rng.sample(list(_PIECES), rng.choice((1, 2, 3, 4, 6, len(_PIECES))))
        devices = [name for name in ("portals", "belts", "exits", "spawns") if rng.random() < 0.4]
        for _ in range(_TRIES):
            level = level_from_fields(keys | _layout(rng, width, height, elements, devices))
            if not any(errors(level)):
                return level


def mixed_level(rng: Random) -> Level:
    """A random level, which now and then has an extreme shape."""
    (shape,) = rng.choices((*EXTREMES, None), (*_EXTREME_SHARES, 1 - sum(_EXTREME_SHARES)))
    return random_level(rng, shape)


def _settings(rng: Random, colors: int, width: int) -> dict[str, Any]:
    letters = rng.sample(COLORS, colors)
    choices = {
        "colors": rng.choice(("".join(letters), {letter: rng.randint(1, 3) for letter in letters})),
        "specials": rng.choice((_SPECIALS, [name for name in _SPECIALS if rng.random() < 0.6])),
        "refill": ["".join(rng.choices(_REFILLS, k=rng.randint(0, 3))) for _ in range(width)],
        "author": "A. Fuzzer",
        "tutorial": 'Swap "any" two.',
        "theme": rng.choice(list(THEMES)),
    }
    return {
        key: value for key, value in choices.items() if rng.random() < (0.6 if key == "specials" else 0.3)
    }


def _layout(
    rng: Random, width: int, height: int, elements: list[Element], devices: list[str]
) -> dict[str, Any]:
    rows = _pieces(rng, width, height, elements)
    cells = {
        Cell(r, c): piece for r, row in enumerate(rows) for c, piece in enumerate(row) if piece.kind != "hole"
    }
    keys: dict[str, Any] = {"board": _board_text(rng, rows)}
    if len(cells) < 6:
        return keys
    names = list(map(str, cells))
    if "portals" in devices:
        count = rng.randint(1, 3)
        keys["portals"] = [list(ends) for ends in zip(*(rng.sample(names, count) for _ in "ab"), strict=True)]
    if "belts" in devices:
        keys["belts"] = list(_belts(rng, [cell for cell, piece in cells.items() if not piece.is_fixed]))
    if "exits" in devices:
        keys["exits"] = rng.sample(names[len(names) // 2 :], rng.randint(1, 3))
    spawns = [_spawn(rng, width) for _ in range(rng.randint(1, 3) if "spawns" in devices else 0)]
    if any(piece.kind == "gate" for piece in cells.values()) and rng.random() < 0.8:
        spawns.append({"piece": "?!", "every": rng.randint(1, 4), "most": 2})
    present = [*cells.values(), *(TOKENS[spawn["piece"]].piece for spawn in spawns)]
    return keys | {"spawns": spawns, "goals": _goals(rng, present)}


def _pieces(rng: Random, width: int, height: int, elements: list[Element]) -> Rows:
    crowding, freezing = rng.choice((0.1, 0.2, 0.3, 0.5, 0.7)), rng.choice((0, 0, 0.05, 0.2))

    def piece(row: int) -> Piece:
        each = rng.choice(_PIECES[rng.choice(elements)]) if rng.random() < crowding else _ANY_GEM
        if each.element.exits and row == height - 1:
            return _ANY_GEM
        if each.element.coverable and rng.random() < freezing:
            return Piece(each.element, each.color, each.count, rng.choice(COVER.counts))
        return each

    rows = [[piece(row) for _ in range(width)] for row in range(height)]
    # A gap is allowed only where nothing falls into it, so most would have the level refused.
    for row in range(height):
        for column in range(width):
            above = rows[row - 1][max(0, column - 1) : column + 2]
            if rows[row][column].kind == "empty" and not (row and all(each.is_fixed for each in above)):
                rows[row][column] = _ANY_GEM
    return rows


def _board_text(rng: Random, rows: Rows) -> str:
    layering = rng.choice((0, 0, 0.2, 0.9))

    def token(piece: Piece) -> str:
        layered = piece.kind != "hole" and rng.random() < layering
        return str(Content(piece, rng.choice(FLOOR.counts) if layered else 0))

    return "\n".join(" ".join(map(token, row)) for row in rows)


def _belts(rng: Random, free: list[Cell]) -> Iterator[list[str]]:
    for _ in range(rng.randint(1, 2)):
        belt: list[Cell] = []
        choices, length = free, rng.randint(2, 8)
        while choices and len(belt) < length:
            belt.append(last := rng.choice(choices))
            free.remove(last)
            choices = [c for c in free if abs(c.row - last.row) + abs(c.column - last.column) == 1]
        if len(belt) > 1:
            yield list(map(str, belt))


def _spawn(rng: Random, width: int) -> dict[str, Any]:
    piece = rng.choice(_SPAWNED)
    limits = {
        "columns": "".join(sorted(rng.sample("abcdefghijkl"[:width], rng.randint(1, 3)))),
        "every": rng.randint(1, 4),
        "most": rng.randint(1, 4),
        "total": rng.randint(1, 6),
    }
    kept = [key for key in limits if rng.random() < 0.6 or (piece, key) == ("D", "total")]
    return {"piece": piece, **{key: limits[key] for key in kept}}


def _goals(rng: Random, present: list[Piece]) -> dict[str, Any]:
    elements = {piece.element for piece in present} | {COVER for piece in present if piece.ice}
    clearable = sorted(element.clear_name for element in elements if element.clear_name)
    goals = {
        "score": rng.choice((3000, 30_000, 200_000)),
        "collect": {rng.choice(COLORS): rng.choice((5, 15, 40)) for _ in range(rng.randint(1, 2))},
        "clear": {name: rng.choice(("all", "all", 1, 2)) for name in clearable if rng.random() < 0.7},
        "fire": {rng.choice(_SPECIALS): rng.randint(1, 5) for _ in range(rng.randint(1, 2))},
    }
    return {
        kind: goal
        for kind, goal in goals.items()
        if goal and rng.random() < (0.6 if kind == "clear" else 0.25)
    }


def random_move(game: Game, rng: Random) -> Move:
    """Mostly a legal swap, from either end; now and then a power-up or a swap that may well be refused."""
    if game.legal_moves() and rng.random() < 0.8:
        return Move(rng.choice(game.legal_moves()).cells[:: rng.choice((1, -1))])
    power_up = rng.choice(["", *POWER_UPS])
    row, column = rng.randrange(game.board.height), rng.randrange(game.board.width)
    down, right = rng.choice(((0, 1), (1, 0), (0, 1), (1, 0), (1, 1)))
    cells = (Cell(row, column), Cell(row + down, column + right))
    return Move(cells[:: rng.choice((1, -1))][: POWER_UPS.get(power_up, 2)], power_up)
