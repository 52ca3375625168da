"""Finding a level by path, campaign number or name."""

import os
from pathlib import Path

from gemline.engine.level import CLASSIC, Level
from gemline.levels.reading import parse_level


def load_level(source: str | int | os.PathLike[str]) -> Level:
    if source == "classic":
        return CLASSIC
    return parse_level(Path(str(source)).read_text(encoding="utf-8"))
