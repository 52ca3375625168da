"""The level files in the folder of `gemline edit`. They are to it what drafts are to My levels."""

from gemline.app.context import Context
from gemline.app.drafts import Draft
from gemline.app.edited_file import save_edited, unreadable
from gemline.app.level_cards import card_of, copy_of, renamed
from gemline.app.pack_folder import PackFolder, required_folder
from gemline.app.protocol.common import NoFields, TextRequest
from gemline.app.protocol.draft_pack import (
    AddedFileReply,
    DuplicateFileRequest,
    FileCardPayload,
    FileCardsReply,
    ListFilesRequest,
    RenameFileRequest,
    StampedFileRequest,
)
from gemline.app.requests import handler
from gemline.app.wordings import worded
from gemline.levels.decoding import check_size
from gemline.levels.saving import objections
from gemline.messages import Message, UserError


def list_files(request: ListFilesRequest, context: Context) -> FileCardsReply:
    folder = required_folder(context)
    known = {*folder.plan.levels, *folder.plan.left_out}
    return {"files": [_card(folder, level) for level in dict.fromkeys(request["ids"]) if level in known]}


def add(request: TextRequest, context: Context) -> AddedFileReply:
    check_size(len(request["text"].encode(errors="replace")))
    folder = required_folder(context)
    level = folder.add(request["text"])
    return {"id": level, "key": folder.key(level)}


def duplicate(request: DuplicateFileRequest, context: Context) -> AddedFileReply:
    folder = required_folder(context)
    level = folder.add(copy_of(_text(folder, request["id"]), request.get("word", "copy")), request["id"])
    return {"id": level, "key": folder.key(level)}


def rename(request: RenameFileRequest, context: Context) -> NoFields:
    """The file keeps its own name, which players' progress goes by."""
    folder = required_folder(context)
    _check_stamp(request, folder)
    path, text = folder.path(request["id"]), renamed(_text(folder, request["id"]), request["name"])
    try:
        found = objections(path, text)
    except OSError as error:
        raise unreadable(path, error) from None
    # A name cannot make a level invalid, so that one was so before.
    for objection in found:
        if objection.code != "invalid":
            raise UserError(Message("draft_pack.not_renamed", reason=objection.message))
    save_edited(path, text)
    return {}


def delete(request: StampedFileRequest, context: Context) -> NoFields:
    folder = required_folder(context)
    _check_stamp(request, folder)
    folder.delete(request["id"])
    return {}


def _text(folder: PackFolder, level: str) -> str:
    state = folder.state(level)
    if state.problem:
        raise UserError(state.problem)
    return state.text


def _check_stamp(request: StampedFileRequest, folder: PackFolder) -> None:
    folder.path(request["id"])
    if folder.state(request["id"]).stamp != request["stamp"]:
        raise UserError(Message("draft_pack.file_changed", file=request["id"]))


def _card(folder: PackFolder, level: str) -> FileCardPayload:
    state = folder.state(level)
    card = card_of(Draft(state.text))
    problem = worded(state.problem or card["problem"])
    return {**card, "problem": problem, "id": level, "key": folder.key(level), "stamp": state.stamp}


REQUESTS = {
    "list": handler(list_files),
    "add": handler(add),
    "duplicate": handler(duplicate),
    "rename": handler(rename),
    "delete": handler(delete),
}
