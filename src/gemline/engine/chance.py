"""The game's own random generator."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD = (1 << 64) - 1
# 6 ** 12 is about 2 ** 31, so twelve gems cut from one 64-bit word are fair to one part in 2 ** 33.
_GEMS_A_WORD = 12


class Chance:
    """SplitMix64. Python promises no stable results for `random`'s methods, and replays need them."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _WORD

    def copy(self) -> "Chance":
        return Chance(self.state)

    def word(self) -> int:
        """The next 64 random bits."""
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _WORD
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _WORD
        return z ^ z >> 31

    def below(self, limit: int) -> int:
        return self.word() * limit >> 64

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self.word() >> 11) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.word() * len(options) >> 64]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def gems(self, count: int, colors: int) -> bytes:
        """`count` colour numbers from 1 to `colors`, which are also the codes of the plain gems."""
        if count > _GEMS_A_WORD:
            return self.gems(_GEMS_A_WORD, colors) + self.gems(count - _GEMS_A_WORD, colors)
        word = self.word()
        drawn = bytearray(count)
        for place in range(count):
            drawn[place] = word % colors + 1
            word //= colors
        return bytes(drawn)
