"""Gemline: a match-3 game, and the fast, exact engine behind it. These names are the public ones."""

from gemline.engine.board import Board
from gemline.engine.errors import IllegalMove, LevelError
from gemline.engine.game import Game
from gemline.engine.level import CLASSIC
from gemline.levels.files import load_level
from gemline.levels.reading import parse_level
from gemline.levels.writing import format_level

__all__ = [
    "CLASSIC",
    "Board",
    "Game",
    "IllegalMove",
    "LevelError",
    "format_level",
    "load_level",
    "parse_level",
]
