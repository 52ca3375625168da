"""What a level asks for, and how much of it is left."""

from collections.abc import Sequence
from operator import add
from typing import TYPE_CHECKING, NamedTuple

from gemline.engine.board import Board
from gemline.engine.colors import COLOR_NAMES
from gemline.engine.elements.base import Element
from gemline.engine.level import ALL, CLEARABLE, SPECIALS_BY_NAME, Level

if TYPE_CHECKING:
    from gemline.engine.waves import Wave

# How much has been done for each of a level's `collect` goals, then its `clear` goals, then its `fire` goals.
Collected = tuple[int, ...]


class Goal(NamedTuple):
    # "collect", "clear", "fire", "score", or the `goal` of an element, such as "layers".
    kind: str
    target: int
    # More than `target` once something has spread.
    left: int
    color: str = ""
    element: Element | None = None

    @property
    def name(self) -> str:
        if self.color:
            return f"{COLOR_NAMES[self.color]} gems"
        if self.element and self.kind == "clear":
            return self.element.clear_name
        if self.element and self.kind == "fire":
            return f"{self.element.plural} fired"
        return self.kind


def nothing_collected(level: Level) -> Collected:
    return (0,) * (len(level.collect) + len(level.clear) + len(level.fire))


def opening_goals(level: Level) -> list[Goal]:
    return goals_at(level, level.board, 0, nothing_collected(level))


def goals_at(
    level: Level, board: Board, score: int, collected: Collected, spawned: Sequence[int] = ()
) -> list[Goal]:
    """`spawned` says how many pieces each of the level's spawns has supplied."""
    goals = []
    for element, target in level.element_goals:
        left = element.amount(board) + (level.spawns_left(element, spawned) if level.spawns else 0)
        goals.append(Goal(element.goal, target, left, "", element))
    done = iter(collected)
    for color, target in level.collect:
        goals.append(Goal("collect", target, max(0, target - next(done)), color))
    for name, wanted in level.clear:
        element, cleared = CLEARABLE[name], next(done)
        if wanted == ALL:
            target = element.amount(level.board) + level.spawns_left(element)
            left = element.amount(board) + level.spawns_left(element, spawned)
        else:
            target, left = int(wanted), max(0, int(wanted) - cleared)
        goals.append(Goal("clear", target, left, "", element))
    for name, target in level.fire:
        goals.append(Goal("fire", target, max(0, target - next(done)), "", SPECIALS_BY_NAME[name]))
    if level.target_score:
        goals.append(Goal("score", level.target_score, max(0, level.target_score - score)))
    return goals


def collected_after(level: Level, collected: Collected, waves: Sequence["Wave"]) -> Collected:
    gains = [sum(wave.collected(color) for wave in waves) for color, _ in level.collect]
    for name, _ in level.clear:
        gains.append(sum(wave.gone(CLEARABLE[name]) for wave in waves))
    for name, _ in level.fire:
        gains.append(sum(wave.removed(SPECIALS_BY_NAME[name]) for wave in waves))
    return tuple(map(add, collected, gains))
