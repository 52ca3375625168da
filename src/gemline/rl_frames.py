"""A game as an RGB image, drawn with NumPy alone. As in the game, each colour has a shape of its own."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from gemline.engine.game import Game
from gemline.engine.pieces import COLORS, Piece

Color = tuple[int, int, int]
Field = NDArray[np.float64]

CELL = 48
MARGIN = 16
# A tile is drawn this many times too large, and averaged down for smooth edges.
_FINE = 3

_NIGHT, _INK, _WHITE, _GOLD = (11, 16, 33), (9, 12, 34), (255, 255, 255), (255, 209, 102)
_FLOORS = ((26, 34, 80), (58, 84, 150), (116, 92, 176), (176, 128, 70))
_GEMS = {
    "R": (250, 64, 108),
    "Y": (255, 189, 74),
    "G": (56, 208, 128),
    "B": (72, 188, 255),
    "V": (138, 98, 255),
    "M": (236, 92, 250),
}

# Each fine pixel's place, from -1 to 1 with y pointing down.
_Y, _X = (np.indices((CELL * _FINE, CELL * _FINE)) + 0.5) * 2 / (CELL * _FINE) - 1
_RADIUS, _ANGLE = np.hypot(_X, _Y), np.arctan2(_X, -_Y)


def frame(game: Game) -> NDArray[np.uint8]:
    """The board, over a bar that shows the moves left."""
    board = game.board
    image = np.full((board.height * CELL + 2 * MARGIN, board.width * CELL + 2 * MARGIN, 3), _NIGHT, np.uint8)
    for cell in board.grid.index:
        top, left = MARGIN + cell.row * CELL, MARGIN + cell.column * CELL
        if board[cell].kind != "hole":
            image[top : top + CELL, left : left + CELL] = _tile(board[cell], board.layers_at(cell))
    bar = image[-11:-5, MARGIN:-MARGIN]
    bar[:] = _FLOORS[0]
    bar[:, : bar.shape[1] * game.moves_left // game.level.moves] = _GOLD
    return image


@cache
def _tile(piece: Piece, layers: int) -> NDArray[np.uint8]:
    tile = np.full((*_X.shape, 3), _NIGHT, np.float64)
    tile[_square() < 0.97] = _FLOORS[layers]
    if piece.color:
        _cut(tile, _shape(piece.color), _GEMS[piece.color])
    if piece.kind == "bomb":
        tile[_RADIUS < 0.36] = _WHITE
        tile[_RADIUS < 0.27] = _INK
    elif piece.kind == "cross":
        tile[(np.minimum(abs(_X), abs(_Y)) < 0.09) & (_RADIUS < 0.85)] = _WHITE
    elif piece.kind == "rainbow":
        sector = ((_ANGLE / np.pi + 1) * 3).astype(int) % len(COLORS)
        _cut(tile, _RADIUS / 0.76, np.array(list(_GEMS.values()), np.float64)[sector])
    elif piece.kind == "stone":
        _cut(tile, _square() / 0.84, (128, 136, 160))
        for pip in range(piece.hits):
            tile[np.hypot(_X - (pip - (piece.hits - 1) / 2) * 0.32, _Y) < 0.11] = _INK
    elif piece.kind == "dwarf":
        _dwarf(tile)
    if piece.ice:
        frozen = _square() < 0.94
        tile[frozen] += ((200, 240, 255) - tile[frozen]) * 0.27 * piece.ice
        tile[frozen & (_square() > 0.94 - 0.07 * piece.ice)] = (225, 247, 255)
    smooth: Field = tile.reshape(CELL, _FINE, CELL, _FINE, 3).mean(axis=(1, 3))
    return smooth.clip(0, 255).astype(np.uint8)


def _shape(color: str) -> Field:
    """How far out each pixel lies: 0 in the middle of a gem, and 1 on its outline."""
    across = abs(_X)
    shapes = {
        "R": np.hypot(_X, 1.15 * (_Y - 0.14) + 0.6 * across) / 0.7,
        "Y": _RADIUS * (1.16 + 0.95 * abs((_ANGLE * 5 / np.pi + 1) % 2 - 1)),
        "G": np.maximum(np.maximum(across / 0.56, abs(_Y) / 0.74), (across + abs(_Y)) / 1.12),
        "B": across / 0.7 + abs(_Y) / 0.84,
        "V": np.maximum((_Y - 0.15) / 0.5, across / 0.52 - (_Y - 0.15) / 0.92),
        "M": _RADIUS / 0.72,
    }
    return np.asarray(shapes[color], np.float64)


def _square() -> Field:
    return np.asarray((_X**8 + _Y**8) ** (1 / 8), np.float64)


def _cut(tile: Field, shape: Field, color: Color | Field) -> None:
    """A flat table inside a bevel that is lit from the upper left."""
    light = np.where(shape < 0.62, 1.06 - 0.2 * _Y, 0.86 + 0.28 * np.cos(_ANGLE + 0.6))
    tile[shape < 1.1] = _INK
    tile[shape < 1] = (light[..., None] * np.array(color)).clip(0, 255)[shape < 1]


def _dwarf(tile: Field) -> None:
    tile[np.hypot(_X, (_Y - 0.25) * 0.95) < 0.58] = (240, 240, 250)
    tile[np.hypot(_X, _Y * 1.3) < 0.42] = (255, 196, 150)
    tile[(_Y < -0.16) & (abs(_X) < (_Y + 0.92) * 0.8)] = (240, 110, 40)
    tile[np.hypot(abs(_X) - 0.18, _Y) < 0.065] = _INK
