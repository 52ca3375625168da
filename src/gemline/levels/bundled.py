"""The campaign's levels, chapters and tutorials. A level is read only when it is asked for."""

import tomllib
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

from gemline.engine.errors import LevelError, quoted
from gemline.engine.level import Level
from gemline.levels.reading import parse_level

LEVEL_COUNT = 60


class Chapter(NamedTuple):
    number: int
    name: str
    levels: range


class Tutorial(NamedTuple):
    title: str
    text: str
    # A first move to guide the player through, like "c3-c4". It works whatever the seed.
    move: str = ""
    # The tokens of the pieces to picture on the card.
    pieces: tuple[str, ...] = ()


class Entry(NamedTuple):
    number: int
    name: str
    # The share of games, from 0 to 1, that the casual bot wins without power-ups.
    bot_win_rate: float
    tutorial: Tutorial | None


@cache
def campaign_level(number: int) -> Level:
    return parse_level(level_text(number))


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(
        Chapter(number, chapter["name"], range(chapter["first"], chapter["last"] + 1))
        for number, chapter in enumerate(_contents()["chapters"], 1)
    )


@cache
def entry(number: int) -> Entry:
    """What a list of levels shows. It neither builds nor checks the board."""
    name = tomllib.loads(level_text(number))["name"]
    card = _contents()["tutorials"].get(str(number))
    tutorial = card and Tutorial(card["title"], card["text"], card.get("move", ""), tuple(card["pieces"]))
    return Entry(number, name, _contents()["measured"][str(number)]["win_rate"], tutorial)


def level_text(number: int) -> str:
    """A level's file, comments included."""
    if not 1 <= number <= LEVEL_COUNT:
        raise LevelError(f"The campaign has levels 1 to {LEVEL_COUNT}, and no level {quoted(number)}.")
    return _read(f"{number:02}.toml")


@cache
def _contents() -> dict[str, Any]:
    return tomllib.loads(_read("campaign.toml"))


def _read(name: str) -> str:
    return (resources.files("gemline.levels") / "campaign" / name).read_text(encoding="utf-8")
