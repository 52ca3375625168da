"""From the text of a level file to a level."""

import re
import tomllib
from typing import Any

from gemline.engine.board import Board
from gemline.engine.checks import validate
from gemline.engine.errors import LevelError, quoted
from gemline.engine.fields import level_from_fields
from gemline.engine.level import Level
from gemline.levels.decoding import check_size, decode, tidy
from gemline.levels.sheets import block_rows, grid_rows

__all__ = ["decode", "parse_level", "read_draft", "read_rows"]

_KEY_LINE = re.compile(r"""^[^\S\n]*+(?!"?sep=)["']?[\w.-]++["']?[^\S\n]*+=""", re.MULTILINE | re.IGNORECASE)
# The TOML reader takes quadratic time over the parts of a dotted key, so a long one never reaches it.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){101}""")
# Left round a level that was copied out of a Markdown page or a chat.
_CODE_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)
_TOO_DEEP = "The level is nested too deeply; no value needs more than a list or a table."
# What a word processor or a web page makes of spaces and quotes.
_TYPESET = str.maketrans("\xa0\u2007\u2009\u202f\u3000“”„\u2018’", '     """\'\'', "\u200b\ufeff")


def parse_level(text: str) -> Level:
    """The level in a TOML text or a bare grid. Raises LevelError, naming the row, cell or key at fault."""
    return validate(read_draft(text))


def read_draft(text: str) -> Level:
    """A level whose text is sound, whether or not it can be played."""
    text = _checked(text)
    if not text.strip():
        raise LevelError("The level is empty.")
    if _KEY_LINE.search(text):
        return level_from_fields(_read_toml(text), _read_board)
    return Level(_read_board(text))


def read_rows(text: str) -> list[list[str]]:
    """A pasted block of spreadsheet cells, from one cell to a whole board, as upper-case tokens."""
    return block_rows(_checked(text))


def _checked(text: str) -> str:
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    return _CODE_FENCE.sub("", tidy(text))


def _read_board(text: str) -> Board:
    return Board.from_rows(grid_rows(text))


def _read_toml(text: str) -> dict[str, Any]:
    plain = text.translate(_TYPESET)
    if _DEEP_KEY.search(plain):
        raise LevelError(_TOO_DEEP)
    try:
        # As written first, because a name may hold typeset quotes on purpose.
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(plain)
    except tomllib.TOMLDecodeError as error:
        raise LevelError(_explained(str(error), plain)) from None
    except RecursionError:
        raise LevelError(_TOO_DEEP) from None
    except ValueError:
        raise LevelError("The level holds a number with too many digits.") from None


def _explained(complaint: str, text: str) -> str:
    reason, _, place = complaint.rpartition(" (at ")
    reason = reason[:1].lower() + reason[1:80]
    lines = text.split("\n")
    if found := re.match(r"line (\d+)", place):
        number = int(found[1])
    elif text.count('"""') % 2:
        return 'The level is not valid TOML: a text that opens with """ never closes.'
    else:
        number = len(text.rstrip().split("\n"))
    return f"Line {number}, {quoted(lines[number - 1].strip())}, is not valid TOML: {reason}."
