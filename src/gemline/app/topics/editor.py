"""The editor's questions about a level's text. None of them needs the saves."""

import base64
import hashlib
import os
import re
import secrets
from dataclasses import replace
from typing import Any

from gemline.app.desk import ANY_LENGTH, Desk, Reply
from gemline.app.downloads import download
from gemline.app.edited_file import read_edited, save_edited
from gemline.app.scenes import exit_names
from gemline.engine.board import Board
from gemline.engine.checks import errors
from gemline.engine.errors import LevelError
from gemline.engine.fields import level_from_fields, level_to_fields, write_script
from gemline.engine.game import Game
from gemline.engine.level import Level
from gemline.engine.pieces import UNDRAWN_GEMS
from gemline.engine.values import Values
from gemline.levels.reading import decode, parse_level, read_draft, read_rows
from gemline.levels.replays import MOST_REPLAY_BYTES, parse_replay
from gemline.levels.rewriting import rewritten
from gemline.levels.warnings import warnings
from gemline.levels.writing import format_level

_NEW_LEVEL = Level(Board.from_rows([["?"] * 8] * 8), moves=20, colors=5)
_WHOLE_NUMBER = re.compile(r"-?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})")


def new(request: Values, desk: Desk) -> Reply:
    return _reading(format_level(_NEW_LEVEL))


def read(request: Values, desk: Desk) -> Reply:
    return _reading(_text(request))


def change(request: Values, desk: Desk) -> Reply:
    """The text with some keys changed. Values come as they were typed into the form."""
    text, changes = _text(request), request.table("changes")
    changes.allow(
        ("board", "name", "rules", "moves", "colors", "seed", "stars", "refill", "score", "collect")
    )
    fields = level_to_fields(read_draft(text))
    for key in changes.keys():  # noqa: SIM118
        table = fields.setdefault("goals", {}) if key in ("score", "collect") else fields
        table[key] = _field(key, changes)
        if table[key] == "":
            del table[key]
    if "board" in changes and "refill" in fields:
        del fields["refill"][Board.parse(fields["board"]).width :]
    return _reading(rewritten(text, level_from_fields(fields)))


def deal(request: Values, desk: Desk) -> Reply:
    """Every `?` drawn, as the level's seed draws it."""
    text = _text(request)
    level = parse_level(text)
    if not level.board.where(UNDRAWN_GEMS):
        raise ValueError("The board has no ? left to draw.")
    game = Game(level, secrets.randbits(32) if level.seed is None else level.seed)
    return _reading(rewritten(text, replace(level, board=game.board)))


def moves(request: Values, desk: Desk) -> Reply:
    board = read_draft(_text(request)).board
    legal = board.legal_moves()
    message = f"Legal moves: {', '.join(map(str, legal)) or 'none'}."
    if board.where(UNDRAWN_GEMS):
        message += " That is among the given gems; draw the ? gems to see them all."
    return {"swaps": [[str(cell) for cell in move.cells] for move in legal], "message": message}


def cells(request: Values, desk: Desk) -> Reply:
    return {"rows": read_rows(_text(request))}


def open_file(request: Values, desk: Desk) -> Reply:
    """A file's bytes, in base64: a level's text, or a replay."""
    data = base64.b64decode(request.text("data", ANY_LENGTH))
    # No level starts with a brace, in any encoding.
    if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        return {"replay": _playable(decode(data, MOST_REPLAY_BYTES))}
    return {"text": decode(data)}


def replay(request: Values, desk: Desk) -> Reply:
    return _playable(_text(request))


def download_level(request: Values, desk: Desk) -> Reply:
    text = _text(request)
    level = _reading(text)["level"]
    return download(level["name"] if level else "", "level.toml" if "=" in text else "level.txt", text)


def edited_file(request: Values, desk: Desk) -> Reply:
    if not desk.level_file:
        return {}
    text, stamp = read_edited(desk.level_file)
    key = hashlib.sha256(os.fsencode(desk.level_file)).hexdigest()[:16]
    return {
        "name": desk.level_file.name,
        "key": key,
        "text": text or format_level(_NEW_LEVEL),
        "stamp": stamp,
    }


def save(request: Values, desk: Desk) -> Reply:
    if not desk.level_file:
        raise ValueError("There is no file to save to; start the editor with `gemline edit FILE`.")
    based_on = None if request.flag("force", False) else request.text("basedOn", 100)
    return {"name": desk.level_file.name, "stamp": save_edited(desk.level_file, _text(request), based_on)}


def _text(request: Values) -> str:
    return request.text("text", ANY_LENGTH)


def _reading(text: str) -> Reply:
    try:
        level = read_draft(text)
    except LevelError as error:
        return {"text": text, "level": None, "errors": [_remark(error)], "warnings": []}
    fields = {
        "board": level.board.rows(),
        "exits": exit_names(level.board),
        "name": level.name,
        "rules": level.rules,
        "moves": level.moves,
        "colors": level.colors,
        "seed": "" if level.seed is None else str(level.seed),
        "stars": level.stars,
        "refill": write_script(level.refill),
        "score": level.target_score,
        "collect": dict(level.collect),
    }
    slips = [slip._asdict() for slip in warnings(level)]
    return {"text": text, "level": fields, "errors": list(map(_remark, errors(level))), "warnings": slips}


def _remark(error: LevelError) -> Reply:
    return {"message": str(error), "cells": error.cells}


def _field(key: str, changes: Values) -> Any:
    """A form's value as the level file would hold it, and "" where the key is to go."""
    if key == "board":
        return "\n".join(" ".join(map(str, row)) for row in changes.items(key, list, "rows of tokens"))
    if key == "stars":
        return [_number(score) for score in changes.items(key, str, "two scores") if score.strip()]
    if key == "refill":
        columns = changes.items(key, str, "a text for each column")
        return columns[: max((number for number, gems in enumerate(columns, 1) if gems.strip()), default=0)]
    if key == "collect":
        counts = changes.table(key)
        typed = {color: _number(counts.text(color, 100)) for color in counts.keys()}  # noqa: SIM118
        return {color: count for color, count in typed.items() if count}
    value = changes.text(key, ANY_LENGTH)
    if key in ("name", "rules"):
        return value
    return (_number(value) or "") if key == "score" else _number(value)


def _number(typed: str) -> int | str:
    """What is no number stays as it is, for the level reader to name."""
    typed = typed.strip()
    return int(typed.replace(",", "")) if _WHOLE_NUMBER.fullmatch(typed) else typed


def _playable(text: str) -> Reply:
    recorded = parse_replay(text)
    recorded.verify()
    played = [str(move) for move in recorded.moves]
    return {"text": format_level(recorded.level), "seed": str(recorded.seed), "moves": played}


REQUESTS = {
    "new": new,
    "read": read,
    "change": change,
    "deal": deal,
    "moves": moves,
    "cells": cells,
    "open": open_file,
    "replay": replay,
    "download": download_level,
    "file": edited_file,
    "save": save,
}
