"""Cells, named as in a spreadsheet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_NAME = re.compile(r"([a-z])([1-9][0-9]?)")


class Cell(NamedTuple):
    """Counted from zero at the top left, so cells sort in reading order."""

    row: int
    column: int

    @classmethod
    def parse(cls, name: str) -> "Cell":
        found = _NAME.fullmatch(name.lower())
        if not found:
            raise ValueError(f"{name!r} is not a cell, such as c2")
        return cls(int(found[2]) - 1, ord(found[1]) - ord("a"))

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    def __repr__(self) -> str:
        return f"<Cell {self}>"


def listed(cells: Iterable[Cell], most: int = 8) -> str:
    """Cells as a sentence names them: "a1, b1 and c1"."""
    names = [str(cell) for cell in sorted(cells)]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
