"""My levels. `app/drafts.py` describes a draft's content."""

from typing import Annotated, NotRequired, TypedDict

from gemline.app.protocol.common import Between, MaxLength, Name, Rows, Table
from gemline.app.protocol.game import LayoutPayload


class DraftRequest(TypedDict):
    id: Annotated[str, MaxLength(40)]


class DuplicateRequest(DraftRequest):
    """`word` follows the original's name, in the designer's language."""

    word: NotRequired[Annotated[str, MaxLength(20)]]


class RevisionRequest(DraftRequest):
    revision: Annotated[int, Between(0, 2**53)]


class KeepRequest(RevisionRequest):
    nonce: Annotated[str, MaxLength(60)]
    content: Table


class RenameDraftRequest(RevisionRequest):
    name: str


class LatestDraftRequest(TypedDict):
    """`file` is the key of a file of `gemline edit`, if there is one."""

    file: NotRequired[Name]


class MigrateRequest(LatestDraftRequest):
    stored: str


class FileLinkPayload(TypedDict):
    key: str
    stamp: str
    loaded: str


class ContentPayload(TypedDict):
    format: int
    text: str
    readable: str
    past: list[str]
    future: list[str]
    typed: dict[str, str]
    origin: str
    file: FileLinkPayload | None


class DraftIdReply(TypedDict):
    id: str


class StoredDraftPayload(DraftIdReply):
    revision: int
    content: ContentPayload


class DraftReply(TypedDict):
    draft: StoredDraftPayload | None


class ProblemReply(TypedDict):
    """Why drafts cannot be kept; empty if they can."""

    problem: str


class MigrateReply(DraftReply, ProblemReply):
    pass


class KeepReply(DraftIdReply):
    revision: int
    origin: str


class ListDraftsRequest(TypedDict):
    """Without `ids`, all of them. One that has been deleted is passed over."""

    ids: NotRequired[list[str]]


class LevelCardPayload(TypedDict):
    """`problem` says why the level cannot be played, or is empty."""

    name: str
    board: Rows | None
    layout: LayoutPayload | None
    problem: str


class DraftEntryPayload(KeepReply, LevelCardPayload):
    touched: float


class DraftsReply(TypedDict):
    drafts: list[DraftEntryPayload]
