"""SplitMix64, and the draws that are made from it."""

import numpy as np

from gemline.kernel.compiling import compiled, inlined
from gemline.kernel.records import Record, Word
from gemline.kernel.rules.cells import Items, List

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX, _SECOND_MIX = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_LOW_HALF = np.uint64(0xFFFFFFFF)


class Rng(Record):
    state: Word


@inlined
def word(rng: Rng) -> Word:
    rng.state += _STEP
    mixed = (rng.state ^ (rng.state >> 30)) * _FIRST_MIX
    mixed = (mixed ^ (mixed >> 27)) * _SECOND_MIX
    return mixed ^ (mixed >> 31)


@compiled
def below(rng: Rng, limit: int) -> int:
    """⌊word × limit / 2⁶⁴⌋, worked out in halves because the product has more than 64 bits."""
    drawn, factor = word(rng), np.uint64(limit)
    return int(((drawn >> 32) * factor + (((drawn & _LOW_HALF) * factor) >> 32)) >> 32)


@compiled
def choice(rng: Rng, options: List) -> int:
    return options.items[below(rng, options.size)]


@compiled
def shuffle(rng: Rng, items: Items) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = below(rng, last + 1)
        items[last], items[other] = items[other], items[last]
