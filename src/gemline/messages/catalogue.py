"""The English templates. That of `area.name` is in `en/area.toml`, and one with no area in `common.toml`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "en"
COMMON = "common"

# The areas that have no file.
DEFINED: dict[str, Mapping[str, str]] = {}


def define(area: str, templates: Mapping[str, str]) -> None:
    """Add an area from code, so that an element can keep its words in its own file."""
    DEFINED[area] = templates


@cache
def template(code: str) -> str:
    area, _, name = code.rpartition(".")
    return templates_of(area or COMMON)[name]


def is_wordless(text: str) -> bool:
    """Whether a template is one parameter and nothing else, and so is the same in every language."""
    return bool(re.fullmatch(r"\{\w+(:\w+)?\}", text))


def templates_of(area: str) -> Mapping[str, str]:
    return DEFINED.get(area) or _read(area)


@cache
def _read(area: str) -> dict[str, str]:
    # Most programs that use the engine never need a sentence, and this import takes some milliseconds.
    import tomllib

    return tomllib.loads((FOLDER / f"{area}.toml").read_text(encoding="utf-8"))
