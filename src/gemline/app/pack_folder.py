"""The folder that `gemline edit` was given. It is read again for each request, because it is the truth.

A request names a level by its key, or by a name that is looked up among the pack's own. Neither is ever
taken for a path.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from gemline.app.context import Context
from gemline.app.edited_file import FileState, cause_of, key_of, save_edited, state_of, unreadable
from gemline.app.pack_plans import BadLevel, Plan, PlannedChapter, new_pack_id
from gemline.engine.errors import LevelError
from gemline.levels.manifests import (
    MANIFEST,
    ChapterEntry,
    Manifest,
    inner_name,
    level_id_of,
    natural_order,
    parse_manifest,
)
from gemline.levels.pack_files import load_pack, manifest_text
from gemline.levels.pack_listings import FolderFile, Listing, check_inside, list_folder
from gemline.levels.packs import Pack, in_file
from gemline.levels.reading import is_grid, parse_level, read_toml
from gemline.messages import Message, UserError, quoted

_NUMBERED = re.compile("([^0-9]*)([0-9]{1,9})")
# A manifest needs a level, so this name lets an empty folder's details be read.
_PLACEHOLDER = "level.toml"


class PackFolder:
    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def plan(self) -> Plan:
        """Raises UserError if `pack.toml` cannot be read."""
        manifest = self._manifest
        chapters = [
            PlannedChapter(name, theme, list(files), place)
            for place, (name, theme, files) in enumerate(manifest.chapters)
        ]
        listed = {file.casefold() for file in manifest.files}
        left_out = sorted((file for file in self._loose if file.casefold() not in listed), key=natural_order)
        return Plan(manifest.id, manifest.name, manifest.author, chapters, left_out)

    def keep(self) -> None:
        """Write the plan's changes into `pack.toml`."""
        # Imported here, so that only a change to the pack loads tomlkit.
        from gemline.levels.manifest_editing import rewritten_manifest

        plan, old = self.plan, self._manifest
        chapters = tuple(ChapterEntry(each.name, each.theme, tuple(each.levels)) for each in plan.chapters)
        pack_id = plan.id or new_pack_id(plan.name)
        new = old._replace(id=pack_id, name=plan.name, author=plan.author, chapters=chapters)
        if new == old:
            return
        if old.chapters and not chapters:
            raise UserError(Message("draft_pack.last_level"))
        with in_file(MANIFEST):
            text = rewritten_manifest(self._written, old, new, [each.origin for each in plan.chapters])
            read = self._parsed(text)
            if [each.files for each in read.chapters] != [each.files for each in chapters]:
                raise LevelError(Message("rewrite.unusual_layout"))
        save_edited(self._path(MANIFEST), text)

    def path(self, level: str) -> Path:
        """Raises UserError unless it is one of the folder's levels. The file may be missing."""
        if level not in self._loose and level not in self._listed:
            raise UserError(Message("draft_pack.level_gone"))
        return self._path(level)

    def key(self, level: str) -> str:
        """The same as `gemline edit FILE` gives that file, so that the two share its drafts."""
        return key_of(os.path.join(self.root, level))  # noqa: PTH118

    def level_with(self, key: str) -> str | None:
        """Also while `pack.toml` is broken, so that the level which is open can be saved."""
        with suppress(UserError):
            for level in self._every_level():
                if self.key(level) == key:
                    self._path(level)
                    return level
        return None

    def state(self, level: str) -> FileState:
        try:
            path = self.path(level)
        except UserError as error:
            return FileState("", "", error.message)
        state = state_of(path)
        if not state.text and not path.exists():
            return state._replace(problem=Message("pack.missing_file", file=quoted(level, 60)))
        return state

    def text(self, level: str) -> str | None:
        state = self.state(level)
        return None if state.problem else state.text

    def add(self, text: str, original: str | None = None) -> str:
        """Write a new file, and list it last or else after the `original` that it is a copy of."""
        taken = {level_id_of(name).casefold() for name in (*self._listing.files, *self.plan.levels)}
        ending = ".txt" if is_grid(text) else ".toml"
        names = (stem + ending for stem in self._stems(original) if stem.casefold() not in taken)
        # A folder or a broken link may have the name, and neither is in the listing.
        level = next(name for name in names if not os.path.lexists(self.root / name))
        if original:
            self.plan.add_copy(level, original)
        else:
            self.plan.add(level)
        path = self._path(level)
        save_edited(path, text)
        try:
            self._keep_order([*self._loose, level])
        except UserError:
            path.unlink()
            raise
        return level

    def delete(self, level: str) -> None:
        path = self.path(level)
        self.plan.remove(level)
        self._keep_order([file for file in self._loose if file != level])
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(Message("draft_pack.not_deleted", file=level, cause=cause_of(error))) from None

    def finished(self) -> Pack:
        """The pack for players. Raises BadLevel for the first level that they could not play."""
        if not self.plan.chapters:
            raise UserError(Message("draft_pack.empty"))
        for number, level in enumerate(self.plan.levels, 1):
            state = self.state(level)
            if state.problem:
                raise BadLevel(level, number, level, state.problem)
            try:
                parse_level(state.text)
            except LevelError as error:
                raise BadLevel(level, number, level, error.message) from None
        with _reading(self.root):
            return load_pack(self.root)

    def _keep_order(self, loose: list[str]) -> None:
        """A folder that does not list its levels need not begin to while their names give the order."""
        if "chapters" in read_toml(self._written) or self.plan.levels != sorted(loose, key=natural_order):
            self.keep()

    def _stems(self, original: str | None) -> Iterator[str]:
        """Names for a new file. Where the files are numbered, the first sorts into the level's place."""
        if original:
            stem = level_id_of(original).rpartition("/")[2][:150]
            yield f"{stem}-copy"
            yield from (f"{stem}-copy-{copy}" for copy in count(2))
        numbered = (_NUMBERED.match(file) for file in sorted(self._loose, key=natural_order, reverse=True))
        last = next(filter(None, numbered), None)
        start, digits = last.groups() if last else ("level-", f"{len(self._loose):02}")
        yield from (f"{start}{number:0{len(digits)}}" for number in count(int(digits) + 1))

    def _every_level(self) -> Iterator[str]:
        yield from self._loose
        yield from self._listed

    @cached_property
    def _listing(self) -> Listing:
        with _reading(self.root):
            return list_folder(self.root)

    @cached_property
    def _loose(self) -> set[str]:
        return set(self._listing.loose_levels)

    @cached_property
    def _listed(self) -> set[str]:
        return set(self._manifest.files)

    @cached_property
    def _written(self) -> str:
        with _reading(self._path(MANIFEST)):
            return manifest_text(self._listing)

    @cached_property
    def _manifest(self) -> Manifest:
        if not (text := self._written):
            return self._parsed("")
        with in_file(MANIFEST):
            return self._parsed(text)

    def _parsed(self, text: str) -> Manifest:
        manifest = parse_manifest(text, self.root.name, self._loose or [_PLACEHOLDER])
        return manifest if self._loose or "chapters" in read_toml(text) else manifest._replace(chapters=())

    def _path(self, name: str) -> Path:
        if isinstance(file := self._listing.find(name), FolderFile):
            file.check_stays_inside()
            return file.path
        path = self.root / inner_name(name)
        check_inside(self.root, path, name)
        with _reading(path):
            if path.exists() and not path.is_file():
                raise UserError(Message("draft_pack.not_a_file", file=quoted(name, 60)))
        return path


def edited_folder(context: Context) -> PackFolder | None:
    path = context.level_file
    return PackFolder(path) if path and path.is_dir() else None


def required_folder(context: Context) -> PackFolder:
    if folder := edited_folder(context):
        return folder
    if context.level_file:
        raise UserError(Message("editor.no_folder", folder=context.level_file.name))
    raise UserError(Message("draft_pack.no_folder"))


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unreadable(path, error) from None
