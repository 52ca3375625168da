"""A pack that is being made: from My levels, or in the folder of `gemline edit`."""

from typing import Annotated, Literal, NotRequired, TypedDict

from gemline.app.protocol.common import Between, MaxLength, Name, OneOf, Table
from gemline.app.protocol.drafts import LevelCardPayload
from gemline.engine.level import THEMES
from gemline.levels.manifests import MAX_FILE_NAME_LENGTH

# A draft's id, or the name of a folder's file.
PlannedLevel = Annotated[str, MaxLength(2 * MAX_FILE_NAME_LENGTH)]
ACTIONS = ("earlier", "later", "include", "exclude", "split", "join")


class PlanRequest(TypedDict):
    """With `folder` it is about the folder of `gemline edit`, and otherwise about My levels."""

    folder: NotRequired[bool]


class PlannedLevelRequest(PlanRequest):
    level: PlannedLevel


class ArrangeRequest(PlannedLevelRequest):
    """`split` begins a chapter with the level, and `join` undoes that."""

    action: Annotated[str, OneOf(ACTIONS)]


class PutBesideRequest(PlannedLevelRequest):
    other: PlannedLevel
    after: bool


class PutAtRequest(PlannedLevelRequest):
    number: Annotated[int, Between(1, 10**9)]


class DescribeRequest(PlanRequest):
    """It holds only the fields that change. `was` has the values that the designer saw in them."""

    name: NotRequired[Name]
    was: NotRequired[Table]


class DescribePackRequest(DescribeRequest):
    """An empty `id` asks for a new one."""

    author: NotRequired[Name]
    id: NotRequired[Name]


class DescribeChapterRequest(DescribeRequest, PlannedLevelRequest):
    """About the chapter that holds the level."""

    theme: NotRequired[Annotated[str, OneOf(THEMES)]]


class FindLevelRequest(PlanRequest):
    words: Name
    after: NotRequired[PlannedLevel]


class MeasuringRequest(TypedDict):
    job: Name


class PlannedChapterPayload(TypedDict):
    name: str
    theme: str
    levels: list[str]


class PackPlanPayload(TypedDict):
    """With a `problem`, the levels can be opened but not arranged."""

    id: str
    name: str
    author: str
    chapters: list[PlannedChapterPayload]
    leftOut: list[str]
    problem: str


class SurveyReply(TypedDict):
    """The `rates` that are known, from so many `games` each, and the files whose drafts are `unsaved`."""

    rates: dict[str, float]
    games: int
    unsaved: list[str]


class MeasurementPayload(TypedDict):
    """An `aimless` level has no goals, and so no win rate. While it is `waiting`, advance its `job`."""

    state: Literal["measured", "aimless", "invalid", "waiting"]
    rate: NotRequired[float]
    job: NotRequired[str]


class FoundLevelReply(TypedDict):
    level: str | None


class PackZipReply(TypedDict):
    name: str
    base64: str


class BadLevelReply(TypedDict):
    level: str
    problem: str


class StartingPointsRequest(TypedDict):
    """Without a `pack`, the first."""

    pack: NotRequired[Name]


class StartingPointPayload(LevelCardPayload):
    text: str


class StartingChapterPayload(TypedDict):
    name: str
    levels: list[StartingPointPayload]


class StartingPointsReply(TypedDict):
    """The name of each bundled pack by its id, and the chapters of the one that was asked for."""

    packs: dict[str, str]
    chapters: list[StartingChapterPayload]


class ListFilesRequest(TypedDict):
    ids: list[str]


class FileCardPayload(LevelCardPayload):
    id: str
    key: str
    stamp: str


class FileCardsReply(TypedDict):
    files: list[FileCardPayload]


class FolderLevelRequest(TypedDict):
    id: PlannedLevel


class DuplicateFileRequest(FolderLevelRequest):
    """`word` follows the original's name, in the designer's language."""

    word: NotRequired[Annotated[str, MaxLength(20)]]


class StampedFileRequest(FolderLevelRequest):
    """It is refused if the file no longer has that stamp."""

    stamp: Name


class RenameFileRequest(StampedFileRequest):
    name: str


class AddedFileReply(TypedDict):
    id: str
    key: str
