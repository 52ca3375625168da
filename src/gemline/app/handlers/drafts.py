"""My levels: the editor's drafts. They belong to the saves as a whole, and to no profile."""

import hashlib
import re
import secrets
from dataclasses import replace
from typing import cast

from gemline.app.context import Context
from gemline.app.drafts import MAX_DRAFTS, SECOND_VERSION, Draft, openable
from gemline.app.level_cards import card_of, copy_of, renamed
from gemline.app.protocol.common import (
    NoFields,
    TextRequest,
)
from gemline.app.protocol.drafts import (
    ContentPayload,
    DraftEntryPayload,
    DraftIdReply,
    DraftReply,
    DraftRequest,
    DraftsReply,
    DuplicateRequest,
    KeepReply,
    KeepRequest,
    LatestDraftRequest,
    ListDraftsRequest,
    MigrateReply,
    MigrateRequest,
    ProblemReply,
    RenameDraftRequest,
    RevisionRequest,
)
from gemline.app.requests import handler, values_of
from gemline.app.saved_pack import SavedPack
from gemline.app.store.drafts import DraftRow, Drafts
from gemline.app.store.errors import StoreError
from gemline.app.wordings import worded
from gemline.messages import Message, UserError

_ID = re.compile("[0-9a-z]{1,40}")


class ListFull(UserError):
    def __init__(self) -> None:
        super().__init__(Message("drafts.list_full", limit=MAX_DRAFTS))


def status(request: NoFields, context: Context) -> ProblemReply:
    """Why no draft can be kept, or ""."""
    try:
        with context.store.transaction():
            return {"problem": ""}
    except StoreError as error:
        return {"problem": worded(error.message)}


def list_drafts(request: ListDraftsRequest, context: Context) -> DraftsReply:
    with context.store.transaction() as records:
        if "ids" in request:
            rows = list(filter(None, map(records.drafts.get, filter(_ID.fullmatch, set(request["ids"])))))
        else:
            rows = records.drafts.all()
    return {"drafts": [_entry(row) for row in rows]}


def open_draft(request: DraftRequest, context: Context) -> DraftReply:
    with context.store.transaction() as records:
        return _opened(records.drafts.get(_id(request)))


def latest(request: LatestDraftRequest, context: Context) -> DraftReply:
    """The draft changed last, among those of the file with this key, or for "" among those of no file."""
    key = request.get("file", "")
    rows = (row for row, draft in openable(context) if (draft.file.key if draft.file else "") == key)
    return _opened(next(rows, None))


def unedited(request: TextRequest, context: Context) -> DraftReply:
    """A draft that has only ever held this text."""
    text = request["text"]
    rows = (
        row
        for row, draft in openable(context)
        if draft.text == text and not (draft.past or draft.future or draft.typed or draft.file)
    )
    return _opened(next(rows, None))


def keep(request: KeepRequest, context: Context) -> KeepReply:
    """Store a draft. If it has changed since the revision that the request names, both versions are kept."""
    draft_id, revision, nonce = _id(request), request["revision"], request["nonce"]
    draft = replace(Draft.from_fields(values_of(request).table("content")), nonce=nonce).with_readable()
    with context.store.transaction() as records:
        while (row := records.drafts.get(draft_id)) and not _may_replace(row, revision, draft):
            # The same write, sent again after a reload, comes to the same new draft.
            draft_id, revision = _derived_id(draft_id, nonce), 0
            draft = replace(draft, origin=f"{draft.origin[:900]} {SECOND_VERSION}".strip())
        row = _put(records.drafts, draft_id, draft, row.revision if row else revision)
    context.store.back_up_if_due()
    return {"id": row.id, "revision": row.revision, "origin": draft.origin}


def rename(request: RenameDraftRequest, context: Context) -> NoFields:
    """A draft goes by its level's name, so this is a change to the text, and can be undone in the editor."""
    with context.store.transaction() as records:
        row = _current(request, records.drafts)
        draft = Draft.from_json(row.content)
        typed = {field: value for field, value in draft.typed.items() if field != "name"}
        draft = replace(draft.with_text(renamed(draft.text, request["name"])), typed=typed, nonce="")
        _put(records.drafts, row.id, draft, row.revision)
    return {}


