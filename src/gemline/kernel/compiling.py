"""How the kernel's functions become machine code.

Left to itself, Numba compiles a function again for each constant that it is called with, and optimises it
again inside every caller, all the way up. That would take minutes. Here each function is translated once,
for the types of its annotations, and only the entry point is optimised, with all the others in it.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from numba.core import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.serialize import dumps
from numba.extending import lower_builtin, type_callable

from gemline.kernel.records import dtype_of

F = TypeVar("F", bound=Callable[..., object])

# The code of each function that has been translated so far, each after those that it calls.
_parts: list[Any] = []


def compiled(function: F) -> F:
    """For a function that only other compiled functions call."""
    return _part(function)


def inlined(function: F) -> F:
    """The same for a small one, which has to vanish into its callers' loops if they are to be vectorised."""
    return _part(function, forceinline=True)


def compile_entry(function: Callable[..., object]) -> Any:
    """Numba's result for the function that Python calls, with all that it calls."""
    library = cpu_target.target_context.codegen().create_library(function.__qualname__)
    library.enable_object_caching()
    with global_compiler_lock:
        return _translate(function, library, release_gil=True)


def serialized(result: Any) -> bytes:
    """What `compile_entry` gave, for the cache."""
    return cast(bytes, dumps(result._reduce()))


class _PartLibrary(JITCodeLibrary):
    """Code that is only ever linked into the entry point."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def _part(function: F, **options: bool) -> F:
    """Teach Numba to call a function, which it translates when it first meets a call."""

    @cache
    def translation() -> Any:
        library = _PartLibrary(cpu_target.target_context.codegen(), function.__qualname__)
        result = _translate(function, library, no_compile=True, no_cpython_wrapper=True, **options)
        _parts.append(library)
        return result

    @wraps(function)
    def signature(*_: object) -> Any:
        return translation().signature

    def call(context: Any, builder: Any, called: Any, arguments: Any) -> Any:
        if not isinstance(context.active_code_library, _PartLibrary):
            # Callers come first, because the linker drops a function that nothing has called yet.
            context.add_linking_libs(_parts[::-1])
        # No part raises, so there is no status to check.
        return context.call_internal_no_propagate(builder, translation().fndesc, called, arguments)[1]

    type_callable(function)(lambda _: signature)
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


def _translate(function: Callable[..., object], library: Any, **options: bool) -> Any:
    flags = Flags()
    # Nothing is allocated or raised, so there are no references to count and no divisors to check.
    settings = {
        "nrt": False,
        "error_model": "numpy",
        "no_cfunc_wrapper": True,
        "no_rewrites": True,
        **options,
    }
    for name, value in settings.items():
        setattr(flags, name, value)
    *parameters, result = map(_type_of, get_type_hints(function, include_extras=True).values())
    contexts = cpu_target.typing_context, cpu_target.target_context
    return compile_extra(*contexts, function, tuple(parameters), result, flags, {}, library)


def _type_of(annotation: Any) -> Any:
    if annotation is type(None):
        return types.none
    if get_origin(annotation) is list:
        return _type_of(get_args(annotation)[0])[::1]
    if get_origin(annotation) is Annotated and not (array := get_args(annotation)[1]).length:
        return _type_of(array.item)[::1]
    return numba.from_dtype(dtype_of(annotation))
