"""The environments' render modes."""

from collections.abc import Sequence
from typing import Any

from gemline.engine.board import Board
from gemline.engine.goals import Goal
from gemline.engine.level import Level
from gemline.messages import UserError
from gemline.rl.frames import frame

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *METADATA["render_modes"]):
        raise UserError(f"render_mode must be 'ansi' or 'rgb_array', not {mode!r}.")
    return mode


def rendered(
    mode: str | None,
    level: Level,
    board: Board,
    score: int,
    moves_left: int,
    goals: Sequence[Goal],
    size: int = 0,
) -> Any:
    if mode == "ansi":
        counters = "".join(f", {goal.name} left {goal.left}" for goal in goals)
        return f"{board}\nscore {score}, moves left {moves_left}{counters}\n"
    return frame(board, moves_left, level.moves, size) if mode else None
