"""Keeping the win rates in a pack's `tuning.toml` true, and telling when a level has changed under one."""

import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gemline.cli.outputs import check_writable, real_path
from gemline.cli.sources import Argument, Source, pack_argument
from gemline.cli.terminal import complaint
from gemline.engine.level import CLASSIC, Level
from gemline.levels.files import read_text
from gemline.levels.pack_files import MAX_MANIFEST_BYTES
from gemline.levels.packs import TUNING
from gemline.levels.reading import read_toml
from gemline.levels.writing import format_level
from gemline.messages import UserError

# The bot whose rates the file holds.
BOT = "casual"


class Rate(NamedTuple):
    """What `tune` has learnt about one level."""

    # The level as it is after the tuning.
    level: Level
    changed: bool
    # None if another bot played.
    win_rate: float | None


# It shows whether a file can take a rate at all.
ANY_RATE = Rate(CLASSIC, changed=True, win_rate=0.5)


def checksum(level: Level) -> str:
    """Of all that bears on a win rate, so not of the layout, the words or the stars."""
    played = replace(level, name="", author="", tutorial="", theme="", seed=None, stars=())
    return f"{zlib.crc32(format_level(played).encode()):08x}"


def is_outdated(row: Mapping[str, object], level: Level) -> bool:
    """A row without a checksum is taken on trust."""
    return "checksum" in row and row["checksum"] != checksum(level)


class TuningFile(NamedTuple):
    path: Path
    # The id of each level of its pack, by the real path of the level's file.
    ids: Mapping[Path, str]

    def updated(self, rates: Mapping[Path, Rate]) -> str | None:
        """Its text as it is now with these levels' rates, or None if they change nothing in it."""
        if not (own := {self.ids[file]: rate for file, rate in rates.items() if file in self.ids}):
            return None
        try:
            text = read_text(self.path, MAX_MANIFEST_BYTES)
            return written if (written := with_rates(text, own)) != text else None
        except UserError as error:
            raise UserError(complaint(self.path, error)) from None


def tuning_files(arguments: Sequence[Argument]) -> list[TuningFile]:
    """Those of the packs that are named, and of the packs that the named levels lie in.

    Raises UserError if one could not be rewritten.
    """
    named = [source.file for each in arguments if not each.pack for source in each.sources if source.file]
    around = dict.fromkeys(filter(None, map(_folder_with_tuning, named)))
    tuned = {real_path(source.file): ANY_RATE for each in arguments for source in each.sources if source.file}
    found: dict[Path, TuningFile] = {}
    for _, sources, pack, listing in (*arguments, *(pack_argument(str(folder)) for folder in around)):
        if pack and listing and (path := listing.path(TUNING)):
            ids = {real_path(each.file): each.entry.id.id for each in sources if each.file and each.entry}
            file = TuningFile(path, ids)
            if file.updated(tuned) is not None:
                check_writable(path)
                found[real_path(path)] = file
    return list(found.values())


def updated_tunings(files: Sequence[TuningFile], rates: Mapping[Source, Rate]) -> dict[Path, str]:
    by_file = {real_path(source.file): rate for source, rate in rates.items() if source.file}
    return {file.path: text for file in files if (text := file.updated(by_file)) is not None}


def tuning_of_copy(arguments: Sequence[Argument], rates: Mapping[Source, Rate]) -> dict[str, str]:
    """The file by its name, if the arguments are one pack that has one."""
    if len(arguments) > 1 or not (pack := arguments[0].pack):
        return {}
    by_id = {source.entry.id.id: rate for source, rate in rates.items() if source.entry}
    try:
        return {TUNING: with_rates(pack.read(TUNING), by_id)}
    except FileNotFoundError:
        return {}
    except UserError as error:
        raise UserError(complaint(TUNING, error)) from None


def with_rates(text: str, rates: Mapping[str, Rate]) -> str:
    """Each level's rate takes the place of all its figures, unless they still hold. The rest stays."""
    # Imported here, so that the commands start without it.
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    wanted = read_toml(text)
    rows = wanted.setdefault("measured", {})
    if not isinstance(rows, dict) or not all(isinstance(row, dict) for row in rows.values()):
        raise UserError("'measured' must have a row for each level, like gate = { win_rate = 0.5 }.")
    rates = {
        name: rate
        for name, rate in rates.items()
        if rate.changed or is_outdated(rows.get(name, {}), rate.level)
    }
    if not rates:
        return text
    with suppress(TOMLKitError):
        document = tomlkit.parse(text)
        measured = document.setdefault("measured", tomlkit.table())
        for name, (level, _, win_rate) in rates.items():
            if win_rate is None:
                rows.pop(name, None)
                measured.pop(name, None)
            else:
                row = f'{{ win_rate = {round(win_rate, 3)}, checksum = "{checksum(level)}" }}'
                measured[name] = tomlkit.value(row)
                rows[name] = measured[name].unwrap()
        with suppress(UserError):
            # Read back, because tomlkit may misplace a key among dotted ones.
            if {"measured": {}, **read_toml(written := document.as_string())} == wanted:
                return written
    raise UserError("It cannot be rewritten in this layout; put a line for each level under [measured].")


def _folder_with_tuning(level: Path) -> Path | None:
    return next((folder for folder in real_path(level).parents if (folder / TUNING).is_file()), None)
