"""Gemline: a match-3 game, and the fast, exact engine behind it. These names are the public ones."""

# Type checkers know this name. Importing it from `typing` would take longer than the rest of this file.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from gemline.engine.board import Board
    from gemline.engine.errors import IllegalMove, LevelError
    from gemline.engine.game import Game
    from gemline.engine.level import CLASSIC, Level
    from gemline.engine.moves import Move
    from gemline.engine.turns import Turn
    from gemline.engine.waves import Wave
    from gemline.levels.files import load_level
    from gemline.levels.reading import parse_level
    from gemline.levels.writing import format_level
    from gemline.messages import UserError

__all__ = [
    "CLASSIC",
    "Board",
    "Game",
    "IllegalMove",
    "Level",
    "LevelError",
    "Move",
    "Turn",
    "UserError",
    "Wave",
    "format_level",
    "load_level",
    "parse_level",
]

_MODULES = {
    "CLASSIC": "engine.level",
    "Board": "engine.board",
    "Game": "engine.game",
    "IllegalMove": "engine.errors",
    "Level": "engine.level",
    "LevelError": "engine.errors",
    "Move": "engine.moves",
    "Turn": "engine.turns",
    "UserError": "messages",
    "Wave": "engine.waves",
    "format_level": "levels.writing",
    "load_level": "levels.files",
    "parse_level": "levels.reading",
}


def __getattr__(name: str) -> object:
    """Loads a name on first use. This file runs before the `gemline` command can answer Ctrl-C."""
    from importlib import import_module

    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
