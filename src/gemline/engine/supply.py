"""Where new gems come from."""

from gemline.engine.chance import Chance
from gemline.engine.pieces import CODES

Script = tuple[tuple[str, ...], ...]


class Supply:
    """A level's scripted refills, and chance after them."""

    __slots__ = ("chance", "colors", "drawn", "script")

    def __init__(self, chance: Chance, colors: int, script: Script = (), drawn: bytes = b"") -> None:
        self.chance = chance
        self.colors = colors
        self.script = script
        # Random gems come by the handful; these are the ones that have not entered yet.
        self.drawn = drawn

    def copy(self) -> "Supply":
        return Supply(Chance(self.chance.state), self.colors, self.script, self.drawn)

    def take(self, column: int, count: int) -> bytes:
        """The next gems for a column, as they will lie: the first to enter is the lowest."""
        script = self.script
        if script and column < len(script) and script[column]:
            scripted = bytes(CODES[token] for token in reversed(script[column][:count]))
            self.script = (*script[:column], script[column][count:], *script[column + 1 :])
            return self.take(column, count - len(scripted)) + scripted if count > len(scripted) else scripted
        drawn = self.drawn
        while len(drawn) < count:
            drawn += self.chance.handful(self.colors)
        self.drawn = drawn[count:]
        return drawn[:count]
