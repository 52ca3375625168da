"""Bots, and what they can tell about a level. The standard library only: the editor runs this in Pyodide.

These names are the public ones.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gemline.playtest.public import BotError, Result, measure, tune

__all__ = ["BotError", "Result", "measure", "tune"]


def __getattr__(name: str) -> object:
    """Loads a name on first use, so that the game does not pay for what only a program needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.public"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
