"""Changing a level's text around its author's comments and layout."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from gemline.engine.errors import LevelError
from gemline.engine.fields import level_to_fields
from gemline.engine.level import Level
from gemline.levels.reading import read_draft
from gemline.levels.writing import format_level

# Beyond this many lines, a value is not worth the time that finding its end would take.
_LONGEST_STATEMENT = 60
_PADDING = " \t,;"


class _Statement(NamedTuple):
    """A key with its value, a table's heading, or a line with neither."""

    text: str
    table: str
    key: str


def rewritten(text: str, level: Level) -> str:
    """The text of `level`, differing as little as it can from `text`, which must be a sound level.

    Each attempt is read back, so an unusual layout can cost its own look but never the level's meaning.
    """
    old = read_draft(text)
    if old == level:
        return text
    plain = text.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n") + "\n"
    for attempt in (_edited_toml(plain, old, level), _edited_grid(plain, old, level)):
        with suppress(LevelError):
            if read_draft(attempt) == level:
                return attempt.replace("\n", "\r\n") if "\r\n" in text else attempt
    comments = [line for line in plain.split("\n") if line.lstrip().startswith("#")]
    if "=" not in plain:
        comments = [
            f"# {line.strip(_PADDING).lstrip('# ')}"
            for line in _title(plain, old)
            if line.replace("\t", " ").isprintable()
        ]
    return "\n".join([*comments, format_level(level)])


def _title(grid: str, level: Level) -> list[str]:
    return [line for line in grid.split("\n") if line.strip(_PADDING)][: -level.board.height]


def _edited_grid(text: str, old: Level, level: Level) -> str:
    """A bare grid stays one, with its title and its separator, while nothing but the board is set."""
    last_row = text.rstrip(_PADDING + "\n").rpartition("\n")[2]
    separator = next((each for each in "\t;," if each in last_row), "")
    rows = [separator.join(row) for row in level.board.rows()] if separator else [str(level.board)]
    return "\n".join([*_title(text, old), *rows, ""])


def _edited_toml(text: str, old: Level, level: Level) -> str:
    statements = list(_statements(text))
    if "".join(each.text for each in statements) != text:
        return ""
    before, after = level_to_fields(old), level_to_fields(level)
    goals_before, goals_after = before.pop("goals", {}), after.pop("goals", {})
    lines = {
        (each.table, each.key): each.text.removesuffix("\n") for each in _statements(format_level(level))
    }
    _edit_table(statements, "", before, after, lines)
    if goals_after and not any(each.table == "goals" for each in statements):
        statements.append(_Statement("\n[goals]\n", "goals", ""))
    _edit_table(statements, "goals", goals_before, goals_after, lines)
    return "".join(each.text for each in statements)


def _edit_table(
    statements: list[_Statement],
    table: str,
    old: dict[str, Any],
    new: dict[str, Any],
    lines: dict[tuple[str, str], str],
) -> None:
    order = list(new)
    for key in old | new:
        if old.get(key) == new.get(key):
            continue
        keys = [each.key if each.table == table else None for each in statements]
        line = lines.get((table, key), "")
        if key in keys:
            place = keys.index(key)
            line = _with_value(statements[place].text, line.partition(" = ")[2])
            statements[place] = _Statement(line + "\n" if line else "", table, key)
        elif line:
            earlier = [keys.index(other) + 1 for other in order[: order.index(key)] if other in keys]
            statements.insert(
                earlier[-1] if earlier else _start(statements, table), _Statement(line + "\n", table, key)
            )


def _start(statements: list[_Statement], table: str) -> int:
    """Just below a table's heading; at the top level, above the first key and the comments that touch it."""
    if table:
        return next(place for place, each in enumerate(statements) if each.table == table) + 1
    place = next((place for place, each in enumerate(statements) if each.key), 0)
    while place and statements[place - 1].text.strip():
        place -= 1
    return place


def _statements(text: str) -> Iterator[_Statement]:
    """It stops short at text that is not TOML."""
    table, lines = "", []
    for line in text.removesuffix("\n").split("\n"):
        lines.append(line + "\n")
        statement = "".join(lines)
        if (keys := _keys(statement)) is not None:
            heading = statement.lstrip().startswith("[")
            table = keys[0] if heading else table
            yield _Statement(statement, table, "" if heading else "".join(keys))
            lines = []
        elif len(lines) > _LONGEST_STATEMENT:
            return


def _keys(statement: str) -> list[str] | None:
    try:
        return list(tomllib.loads(statement))
    except tomllib.TOMLDecodeError:
        return None


def _with_value(statement: str, value: str) -> str:
    """The key as it was written, the new value, and the comment. With no value, the comment alone."""
    key, _, rest = statement.partition("=")
    comment = _comment_after(statement)
    return f"{key}={rest.removesuffix(rest.lstrip())}{value}{comment}" if value else comment.lstrip()


def _comment_after(statement: str) -> str:
    last_line = statement.rfind("\n", 0, -1) + 1
    # A # may be part of a name, so a comment is what can be cut off with the statement still whole.
    cuts = (found.start() for found in re.compile(r"(?<![ \t])[ \t]*+#").finditer(statement, last_line))
    return next((statement[cut:-1] for cut in cuts if _keys(statement[:cut])), "")
