"""The few operations that compiled code needs and Numba lacks."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from gemline.kernel.records import Record

WORD_BITS = 64
_CACHE_LINE = 64


def _copy(_: object, target: Any, source: Any) -> object:
    def generate(context: Any, builder: Any, _: object, addresses: Any) -> object:
        cgutils.raw_memcpy(builder, *addresses, context.get_constant(types.intp, target.size), 1)
        return context.get_dummy_value()

    return (types.none(target, source), generate) if target == source else None


def _zero(_: object, target: Any) -> object:
    def generate(context: Any, builder: Any, _: object, addresses: Any) -> object:
        cgutils.memset(builder, *addresses, context.get_constant(types.intp, target.size), 0)
        return context.get_dummy_value()

    return types.none(target), generate


def _each(_: object, items: Any) -> object:
    array = items.typeof("items").dtype[::1]

    def generate(context: Any, builder: Any, _: object, addresses: Any) -> object:
        def field(name: str, kind: Any) -> Any:
            return cgutils.get_record_member(
                builder, *addresses, items.offset(name), context.get_data_type(kind)
            )

        view = context.make_array(array)(context, builder)
        width = context.get_constant(types.intp, array.dtype.bitwidth // 8)
        size = builder.load(field("size", types.int64))
        data = field("items", array.dtype)
        context.populate_array(view, data=data, shape=[size], strides=[width], itemsize=width, meminfo=None)
        return view._getvalue()

    return array(items), generate


def _prefetch(_: object, record: Any) -> object:
    def generate(context: Any, builder: Any, _: object, addresses: Any) -> object:
        start, number = builder.bitcast(addresses[0], cgutils.voidptr_t), cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [start.type, number, number, number])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in range(0, record.size, _CACHE_LINE):
            # For reading, into the nearest cache, of data.
            builder.call(hint, [builder.gep(start, [number(offset)]), number(0), number(3), number(1)])
        return context.get_dummy_value()

    return types.none(record), generate


def _bits(_: object, area: Any, start: Any) -> object:
    def generate(context: Any, builder: Any, _: object, values: Any) -> object:
        truths = ir.VectorType(ir.IntType(8), WORD_BITS)
        address = builder.gep(context.make_array(area)(context, builder, values[0]).data, [values[1]])
        loaded = builder.load(builder.bitcast(address, truths.as_pointer()), align=1)
        return builder.bitcast(builder.icmp_unsigned("!=", loaded, truths(None)), ir.IntType(WORD_BITS))

    return types.int64(area, types.int64), generate


# `prefetch(record)` asks the processor to bring it into its cache.
prefetch = cast(Callable[[Record], None], intrinsic(_prefetch))
# `bits(truths, start)` packs WORD_BITS truths into a number, the first in its lowest bit.
bits = cast(Callable[[list[bool], int], int], intrinsic(_bits))
lowest_bit = cast(Callable[[int], int], trailing_zeros)
# `each(record)` is `record.items[: record.size]`. Without reference counts, no function may return that.
each = cast(Callable[[Record], list[int]], intrinsic(_each))
# `copy(target, source)` overwrites a record with another of its class, and `zero(target)` with zeros.
copy = cast(Callable[[Record, Record], None], intrinsic(_copy))
zero = cast(Callable[[Record], None], intrinsic(_zero))
