"""The editor's questions about a level's text. None of them needs the saves."""

import base64
import secrets
from dataclasses import replace
from pathlib import Path

from gemline.app.context import Context
from gemline.app.downloads import download
from gemline.app.edited_file import (
    holds_other_work,
    key_of,
    questions_before_saving,
    save_edited,
    stamp_of,
    state_of,
)
from gemline.app.level_changes import changed
from gemline.app.level_form import choices_payload, fields_payload
from gemline.app.pack_folder import edited_folder
from gemline.app.protocol.common import (
    DownloadPayload,
    NoFields,
    TextPayload,
    TextRequest,
    message_payload,
)
from gemline.app.protocol.editor import (
    ChangeRequest,
    ChoicesPayload,
    FileKeyRequest,
    FileReply,
    FileRequest,
    MovesReply,
    OpenFileReply,
    OpenFileRequest,
    PasteReply,
    ReadingPayload,
    RemarkPayload,
    ReplayPayload,
    SaveReply,
    SaveRequest,
)
from gemline.app.requests import handler, values_of
from gemline.app.wordings import worded
from gemline.engine.board import Board
from gemline.engine.checks import errors
from gemline.engine.errors import LevelError, LevelWarning
from gemline.engine.game import Game
from gemline.engine.level import Level
from gemline.engine.pieces import UNDRAWN_GEMS
from gemline.engine.rows import MIN_SIDE
from gemline.levels.decoding import check_size, tidy
from gemline.levels.pack_listings import is_zip
from gemline.levels.reading import decode, is_grid, parse_level, read_draft, read_rows
from gemline.levels.replays import MAX_REPLAY_BYTES, parse_replay
from gemline.levels.rewriting import rewritten
from gemline.levels.warnings import warnings
from gemline.levels.writing import format_level
from gemline.messages import Message, UserError

_NEW_LEVEL = Level(Board.from_rows([["?"] * 8] * 8), moves=20, colors=5)


def new(request: NoFields, context: Context) -> ReadingPayload:
    # A painted cell uses up the spaces after it, so the columns stay in line.
    return _reading(format_level(_NEW_LEVEL).replace("? ", "?   "))


def choices(request: NoFields, context: Context) -> ChoicesPayload:
    return choices_payload()


def read(request: TextRequest, context: Context) -> ReadingPayload:
    return _reading(request["text"])


def change(request: ChangeRequest, context: Context) -> ReadingPayload:
    return _reading(changed(request["text"], values_of(request).table("changes")))


def deal(request: TextRequest, context: Context) -> ReadingPayload:
    """Replace every `?` with the gem that the level's seed draws."""
    text = request["text"]
    level = parse_level(text)
    if not level.board.where(UNDRAWN_GEMS):
        raise UserError(Message("editor.nothing_to_draw"))
    game = Game(level, secrets.randbits(32) if level.seed is None else level.seed)
    return _reading(rewritten(text, replace(level, board=game.board)))


def moves(request: TextRequest, context: Context) -> MovesReply:
    level = read_draft(request["text"])
    board = level.board
    legal = board.legal_moves(level.squares)
    message = Message("editor.legal_moves", moves=legal) if legal else Message("editor.no_legal_moves")
    if board.where(UNDRAWN_GEMS):
        message = Message("editor.among_given", moves=message)
    return {"swaps": [[str(cell) for cell in move.cells] for move in legal], "message": worded(message)}


def paste(request: TextRequest, context: Context) -> PasteReply:
    """What the clipboard holds: a whole `level`, or the `rows` of a block of cells."""
    text = request["text"]
    if not is_grid(text):
        return {"level": _accepted(text)}
    rows = read_rows(text)
    return {"rows": rows, "isBoard": min(len(rows), len(rows[0])) >= MIN_SIDE}


def accept(request: TextRequest, context: Context) -> TextPayload:
    """Check and tidy the text of a link, before it becomes a draft."""
    return {"text": _accepted(request["text"])}


