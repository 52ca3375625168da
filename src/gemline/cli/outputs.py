"""Writing a command's files: checked before the long work, and never left half written."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path


def check_writable(path: Path, others: Iterable[Path] = ()) -> None:
    """`others` are files that the same command reads or writes."""
    real = path.resolve()
    if real in (other.resolve() for other in others):
        raise ValueError(f"{path} is already used by this command; choose another name.")
    if real.is_dir():
        raise ValueError(f"{path} is a folder; name a file.")
    if real.exists() and not real.is_file():
        raise ValueError(f"{path} is not an ordinary file; name one.")
    if not real.parent.is_dir():
        raise ValueError(f"There is no folder {path.parent} to hold {path.name}.")
    if not os.access(real.parent, os.W_OK) or (real.exists() and not os.access(real, os.W_OK)):
        raise ValueError(f"{path} cannot be written: it or its folder is read-only.")


def check_new(path: Path, others: Iterable[Path] = ()) -> None:
    check_writable(path, others)
    if path.exists():
        raise ValueError(f"{path} already exists; remove it, or choose another name.")


def write_whole(path: Path, text: str) -> None:
    """The file holds either what it held or all of the text. A link and the permissions are kept."""
    real = path.resolve()
    draft = real.with_name(f".gemline-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
