"""From a file's bytes to its text, however an editor or a spreadsheet saved it."""

import codecs
import re

from gemline.engine.errors import LevelError
from gemline.engine.fields import MOST_BYTES

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# Some Windows tools still end a file with Ctrl-Z.
_END_OF_FILE = "\x1a"
_BINARY = "The file is binary, not text; save it as plain text or CSV."


def decode(data: bytes, most_bytes: int = MOST_BYTES) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte order mark."""
    check_size(len(data), most_bytes)
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return tidy(text)
    raise LevelError(_BINARY)


def check_size(size: int, most_bytes: int = MOST_BYTES) -> None:
    if size > most_bytes:
        raise LevelError(f"The file is too large; the limit is {most_bytes // 1024:,} KB.")


def tidy(text: str) -> str:
    """Text with plain line ends and no byte order mark."""
    text = text.lstrip("\ufeff").rstrip(_END_OF_FILE)
    if _CONTROL.search(text):
        raise LevelError(_BINARY)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # A level is mostly ASCII, so in UTF-16 nearly every other byte is zero.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return (encoding,)
    return ("utf-8", "cp1252")
