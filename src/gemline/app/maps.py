"""A pack's map. A large one is cut into pages, so that it opens as quickly as a small one."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from gemline.app.modes import level_key
from gemline.app.protocol.profile import ChapterPayload, PackPayload, StopPayload
from gemline.app.wordings import worded
from gemline.campaign.game_keys import GameKey
from gemline.campaign.loot import drop_tables, holds_chests
from gemline.campaign.progress import MAX_STARS, Progress
from gemline.engine.colors import COLOR_NAMES
from gemline.levels.bundled import translatable
from gemline.levels.packs import Chapter, Pack, PackLevel

MAX_LEVELS_ON_PAGE = 100
_MAX_STRETCHES_ON_PAGE = 12
# One backdrop cannot be stretched further.
_MAX_STRETCH = 20
# A level is marked as hard if the casual bot wins a smaller share of its games.
_HARD_BELOW = 0.45


class Stretch(NamedTuple):
    """A chapter, or a part of a long one."""

    chapter: Chapter
    levels: tuple[PackLevel, ...]


def pages_of(pack: Pack) -> list[list[Stretch]]:
    pages: list[list[Stretch]] = [[]]
    for stretch in _stretches(pack):
        levels = sum(len(each.levels) for each in (*pages[-1], stretch))
        if levels > MAX_LEVELS_ON_PAGE or len(pages[-1]) == _MAX_STRETCHES_ON_PAGE:
            pages.append([])
        pages[-1].append(stretch)
    return pages


def pack_payload(pack: Pack) -> PackPayload:
    name = worded(translatable(pack.name, pack))
    return {"id": pack.id, "name": name, "author": pack.author, "opensChests": pack.opens_chests}


def stretch_payload(stretch: Stretch, progress: Progress, under_way: Container[GameKey]) -> ChapterPayload:
    def stop_payload(level: PackLevel) -> StopPayload:
        pieces = level.tutorial.pieces if level.tutorial else ()
        return {
            "number": level.number,
            # A plain gem is new to nobody.
            "introduces": next((each for each in pieces if each not in COLOR_NAMES), ""),
            "name": worded(translatable(level.name, level.pack)),
            "stars": progress.result(level).stars,
            "best": progress.result(level).best,
            "locked": not progress.is_open(level),
            "playing": level_key(level) in under_way,
            "hard": level.bot_win_rate is not None and level.bot_win_rate < _HARD_BELOW,
            "chest": _next_chest(level, progress.result(level).stars),
        }

    chapter, levels = stretch
    return {
        "number": chapter.number,
        "name": worded(translatable(chapter.name, levels[0].pack)),
        "theme": chapter.theme,
        "continued": levels[0] is not chapter.levels[0],
        "levels": list(map(stop_payload, levels)),
    }


def _next_chest(level: PackLevel, stars: int) -> str:
    waiting = level.pack.opens_chests and holds_chests(level.id) and stars < MAX_STARS
    return drop_tables()[stars].tier if waiting else ""


def _stretches(pack: Pack) -> Iterator[Stretch]:
    for chapter in pack.chapters:
        length = len(chapter.levels)
        count = -(-length // _MAX_STRETCH)
        for part in range(count):
            yield Stretch(chapter, chapter.levels[length * part // count : length * (part + 1) // count])
