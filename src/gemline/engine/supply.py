"""Where new gems come from."""

from gemline.engine.chance import Chance
from gemline.engine.pieces import CODES

Script = tuple[tuple[str, ...], ...]


class Supply:
    """A level's scripted refills, and chance after them."""

    __slots__ = ("chance", "colors", "script")

    def __init__(self, chance: Chance, colors: int, script: Script = ()) -> None:
        self.chance = chance
        self.colors = colors
        self.script = script

    def copy(self) -> "Supply":
        return Supply(self.chance.copy(), self.colors, self.script)

    def take(self, column: int, count: int) -> bytes:
        """The next gems for a column, as they will lie: the first to enter is the lowest."""
        script = self.script
        if column >= len(script) or not script[column]:
            return self.chance.gems(count, self.colors)
        scripted = bytes(CODES[token] for token in reversed(script[column][:count]))
        self.script = (*script[:column], script[column][count:], *script[column + 1 :])
        missing = count - len(scripted)
        return self.chance.gems(missing, self.colors) + scripted if missing else scripted
