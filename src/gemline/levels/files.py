"""Finding a level by path, campaign number or name."""

import os
import re
from pathlib import Path

from gemline.engine.fields import MOST_BYTES
from gemline.engine.level import CLASSIC, Level
from gemline.levels.bundled import campaign_level
from gemline.levels.reading import decode, parse_level


def load_level(source: str | int | os.PathLike[str]) -> Level:
    """The level in a file, the campaign's level of that number, or "classic"."""
    if isinstance(source, str) and source.lower() == "classic":
        return CLASSIC
    if isinstance(source, int) or (isinstance(source, str) and re.fullmatch("[0-9]{1,9}", source)):
        return campaign_level(int(source))
    return parse_level(read_text(Path(source)))


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """A file's text. No more of it is read than it takes to see that it is too large."""
    with path.open("rb") as file:
        return decode(file.read(most_bytes + 1), most_bytes)
