"""A level as a card in a strip of boards, and what the card's tools do to its text."""

from contextlib import suppress

from gemline.app.drafts import Draft
from gemline.app.level_changes import changed
from gemline.app.level_form import draft_layout
from gemline.app.protocol.drafts import LevelCardPayload
from gemline.app.requests import values_of
from gemline.app.wordings import worded
from gemline.engine.errors import LevelError
from gemline.levels.reading import parse_level, read_draft
from gemline.messages import UserError


def card_of(draft: Draft) -> LevelCardPayload:
    try:
        level, problem = parse_level(draft.text), ""
    except LevelError as error:
        problem = worded(error.message)
        if not (shown := draft.level()):
            return {"name": draft.name(), "board": None, "layout": None, "problem": problem}
        level = shown
    name = draft.typed.get("name", level.name)
    return {"name": name, "board": level.board.rows(), "layout": draft_layout(level), "problem": problem}


def renamed(text: str, name: str) -> str:
    return changed(text, values_of({"name": name.strip()}))


def copy_of(text: str, word: str) -> str:
    """A copy keeps the original's very text if that has no name, or cannot take another."""
    with suppress(UserError):
        if name := read_draft(text).name:
            return renamed(text, f"{name} {word}")
    return text
