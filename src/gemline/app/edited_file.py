"""A level's file that `gemline edit` works on."""

import errno
import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from gemline.engine.errors import LevelError
from gemline.levels.decoding import check_size
from gemline.levels.files import read_text
from gemline.levels.saving import objections, write_over
from gemline.messages import Message, UserError

_CAUSES = {
    errno.EACCES: Message("cause.denied"),
    errno.ENOSPC: Message("cause.disk_full"),
    errno.EROFS: Message("cause.read_only"),
    errno.ENOENT: Message("cause.missing"),
    errno.EISDIR: Message("cause.folder"),
}


class FileState(NamedTuple):
    # "" if the file does not exist yet, or has a problem.
    text: str
    # Changes whenever the file does.
    stamp: str
    problem: Message | None = None


def read_edited(path: Path) -> str:
    """Its text, or "" if it does not exist yet. Raises UserError if it cannot be read."""
    if not path.parent.is_dir():
        raise UserError(Message("editor.no_folder", folder=path.parent))
    try:
        return read_text(path) if path.exists() else ""
    except OSError as error:
        raise unreadable(path, error) from None


def cause_of(error: OSError) -> Message | str | None:
    return _CAUSES.get(error.errno or 0, error.strerror)


def unreadable(path: Path, error: OSError) -> UserError:
    return UserError(Message("editor.file_unreadable", file=path.name, cause=cause_of(error)))


def key_of(path: Path | str) -> str:
    """What the page and the drafts know a file by."""
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:16]


def state_of(path: Path) -> FileState:
    """Another program may do anything to the file while it is being edited, so this raises nothing."""
    try:
        text = read_edited(path)
    except LevelError as error:
        problem = Message("editor.file_not_text", file=path.name, reason=error.message)
    except UserError as error:
        problem = error.message
    else:
        return FileState(text, stamp_of(text))
    # No text holds a zero byte, so this stamp is never a text's.
    return FileState("", stamp_of(f"\0{_modified(path)}"), problem)


def stamp_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def holds_other_work(state: FileState, text: str, based_on: str | None) -> bool:
    """`based_on` is the stamp of the version that the text builds on, or None for another level's text."""
    return bool(state.text or state.problem) and state.stamp not in (based_on, stamp_of(text))


def questions_before_saving(path: Path, state: FileState, text: str, based_on: str | None) -> list[Message]:
    check_size(len(text.encode(errors="replace")))
    questions = []
    if holds_other_work(state, text, based_on):
        questions.append(
            Message("editor.file_holds_another", file=path.name)
            if based_on is None
            else Message("editor.file_changed", file=path.name)
        )
    try:
        return questions + [objection.message for objection in objections(path, text)]
    except OSError as error:
        raise _not_saved(path, error) from None


def save_edited(path: Path, text: str) -> None:
    try:
        write_over(path, text)
    except OSError as error:
        raise _not_saved(path, error) from None


def _not_saved(path: Path, error: OSError) -> UserError:
    return UserError(Message("editor.file_not_saved", file=path.name, cause=cause_of(error)))


def _modified(path: Path) -> tuple[int, int] | None:
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size
