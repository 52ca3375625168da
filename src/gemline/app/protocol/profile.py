"""Profiles, their maps and statistics, and the state of the saves."""

from typing import Annotated, NotRequired, TypedDict

from gemline.app.protocol.common import Between, Name, OneOf, ProfileRequest, Table
from gemline.engine.moves import POWER_UPS


class NameRequest(ProfileRequest):
    name: str


class SettingsRequest(ProfileRequest):
    """A change to null restores that default."""

    changes: Table


class SlotsRequest(ProfileRequest):
    slots: list[str]


class TradeRequest(ProfileRequest):
    """`held` is how many the page shows of the kind to give, so that a repeated request trades nothing."""

    give: Annotated[str, OneOf(POWER_UPS)]
    take: Annotated[str, OneOf(POWER_UPS)]
    held: Annotated[int, Between(0, 10**9)]


class PackRequest(ProfileRequest):
    """Without a `pack`, it is about the one that Play opens."""

    pack: NotRequired[Name]


class MapRequest(PackRequest):
    """Without a `page`, or with one past the last, it is about the page with the player's current level."""

    page: NotRequired[Annotated[int, Between(1, 10**9)]]


class PackPayload(TypedDict):
    """Only a pack that `opensChests` is played with power-ups."""

    id: str
    name: str
    author: str
    opensChests: bool


class SettingsPayload(TypedDict):
    hints: bool
    speed: str
    music: int
    effects: int
    muted: bool
    haptics: bool
    marks: bool
    contrast: bool
    motion: str
    language: str
    keys: dict[str, str]


class ProfileSummaryPayload(TypedDict):
    """`stars` and `current` are those of the pack that Play opens."""

    id: int
    name: str
    stars: int
    current: int


class PlayerPayload(ProfileSummaryPayload):
    settings: SettingsPayload
    inventory: dict[str, int]
    slots: list[str]


class PlayerReply(TypedDict):
    player: PlayerPayload


class TradeTermsReply(PlayerReply):
    price: int


class ProfilesReply(PlayerReply):
    profiles: list[ProfileSummaryPayload]


class StopPayload(TypedDict):
    """A level on the map. `introduces` is the token of a piece that is new there, and `chest` the tier of
    its next chest. Either may be empty."""

    number: int
    name: str
    introduces: str
    stars: int
    best: int
    locked: bool
    playing: bool
    hard: bool
    chest: str


class ChapterPayload(TypedDict):
    """A long chapter comes in several stretches, of which all but the first are `continued`."""

    number: int
    name: str
    theme: str
    continued: bool
    levels: list[StopPayload]


class ForkPayload(TypedDict):
    """A branch is `locked` until the level numbered `after` is won, in the pack that it leaves."""

    after: int
    locked: bool


class BranchPayload(ForkPayload):
    pack: str
    name: str
    theme: str


class ProspectsPayload(TypedDict):
    """The pack that a win has `opened`. A level without chests gives the number of the next that has them."""

    opened: NotRequired[BranchPayload]
    nextChest: NotRequired[int]


class MapPagePayload(TypedDict):
    """The numbers of its levels."""

    first: int
    last: int


class MapReply(PlayerReply):
    """The `chapters` are those of one of the `pages`, which are counted from 1. A pack that is itself a
    branch has a `fork`."""

    pack: PackPayload
    branches: list[BranchPayload]
    fork: NotRequired[ForkPayload]
    page: int
    pages: list[MapPagePayload]
    stars: int
    mostStars: int
    current: int
    chapters: list[ChapterPayload]


class PlayCountsPayload(TypedDict):
    plays: int
    wins: int
    losses: int
    restarts: int
    winRate: float | None
    powerUps: dict[str, int]


class TotalsPayload(PlayCountsPayload):
    levelsWon: int
    levelCount: int
    stars: int
    mostStars: int


class LevelStatisticsPayload(PlayCountsPayload):
    number: int
    name: str
    stars: int
    best: int
    botWinRate: float | None


class ClassicStatisticsPayload(TypedDict):
    plays: int
    best: int


class StatisticsReply(TypedDict):
    name: str
    pack: PackPayload
    totals: TotalsPayload
    levels: list[LevelStatisticsPayload]
    classic: ClassicStatisticsPayload


class SavesReply(TypedDict):
    """`state` is "ok" or the code of what is wrong. `backup` is the date of a sound one."""

    state: str
    message: str
    backup: str | None
