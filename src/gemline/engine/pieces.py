"""Everything a cell can hold. A board stores each piece as a one-byte code."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

COLORS = "RYGBVM"
COLOR_NAMES = dict(zip(COLORS, ("red", "yellow", "green", "blue", "violet", "magenta"), strict=True))
UNDRAWN = "?"

Kind = Literal["empty", "gem", "bomb", "cross", "rainbow", "dwarf", "stone", "hole"]

_MARKS: dict[Kind, str] = {"gem": "", "bomb": "*", "cross": "+"}
_LETTERS: dict[Kind, str] = {"empty": ".", "rainbow": "W", "dwarf": "D", "hole": "_"}


@dataclass(frozen=True, slots=True, repr=False)
class Piece:
    kind: Kind
    color: str = ""
    ice: int = 0
    hits: int = 0

    @property
    def is_gem(self) -> bool:
        return self.kind == "gem" or self.is_special

    @property
    def is_special(self) -> bool:
        return self.kind in ("bomb", "cross", "rainbow")

    @property
    def is_fixed(self) -> bool:
        return bool(self.ice or self.hits)

    @property
    def is_movable(self) -> bool:
        return (self.is_gem or self.kind == "dwarf") and not self.ice

    def __str__(self) -> str:
        if self.kind in _MARKS:
            return self.color + _MARKS[self.kind] + "~" * self.ice
        return "X" * self.hits or _LETTERS[self.kind]

    def __repr__(self) -> str:
        return f"<Piece {self}>"


# Codes are never stored in a file, so only two are promised: 0 is an empty cell, 1 to 6 are the plain gems.
PIECES: tuple[Piece, ...] = (
    Piece("empty"),
    *(Piece(kind, color, ice) for ice in range(3) for kind in _MARKS for color in COLORS),
    *(Piece("gem", UNDRAWN, ice) for ice in range(3)),
    *(Piece("stone", hits=hits) for hits in (1, 2, 3)),
    Piece("rainbow"),
    Piece("dwarf"),
    Piece("hole"),
)
CODES = {str(piece): code for code, piece in enumerate(PIECES)}
EMPTY, DWARF, HOLE = (CODES[token] for token in ".D_")


def code_of(piece: Piece) -> int:
    return CODES[str(piece)]


def table(rule: Callable[[Piece], int]) -> bytes:
    """A fact about every piece, in the form that `bytes.translate` applies to a whole board at once."""
    return bytes(rule(piece) for piece in PIECES).ljust(256, b"\0")


def _after_hit(piece: Piece) -> int:
    if piece.ice:
        return code_of(Piece(piece.kind, piece.color, piece.ice - 1))
    if piece.hits > 1:
        return code_of(Piece("stone", hits=piece.hits - 1))
    return EMPTY if piece.is_gem or piece.hits else code_of(piece)


def _after_breaker(piece: Piece) -> int:
    return EMPTY if piece.hits else code_of(Piece(piece.kind, piece.color))


def _painted(color: str) -> bytes:
    return table(lambda piece: code_of(Piece(piece.kind, color, piece.ice) if piece.color else piece))


def _of_color(color: str) -> bytes:
    return table(lambda piece: piece.color == color)


# Which pieces are...
CELLS = table(lambda piece: piece.kind != "hole")
EMPTIES = table(lambda piece: piece.kind == "empty")
MOVABLE = table(lambda piece: piece.is_movable)
FIXED = table(lambda piece: piece.is_fixed)
FROZEN = table(lambda piece: piece.ice > 0)
STONES = table(lambda piece: piece.kind == "stone")
DWARFS = table(lambda piece: piece.kind == "dwarf")
COLORED = table(lambda piece: piece.color != "")
UNDRAWN_GEMS = _of_color(UNDRAWN)
LOOSE_GEMS = table(lambda piece: piece.is_gem and not piece.ice)
LOOSE_PLAIN_GEMS = table(lambda piece: piece.kind == "gem" and not piece.ice)
LOOSE_SPECIALS = table(lambda piece: piece.is_special and not piece.ice)
OF_COLOR = {color: _of_color(color) for color in COLORS}

# What each piece becomes...
AFTER_HIT = table(_after_hit)
AFTER_BREAKER = table(_after_breaker)
PAINTED = {color: _painted(color) for color in COLORS}
LIFTED = table(lambda piece: CODES[UNDRAWN])
