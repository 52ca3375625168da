"""A game as an RGB image, drawn with NumPy alone. As in the game, each colour has a shape of its own."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from gemline.engine.board import Board
from gemline.engine.colors import COLORS
from gemline.engine.elements.canvas import INK, Pixels, Rgb
from gemline.engine.pieces import COVER, FLOOR, HOLE, Content, code_of

Field = NDArray[np.float64]

CELL = 48
MARGIN = 16
# A cell is drawn this many times too large, and averaged down for smooth edges.
_FINE = 3

_NIGHT, _BARE_FLOOR, _GOLD = (11, 16, 33), (26, 34, 80), (255, 209, 102)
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


def frame(board: Board, moves_left: int, moves: int, size: int = 0) -> NDArray[np.uint8]:
    """The board, over a bar that shows the moves left. With a `size` it has room for so many cells a side."""
    height, width = size or board.height, size or board.width
    image = np.full((height * CELL + 2 * MARGIN, width * CELL + 2 * MARGIN, 3), _NIGHT, np.uint8)
    above, beside = (MARGIN + spare * CELL // 2 for spare in (height - board.height, width - board.width))
    for cell, index in board.grid.index.items():
        top, left = above + cell.row * CELL, beside + cell.column * CELL
        image[top : top + CELL, left : left + CELL] = picture(board.content_at(index))
    bar = image[-11:-5, MARGIN:-MARGIN]
    bar[:] = _BARE_FLOOR
    bar[:, : bar.shape[1] * moves_left // moves] = _GOLD
    return image


@cache
def picture(content: Content) -> NDArray[np.uint8]:
    """One cell: its floor, its piece and its cover, each painted by its element."""
    (piece, layers), canvas = content, _Canvas()
    if code_of(piece) != HOLE:
        canvas.fill(canvas.square < 0.97, _BARE_FLOOR)
    if layers:
        FLOOR.draw(canvas, "", layers)
    piece.element.draw(canvas, piece.color, piece.count)
    if piece.ice:
        COVER.draw(canvas, "", piece.ice)
    smooth: Field = canvas.pixels.reshape(CELL, _FINE, CELL, _FINE, 3).mean(axis=(1, 3))
    return smooth.clip(0, 255).astype(np.uint8)


class _Canvas:
    """The elements' `Canvas`."""

    x, y, radius = _X, _Y, _RADIUS
    square = (_X**8 + _Y**8) ** (1 / 8)

    def __init__(self) -> None:
        self.pixels: Field = np.full((*_X.shape, 3), _NIGHT, np.float64)

    def length(self, x: Pixels, y: Pixels) -> Pixels:
        return np.hypot(x, y)

    def fill(self, pixels: Pixels, color: Rgb) -> None:
        self.pixels[pixels] = color

    def glaze(self, pixels: Pixels, color: Rgb, opacity: float) -> None:
        self.pixels[pixels] += (color - self.pixels[pixels]) * opacity

    def cut(self, shape: Pixels, color: Rgb | None) -> None:
        sectors = ((_ANGLE / np.pi + 1) * 3).astype(int) % len(COLORS)
        paint = np.array(color) if color else np.array(list(_GEMS.values()), np.float64)[sectors]
        # A flat table inside a bevel that is lit from the upper left.
        light = np.where(shape < 0.62, 1.06 - 0.2 * _Y, 0.86 + 0.28 * np.cos(_ANGLE + 0.6))
        self.pixels[shape < 1.1] = INK
        self.pixels[shape < 1] = (light[..., None] * paint).clip(0, 255)[shape < 1]

    def gem(self, color: str) -> None:
        self.cut(_shape(color), _GEMS[color])

    def pips(self, count: int) -> None:
        for pip in range(count):
            self.fill(np.hypot(_X - (pip - (count - 1) / 2) * 0.32, _Y) < 0.11, INK)


def _shape(color: str) -> Field:
    """How far out each pixel lies: 0 in the middle of a gem, and 1 on its outline."""
    across = abs(_X)
    shapes = {
        "R": np.hypot(_X, 1.15 * (_Y - 0.14) + 0.6 * across) / 0.7,
        # The page draws a moon. Gemline-v0's frames stay as they were released.
        "Y": _RADIUS * (1.16 + 0.95 * abs((_ANGLE * 5 / np.pi + 1) % 2 - 1)),
        "G": np.maximum(np.maximum(across / 0.56, abs(_Y) / 0.74), (across + abs(_Y)) / 1.12),
        "B": across / 0.7 + abs(_Y) / 0.84,
        "V": np.maximum((_Y - 0.15) / 0.5, across / 0.52 - (_Y - 0.15) / 0.92),
        "M": _RADIUS / 0.72,
    }
    return np.asarray(shapes[color], np.float64)
