"""A level's text in the editor, and the file of `gemline edit`."""

from typing import NotRequired, TypedDict

from gemline.app.protocol.common import MessagePayload, Name, Rows, Table, TextRequest
from gemline.app.protocol.game import LayoutPayload


class ChangeRequest(TextRequest):
    """`changes` has keys of a level as the form holds them, a whole `board` of rows, some `cells` by name,
    or the `stroke` of a device's tool. With `uncropped`, the text from before a run of resizes, the devices
    and the refills are taken from that."""

    changes: Table


class OpenFileRequest(TypedDict):
    """A file's bytes, in base64."""

    data: str


class FileKeyRequest(TypedDict):
    """When `gemline edit` was given a folder, `key` says which of its files is meant."""

    key: NotRequired[Name]


class FileRequest(FileKeyRequest):
    """A draft's `text`, and the stamp of the version on disk that it is `basedOn`."""

    text: NotRequired[str]
    basedOn: NotRequired[Name]


class SaveRequest(TextRequest, FileKeyRequest):
    """To answer yes to a reply's questions, send its stamp back as `overwrite`."""

    basedOn: NotRequired[Name]
    overwrite: NotRequired[Name]


class SpawnFieldsPayload(TypedDict):
    """No `columns` stands for all of them. For `most` and `total`, 0 is no limit."""

    piece: str
    columns: str
    every: int
    most: int
    total: int


class ChoicePayload(TypedDict):
    """A name in a level file, and the token that pictures it."""

    name: str
    token: str


class ChoicesPayload(TypedDict):
    """`spawns` has a new spawn of each element that can have one, and `devices` each device's actions.
    `terms` has what to show for the name of an element, a goal, a mechanic or a theme."""

    specials: list[ChoicePayload]
    clearable: list[ChoicePayload]
    spawns: list[SpawnFieldsPayload]
    devices: dict[str, list[str]]
    terms: dict[str, str]


class FieldsPayload(TypedDict):
    """`colors` counts the colours that have `weights`."""

    board: Rows
    layout: LayoutPayload
    name: str
    author: str
    tutorial: str
    theme: str
    rules: str
    moves: int
    colors: int
    weights: dict[str, int]
    specials: list[str]
    seed: str
    stars: list[int]
    refill: list[str]
    spawns: list[SpawnFieldsPayload]
    score: int
    collect: dict[str, int]
    clear: dict[str, int | str]
    fire: dict[str, int]


class RemarkPayload(MessagePayload):
    """An error or a warning, with the cells and the line that it is about. `message` is its English."""

    message: str
    cells: list[str]
    line: int | None


class ReadingPayload(TypedDict):
    text: str
    level: FieldsPayload | None
    errors: list[RemarkPayload]
    warnings: list[RemarkPayload]


class MovesReply(TypedDict):
    swaps: list[list[str]]
    message: str


class PasteReply(TypedDict, total=False):
    """A whole `level`, or the `rows` of a block of cells."""

    level: str
    rows: Rows
    isBoard: bool


class ReplayPayload(TypedDict):
    text: str
    seed: str
    moves: list[str]


class OpenFileReply(TypedDict, total=False):
    """A level's `text`, or a `replay`."""

    text: str
    replay: ReplayPayload


class FileReply(TypedDict, total=False):
    """Empty without a file. `unedited` says that the draft is still the version that it is based on.
    In a `folder` that has no file of the request's key, `name` is empty and `key` is the folder's."""

    folder: str
    name: str
    key: str
    text: str | None
    stamp: str
    problem: str
    unedited: bool


class SaveReply(TypedDict):
    """Nothing was written if there are `questions`. With `losesWork`, the file has what the text lacks."""

    stamp: str
    questions: NotRequired[list[str]]
    losesWork: NotRequired[bool]
