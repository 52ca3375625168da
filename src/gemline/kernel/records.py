"""Classes whose annotations lay out a NumPy record, so that one declaration serves Numba and mypy.

Compiled code takes a record by its address and counts no references to it, which keeps calls cheap.
"""

from functools import cache
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

# 64 bits, whose arithmetic wraps round.
Word: TypeAlias = np.uint64
# An array of records, as Python sees it.
Records: TypeAlias = NDArray[Any]


class Record:
    """Its subclasses are never instantiated. `records` makes arrays of them."""


class Array(NamedTuple):
    """As in `Annotated[list[int], Array(np.uint8, 10)]`. Only a parameter or a result may have no length."""

    item: type
    length: int = 0


@cache
def dtype_of(annotation: Any) -> np.dtype[Any]:
    if get_origin(annotation) is Annotated:
        item, length = get_args(annotation)[1]
        # Numba's records cannot hold arrays of truths, so these are bytes.
        return np.dtype((dtype_of(np.uint8 if item is bool else item), (length,)))
    if issubclass(annotation, Record):
        fields = get_type_hints(annotation, include_extras=True)
        return np.dtype([(name, dtype_of(each)) for name, each in fields.items()], align=True)
    return np.dtype(np.int64 if annotation is int else annotation)


def records(kind: type, count: int) -> Records:
    """So many records, all zeros."""
    return np.zeros(count, dtype_of(kind))
