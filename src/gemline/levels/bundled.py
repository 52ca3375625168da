"""The packs that come with Gemline."""

from functools import cache
from importlib import resources

from gemline.engine.errors import LevelError
from gemline.levels.packs import LevelId, Pack, PackLevel
from gemline.messages import Message, quoted

CAMPAIGN = "campaign"
DEEP = "deep"
# Each is a folder of this package, and has that folder's name as its id.
BUNDLED = (CAMPAIGN, DEEP)
# No other pack may have these, or its stars would count as those of Gemline's own levels.
RESERVED_IDS = (*BUNDLED, "daily")
# The packs that branch off another, each with the level that opens it.
_FORKS = {DEEP: LevelId(CAMPAIGN, "12")}


def campaign() -> Pack:
    return bundled_pack(CAMPAIGN)


def bundled_packs() -> dict[str, Pack]:
    return {name: bundled_pack(name) for name in BUNDLED}


@cache
def bundled_pack(name: str) -> Pack:
    files = resources.files("gemline.levels") / name
    fork = _FORKS.get(name)
    return Pack(
        lambda file: (files / file).read_text(encoding="utf-8"),
        opens_chests=True,
        opens_after=bundled_pack(fork.pack).find(fork) if fork else None,
    )


def translatable(text: str, pack: Pack) -> Message | str:
    """A name or a tutorial of the pack. What a designer wrote stays as it is, even if it reads the same."""
    return Message("bundled", text=text) if text and pack.id in BUNDLED else text


def branches_of(pack: Pack) -> list[tuple[PackLevel, Pack]]:
    """Each level of the pack whose win opens another pack, with that pack."""
    return [(level, bundled_pack(name)) for name, fork in _FORKS.items() if (level := pack.find(fork))]


def check_not_reserved(pack: Pack) -> None:
    if pack.id in RESERVED_IDS:
        raise LevelError(Message("pack.reserved", id=quoted(pack.id)))