def open_file(request: OpenFileRequest, context: Context) -> OpenFileReply:
    """A file's bytes, in base64: a level's text, or a replay."""
    try:
        data = base64.b64decode(request["data"])
    except ValueError:
        raise values_of(request).wrong("data", Message("wanted.base64")) from None
    if is_zip(data):
        raise UserError(Message("pack_file.zip_in_editor"))
    # No level starts with a brace, in any encoding.
    if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        return {"replay": _playable(decode(data, MAX_REPLAY_BYTES))}
    return {"text": _accepted(decode(data))}


def replay(request: TextRequest, context: Context) -> ReplayPayload:
    return _playable(request["text"])


def download_level(request: TextRequest, context: Context) -> DownloadPayload:
    text = request["text"]
    level = _reading(text)["level"]
    return download(level["name"] if level else "", "level.txt" if is_grid(text) else "level.toml", text)


def edited_file(request: FileRequest, context: Context) -> FileReply:
    """The file of `gemline edit`, and whether a draft's `text` is still the version that it is `basedOn`."""
    folder = edited_folder(context)
    where: FileReply = {"folder": folder.root.name or str(folder.root)} if folder else {}
    if not (found := _file(request, context)):
        return (
            {**where, "name": "", "key": key_of(folder.root), "text": None, "problem": ""} if folder else {}
        )
    name, path = found
    state = state_of(path)
    return {
        **where,
        "name": name,
        "key": folder.key(name) if folder else key_of(path),
        "text": state.text or None,
        "stamp": state.stamp,
        "problem": worded(state.problem),
        "unedited": stamp_of(request.get("text", "")) == request.get("basedOn"),
    }


def save(request: SaveRequest, context: Context) -> SaveReply:
    """Nothing is written while there are `questions`. To answer yes, send the `stamp` back as `overwrite`."""
    if not (found := _file(request, context)):
        raise UserError(Message("draft_pack.level_gone") if "key" in request else Message("editor.no_file"))
    path, text = found[1], request["text"]
    state, based_on = state_of(path), request.get("basedOn")
    questions = questions_before_saving(path, state, text, based_on)
    if questions and request.get("overwrite") != state.stamp:
        return {
            "questions": list(map(worded, questions)),
            "losesWork": holds_other_work(state, text, based_on),
            "stamp": state.stamp,
        }
    save_edited(path, text)
    return {"stamp": state_of(path).stamp}


def _file(request: FileKeyRequest, context: Context) -> tuple[str, Path] | None:
    """The name and the path of the file that a request is about."""
    if folder := edited_folder(context):
        level = folder.level_with(request["key"]) if "key" in request else None
        return (level, folder.path(level)) if level else None
    # With a key, the page is working on a folder that has gone.
    path = None if "key" in request else context.level_file
    return (path.name, path) if path else None


def _accepted(text: str) -> str:
    """A text with mistakes opens, to be mended. One that is empty, binary or too large does not."""
    check_size(len(text.encode(errors="replace")))
    text = tidy(text)
    if not text.strip():
        raise LevelError(Message("text.empty"))
    return text


def _reading(text: str) -> ReadingPayload:
    try:
        level = read_draft(text)
    except LevelError as error:
        return {"text": text, "level": None, "errors": [_remark(error)], "warnings": []}
    return {
        "text": text,
        "level": fields_payload(level),
        "errors": [_remark(error) for error in errors(level)],
        "warnings": [_remark(warning) for warning in warnings(level)],
    }


def _remark(fault: LevelError | LevelWarning) -> RemarkPayload:
    message = fault.message
    # The messages about a text give the number of the line that they cite.
    line = message.params.get("number") if message.code.startswith("text.") else None
    return {**message_payload(message), "message": worded(message), "cells": list(fault.cells), "line": line}


def _playable(text: str) -> ReplayPayload:
    recorded = parse_replay(text)
    recorded.verify()
    played = [str(move) for move in recorded.moves]
    return {"text": format_level(recorded.level), "seed": str(recorded.seed), "moves": played}


REQUESTS = {
    "new": handler(new),
    "choices": handler(choices),
    "read": handler(read),
    "change": handler(change),
    "deal": handler(deal),
    "moves": handler(moves),
    "paste": handler(paste),
    "accept": handler(accept),
    "open": handler(open_file),
    "replay": handler(replay),
    "download": handler(download_level),
    "file": handler(edited_file),
    "save": handler(save),
}
