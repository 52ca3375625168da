"""The rules and the four bots once more, cell by cell, compiled by Numba. It needs the `fast` extra.

`rules/`, `bots/` and `tasks/` import nothing of the engine, so each copy is a check on the other.
This module can be imported without the extra.
"""

from collections.abc import Callable
from importlib.util import find_spec

from gemline.kernel import cache, loading
from gemline.kernel.limits import supports
from gemline.kernel.loading import COMPILING, is_loaded, say_compiling

__all__ = ["COMPILING", "INSTALL", "is_compiled", "is_installed", "is_loaded", "load", "supports"]

INSTALL = 'run pip install ".[fast]" in Gemline\'s checkout'


def is_installed() -> bool:
    return all(find_spec(module) for module in ("numba", "locket"))


def is_compiled() -> bool:
    """Whether `load` would be quick."""
    return is_loaded() or (is_installed() and cache.read() is not None)


def load(announce: Callable[[], object] = say_compiling) -> None:
    """Make the kernel ready in this process. `announce` is called if it has to be compiled first."""
    loading.entry_point(announce)
