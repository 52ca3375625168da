"""The levels that a command's arguments name: files, campaign numbers, and every level of a pack."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

from gemline.cli.terminal import complaint
from gemline.engine.level import Level
from gemline.levels.files import is_path, load_level
from gemline.levels.pack_files import is_pack, listing_at, pack_in
from gemline.levels.pack_listings import Listing
from gemline.levels.packs import Pack, PackLevel
from gemline.levels.reading import parse_level
from gemline.messages import UserError

T = TypeVar("T")

_MAX_COMPLAINTS = 20


@dataclass(frozen=True)
class Source:
    # What the output calls it: the argument, or the pack's path with the file's name.
    label: str
    # None for a level that is bundled or in a zip.
    file: Path | None = None
    entry: PackLevel | None = None
    # Why the pack that this stands for cannot be opened.
    fault: UserError | OSError | None = None

    def load(self) -> Level:
        if self.fault:
            raise self.fault
        return parse_level(self.entry.text) if self.entry else load_level(self.label)


class Argument(NamedTuple):
    text: str
    sources: list[Source]
    pack: Pack | None = None
    listing: Listing | None = None

    @property
    def folder(self) -> Path | None:
        return self.listing.folder if self.listing else None


def read_arguments(texts: Sequence[str]) -> list[Argument]:
    """A level that comes with its pack counts once, because `*.toml` names `pack.toml` and its levels."""
    found = [pack_argument(text) if _names_pack(text) else _level_argument(text) for text in texts]
    if all(each.pack for each in found):
        return found
    packed = {_real(source) for each in found if each.pack for source in each.sources if source.file}
    return [each for each in found if each.pack or _real(each.sources[0]) not in packed]


def pack_argument(text: str) -> Argument:
    """A pack that cannot be opened has one source, which holds the fault."""
    try:
        listing = listing_at(Path(text))
        pack = pack_in(listing)
    except UserError as error:
        return Argument(text, [Source(text, fault=error)])
    except OSError as error:
        return Argument(text, [Source(str(error.filename or text), fault=error)])
    place = listing.folder or Path(text)
    sources = [Source(str(place / entry.file), listing.path(entry.file), entry) for entry in pack.levels]
    return Argument(text, sources, pack, listing)


def sources_of(arguments: Iterable[Argument]) -> list[Source]:
    return [source for argument in arguments for source in argument.sources]


def chapter_lengths(sources: Iterable[Source]) -> list[int]:
    """Levels that were named one by one make one chapter."""
    chapters = groupby(sources, lambda each: each.entry and (each.entry.pack, each.entry.chapter))
    return [len(list(levels)) for _, levels in chapters]


def for_each(sources: Sequence[Source], work: Callable[..., T], *others: Iterable[object]) -> list[T]:
    """Like `map`, but it goes on after a refusal, and then raises one error that names the bad files."""
    from gemline.playtest.own_bots import BotError

    results, complaints = [], []
    for source, *rest in zip(sources, *others, strict=True):
        try:
            results.append(work(source, *rest))
        except (UserError, OSError) as error:
            # A broken bot or a lost cluster is no level's fault.
            if isinstance(error, BotError) or (isinstance(error, OSError) and not error.filename):
                raise
            complaints.append(complaint(source.label, error))
    if len(complaints) > _MAX_COMPLAINTS:
        complaints[_MAX_COMPLAINTS:] = [f"And {len(complaints) - _MAX_COMPLAINTS:,} more."]
    if complaints:
        raise UserError("\n".join(complaints))
    return results


def _real(source: Source) -> str | None:
    return os.path.realpath(source.file) if source.file else None


def _names_pack(text: str) -> bool:
    named = False
    with suppress(UserError, OSError):
        if named := bool(text) and is_path(text) and Path(text).exists() and is_pack(Path(text)):
            # A level may have any name, even one that a pack would have.
            load_level(text)
            return False
    return named


def _level_argument(text: str) -> Argument:
    return Argument(text, [Source(text, Path(text) if is_path(text) else None)])