def duplicate(request: DuplicateRequest, context: Context) -> DraftIdReply:
    with context.store.transaction() as records:
        row = records.drafts.get(_id(request))
        if not row:
            raise UserError(Message("drafts.deleted"))
        original = Draft.from_json(row.content)
        copy = Draft(original.text, original.readable, typed=original.typed, origin="copy")
        if (text := copy_of(original.text, request.get("word", "copy"))) != original.text:
            copy = replace(copy, text=text, readable=text, origin="")
        copy_id, pack = _put(records.drafts, secrets.token_hex(8), copy).id, SavedPack(records.drafts)
        pack.plan.add_copy(copy_id, row.id)
        if not pack.problem:
            pack.keep()
    return {"id": copy_id}


def delete(request: RevisionRequest, context: Context) -> NoFields:
    with context.store.transaction() as records:
        if records.drafts.get(_id(request)):
            records.drafts.delete(_current(request, records.drafts).id)
    return {}


def migrate(request: MigrateRequest, context: Context) -> MigrateReply:
    """Take in a draft from the browser's storage. With a `problem` it was not stored, and must stay there."""
    draft = Draft.from_json(request["stored"], request.get("file", ""))
    # Every tab may hold the same draft, and it is to be listed once.
    draft_id = _derived_id(draft.to_json())
    try:
        with context.store.transaction() as records:
            row = records.drafts.get(draft_id) or _put(records.drafts, draft_id, draft)
    except (StoreError, ListFull) as error:
        return {**_opened(DraftRow(draft_id, 0, 0, draft.to_json())), "problem": worded(error.message)}
    return {**_opened(row), "problem": ""}


def _may_replace(row: DraftRow, revision: int, draft: Draft) -> bool:
    if row.revision == revision:
        return True
    try:
        stored = Draft.from_json(row.content)
    except UserError:
        return False
    reply_was_lost = bool(draft.nonce) and stored.nonce == draft.nonce
    return reply_was_lost or replace(stored, nonce=draft.nonce) == draft


def _current(request: RevisionRequest, drafts: Drafts) -> DraftRow:
    row = drafts.get(_id(request))
    if not row:
        raise UserError(Message("drafts.deleted"))
    if row.revision != request["revision"]:
        raise UserError(Message("drafts.stale"))
    return row


def _put(drafts: Drafts, draft_id: str, draft: Draft, revision: int = 0) -> DraftRow:
    if not drafts.get(draft_id) and drafts.count() >= MAX_DRAFTS:
        raise ListFull
    return drafts.put(draft_id, revision + 1, draft.to_json())


def _opened(row: DraftRow | None) -> DraftReply:
    if not row:
        return {"draft": None}
    content = Draft.from_json(row.content).to_fields()
    del content["nonce"]
    return {"draft": {"id": row.id, "revision": row.revision, "content": cast(ContentPayload, content)}}


def _entry(row: DraftRow) -> DraftEntryPayload:
    try:
        draft = Draft.from_json(row.content)
        card, origin = card_of(draft), _shown_origin(draft.origin)
    except UserError:
        card = {**card_of(Draft("")), "problem": worded(Message("drafts.newer"))}
        origin = worded(Message("drafts.from_newer"))
    return {
        **card,
        "id": row.id,
        "revision": row.revision,
        "touched": row.touched,
        "origin": origin,
    }


def _shown_origin(origin: str) -> str:
    if not origin.endswith(SECOND_VERSION):
        return origin
    parts = [*filter(None, [origin.removesuffix(SECOND_VERSION).strip()]), Message("drafts.second_version")]
    return worded(Message("sentences", sentences=parts))


def _id(request: DraftRequest) -> str:
    draft_id = request["id"]
    if not _ID.fullmatch(draft_id):
        raise values_of(request).wrong("id", Message("wanted.letters_and_digits"))
    return draft_id


def _derived_id(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


REQUESTS = {
    "status": handler(status),
    "list": handler(list_drafts),
    "open": handler(open_draft),
    "latest": handler(latest),
    "unedited": handler(unedited),
    "keep": handler(keep),
    "rename": handler(rename),
    "duplicate": handler(duplicate),
    "delete": handler(delete),
    "migrate": handler(migrate),
}
