"""The one file that `gemline edit` was given."""

import hashlib
from pathlib import Path

from gemline.levels.decoding import check_size
from gemline.levels.files import read_text
from gemline.levels.saving import write_over


class ChangedOnDisk(ValueError):
    code = "changed"


def read_edited(path: Path) -> tuple[str, str]:
    """Its text, "" if it does not exist yet, and a stamp that changes with it."""
    if not path.parent.is_dir():
        raise ValueError(f"There is no folder {path.parent}.")
    try:
        text = read_text(path) if path.exists() else ""
    except OSError as error:
        raise ValueError(f"{path.name} cannot be read: {error.strerror}.") from None
    return text, hashlib.sha256(text.encode()).hexdigest()


def save_edited(path: Path, text: str, based_on: str | None) -> str:
    """Returns the new stamp. `based_on` is the one that the editor last saw; None overwrites regardless."""
    check_size(len(text.encode(errors="replace")))
    if based_on is not None and based_on != read_edited(path)[1]:
        raise ChangedOnDisk(f"{path.name} has been changed by another program since it was opened here.")
    try:
        write_over(path, text)
    except OSError as error:
        raise ValueError(f"{path.name} was not saved: {error.strerror}.") from None
    return read_edited(path)[1]
