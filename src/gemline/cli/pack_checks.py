"""What `gemline check` looks for in a pack as a whole, beyond the faults of each level."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gemline.cli.sources import Argument
from gemline.cli.tuning_files import checksum, is_outdated
from gemline.engine.fields import MAX_BYTES
from gemline.engine.game import Game
from gemline.engine.level import Level
from gemline.levels import bundled
from gemline.levels.decoding import decode
from gemline.levels.manifests import MANIFEST
from gemline.levels.pack_files import unlisted_files
from gemline.levels.pack_listings import Listing
from gemline.levels.packs import TUNING, Pack, PackLevel
from gemline.levels.reading import parse_level
from gemline.messages import UserError, quoted

_BUNDLED_FOLDER = Path(bundled.__file__).resolve().parent
_DEALS_TRIED = 5


def check_whole(pack: Pack, folder: Path | None) -> None:
    """Raises UserError for what would stop it being played or shipped, however sound its levels are."""
    if not folder or folder.resolve().parent != _BUNDLED_FOLDER:
        bundled.check_not_reserved(pack)
    _ = pack.bot_win_rates


def slips(argument: Argument, pack: Pack, listing: Listing) -> Iterator[tuple[Path, str]]:
    """Each with the file that it is in."""
    place = argument.folder or Path(argument.text)
    for name in unlisted_files(listing, pack.manifest):
        if "/" not in name and _is_meant_as_level(listing, name):
            yield place / name, f"{MANIFEST} does not list this file, so it is not in the pack."
    for copy, first in _copies(pack):
        yield place / copy.file, f"This is the same as {quoted(first.file, 60)}, so players meet it twice."
    for slip in _tutorial_slips(pack):
        yield place / MANIFEST, slip
    for entry in filter(_has_outdated_rate, pack.levels):
        advice = f'tune it again, or give its row the new rate and checksum = "{checksum(entry.level)}"'
        yield place / entry.file, f"This has changed since its win rate in {TUNING} was measured; {advice}."


def _is_meant_as_level(listing: Listing, name: str) -> bool:
    """A text or a table may well be the designer's notes."""
    if ".toml" in name.lower():
        return True
    with suppress(UserError, OSError):
        parse_level(decode(listing.files[name].read(MAX_BYTES + 1)))
        return True
    return False


def _copies(pack: Pack) -> Iterator[tuple[PackLevel, PackLevel]]:
    firsts: dict[str, PackLevel] = {}
    for entry in pack.levels:
        with suppress(UserError):
            if entry.text.strip() and (first := firsts.setdefault(entry.text, entry)) is not entry:
                yield entry, first


def _has_outdated_rate(entry: PackLevel) -> bool:
    # A level or a file of rates that cannot be read has a fault of its own.
    with suppress(UserError):
        if entry.bot_win_rate is not None:
            return is_outdated(entry.pack.tuning["measured"][entry.id.id], entry.level)
    return False


def _tutorial_slips(pack: Pack) -> Iterator[str]:
    levels = {entry.id.id: entry for entry in pack.levels}
    for name, tutorial in pack.manifest.tutorials.items():
        card = f"The tutorial {quoted(name, 60)}"
        if name not in levels:
            yield f"{card} is never shown; give it the name of a level's file, without the ending."
            continue
        # A level that cannot be read has a fault of its own.
        with suppress(UserError):
            if tutorial.move and not _always_allows(levels[name].level, tutorial.move):
                yield f"{card} guides {tutorial.move}, which not every deal allows; write out those gems."


def _always_allows(level: Level, move: str) -> bool:
    try:
        for seed in range(_DEALS_TRIED) if level.seed is None else [level.seed]:
            Game(level, seed).play(move)
    except UserError:
        return False
    return True
