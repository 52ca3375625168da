"""From the text of a level file to a level."""

import tomllib

from gemline.engine.board import Board
from gemline.engine.checks import validate
from gemline.engine.errors import LevelError
from gemline.engine.fields import level_from_fields
from gemline.engine.level import Level


def parse_level(text: str) -> Level:
    return validate(read_draft(text))


def read_draft(text: str) -> Level:
    """A level whose text is sound, whether or not it can be played."""
    if "=" not in text:
        return Level(Board.parse(text))
    try:
        return level_from_fields(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise LevelError(f"The level is not valid TOML: {error}.") from None
