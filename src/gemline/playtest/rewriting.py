"""Putting a tuned budget and stars into a level's text, around its author's comments and layout."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gemline.engine.errors import LevelError
from gemline.engine.level import Level
from gemline.levels.reading import read_draft
from gemline.levels.writing import format_level

_VALUE = r"\[(?:[^\]#]|#.*)*+\]|[\w+]+"


def rewritten(text: str, tuned: Level) -> str:
    """The text with only `moves` and `stars` changed. A bare grid, which has neither, becomes TOML."""
    halfway = replace(read_draft(text), moves=tuned.moves)
    for key, value, wanted in (("moves", tuned.moves, halfway), ("stars", list(tuned.stars), tuned)):
        # A pattern can be fooled by a name that looks like a key; the level reader cannot.
        text = next((each for each in _edits(text, key, str(value)) if _reads_as(each, wanted)), "")
    return text or format_level(tuned)


def _edits(text: str, key: str, value: str) -> Iterator[str]:
    for found in re.finditer(rf"{_key(key)}({_VALUE})", text, re.MULTILINE):
        yield text[: found.start(1)] + value + text[found.end(1) :]
    # A new line goes after the budget, or else above the board and the comments that belong to it.
    for before in (rf"{_key('moves')}.*\n()", rf"()(?:^#.*\n)*+{_key('board')}"):
        for found in re.finditer(before, text, re.MULTILINE):
            yield f"{text[: found.end(1)]}{key} = {value}\n{text[found.end(1) :]}"


def _key(name: str) -> str:
    return rf"""^[^\S\n]*+["']?{name}["']?[^\S\n]*=[^\S\n]*"""


def _reads_as(text: str, level: Level) -> bool:
    try:
        return read_draft(text) == level
    except LevelError:
        return False
