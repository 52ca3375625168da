"""Writing a file so that a crash or a full disk leaves the old one whole."""

import codecs
import os
import shutil
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
    # Resolved, so that a symbolic link stays one and the file behind it changes.
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(0, "The file is read-only")
        with partial.open("wb") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None


def write_over(path: Path, text: str) -> None:
    """As `write_atomically`, keeping the line ends and the UTF-8 mark of the file that is there."""
    saved = path.read_bytes() if path.exists() else b""
    if b"\r\n" in saved or b"\r\0\n" in saved:
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    write_atomically(path, ("\ufeff" if saved.startswith(codecs.BOM_UTF8) else "") + text)
