"""What the environments' `level` and `levels` can name."""

import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Set
from pathlib import Path
from typing import SupportsIndex

from gemline.engine.errors import LevelError
from gemline.engine.level import Level
from gemline.levels.bundled import BUNDLED, CAMPAIGN, DEEP, bundled_pack
from gemline.levels.files import is_path, load_level
from gemline.levels.pack_files import is_pack, load_pack
from gemline.levels.packs import in_file
from gemline.messages import UserError, quoted

LevelSource = Level | str | SupportsIndex | os.PathLike[str]
LevelSources = LevelSource | Iterable[LevelSource]

# The split is promised, so it counts the levels that it was made with, whatever the packs gain.
_SPLIT = [(pack, number) for pack, last in ((CAMPAIGN, 60), (DEEP, 72)) for number in range(1, last + 1)]
# A chapter has twelve levels or so, and ends with its hardest. Every fifth falls on all parts of one.
SPLITS = {
    "train": tuple(f"{pack}:{number}" for pack, number in _SPLIT if number % 5),
    "test": tuple(f"{pack}:{number}" for pack, number in _SPLIT if not number % 5),
}
BOTH_CAMPAIGNS = (CAMPAIGN, DEEP)


def level_of(source: LevelSource) -> Level:
    if isinstance(source, Level):
        return source
    if isinstance(source, str | os.PathLike):
        return load_level(source)
    if isinstance(source, SupportsIndex):
        return load_level(operator.index(source))
    raise TypeError(f'level is a level, a path, a campaign number or "classic", not {quoted(source)}.')


def levels_of(sources: LevelSources) -> tuple[Level, ...]:
    """A level, a pack, a part of the split, or a list of those."""
    if isinstance(sources, Set | Mapping):
        raise TypeError("levels needs an order, by which a seed picks from it, so give it as a list.")
    entries = sources if isinstance(sources, Iterable) and not isinstance(sources, str | bytes) else [sources]
    levels = tuple(level for entry in entries for level in _levels_in(entry))
    if not levels:
        raise UserError("levels is empty, so there is nothing to play.")
    return levels


def called(level: Level) -> str:
    """What a message calls it."""
    return f"the level {quoted(level.name, 60)}" if level.name else "a level with no name"


def _levels_in(entry: object) -> Iterator[Level]:
    if not isinstance(entry, Level | str | os.PathLike | SupportsIndex) or isinstance(entry, bool):
        raise TypeError(f"levels holds levels, packs, their names or their paths, not {quoted(entry)}.")
    if isinstance(entry, str) and entry in SPLITS:
        yield from map(load_level, SPLITS[entry])
    elif isinstance(entry, str) and entry in BUNDLED:
        yield from (each.level for each in bundled_pack(entry).levels)
    elif isinstance(entry, os.PathLike) or (isinstance(entry, str) and is_path(entry)):
        yield from _levels_at(os.fspath(entry))
    else:
        yield level_of(entry)


def _levels_at(name: str) -> Iterator[Level]:
    if not os.path.exists(name):  # noqa: PTH110, as `Path("")` is the current folder.
        names = ", ".join(map(repr, (*BUNDLED, *SPLITS, "classic")))
        raise LevelError(f"{quoted(name, 200)} is no file or folder, and no name like {names} or 'deep:7'.")
    path = Path(name)
    with in_file(name):
        if not is_pack(path):
            yield load_level(path)
            return
        entries = load_pack(path).levels
    for entry in entries:
        with in_file(str(path / entry.file)):
            yield entry.level
