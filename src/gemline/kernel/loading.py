"""The kernel's entry point as machine code: from the cache, or else compiled."""

import pickle
import sys
import threading
from collections.abc import Callable
from typing import Any

from gemline.kernel import cache

COMPILING = "Compiling the fast engine. This takes up to half a minute, and only the first time."

_lock = threading.Lock()
# Numba's result, which owns the machine code.
_result: Any = None


def say_compiling() -> None:
    print(COMPILING, file=sys.stderr)


def is_loaded() -> bool:
    return _result is not None


def entry_point(announce: Callable[[], object] = say_compiling) -> Callable[..., None]:
    """`tasks.entry.run`. It checks none of its arguments."""
    global _result
    with _lock:
        _result = _result or _from_cache() or _compiled(announce)
    run: Callable[..., None] = _result.entry_point
    return run


def _from_cache() -> Any:
    if not (code := cache.read()):
        return None
    from numba.core.compiler import CompileResult
    from numba.core.compiler_lock import global_compiler_lock
    from numba.core.registry import cpu_target

    with global_compiler_lock:
        return CompileResult._rebuild(cpu_target.target_context, *pickle.loads(code))


def _compiled(announce: Callable[[], object]) -> Any:
    from gemline.kernel.compiling import compile_entry, serialized
    from gemline.kernel.tasks.entry import run

    announce()
    with cache.locked():
        # Another process may have done the work while this one waited.
        if not (result := _from_cache()):
            result = compile_entry(run)
            cache.write(serialized(result))
    return result
