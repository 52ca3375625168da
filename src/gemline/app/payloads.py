"""Games and turns as the page is sent them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from gemline.app.protocol.common import WordingPayload, message_payload
from gemline.app.protocol.game import (
    ArmingPayload,
    BoardStepPayload,
    ChangePayload,
    GoalPayload,
    LayoutPayload,
    PositionPayload,
    ShufflePayload,
    Spoken,
    StepEnd,
    StepPayload,
    TurnPayload,
    WavePayload,
)
from gemline.app.summaries import summary
from gemline.app.wordings import worded, wording_payload
from gemline.engine.board import Board
from gemline.engine.cells import Cell
from gemline.engine.colors import COLOR_WORDS
from gemline.engine.events import Changed, Created, Event, Fired, Hit, Matched, Moved, of_type
from gemline.engine.falls import falls_of
from gemline.engine.game import Game
from gemline.engine.goals import Goal, collected_after, goals_at
from gemline.engine.level import Level
from gemline.engine.turns import Arming, BoardStep, Shuffle, Turn
from gemline.engine.waves import Wave
from gemline.messages import Message


def game_payload(game: Game) -> PositionPayload:
    level, grid = game.level, game.board.grid
    return {
        **layout_payload(level),
        "turn": game.turns_played(),
        "name": level.name,
        "author": level.author,
        "theme": level.theme,
        "rules": level.rules,
        "seed": str(game.seed),
        "board": game.board.rows(),
        "immovable": names(grid.cells_in(grid.everywhere & ~game.board.movable)),
        "score": game.score,
        "moves": game.moves_left,
        "status": game.status,
        "lostBy": game.lost_by,
        "features": [each.name for each in level.elements] + [each.name for each in level.devices],
        "goals": [_goal_payload(goal) for goal in game.goals],
        "stars": game.stars,
        "starScores": level.stars,
        "starScoresReached": level.star_scores_reached(game.score),
    }


def _goal_wording(goal: Goal) -> WordingPayload | None:
    """What stands beside its number. The page has words of its own for a score and for specials."""
    if goal.color:
        return wording_payload(Message("goal.collect", color=COLOR_WORDS[goal.color], count=goal.left))
    return wording_payload(goal.element.counted(goal.left)) if goal.element and goal.kind != "fire" else None


def _goal_payload(goal: Goal) -> GoalPayload:
    return {
        "kind": goal.kind,
        "target": goal.target,
        "left": goal.left,
        "color": goal.color,
        "name": goal.name,
        "wording": _goal_wording(goal),
        "singular": goal.element.name if goal.element else goal.name.removesuffix("s"),
        "element": goal.element.name if goal.element else "",
        "token": goal.element.emblem() if goal.element else goal.color,
    }


def layout_payload(level: Level) -> LayoutPayload:
    """The level may be a draft, so its portals and belts may name cells that are off the board."""
    return {
        "exits": exit_names(level),
        "portals": [list(map(str, portal)) for portal in level.portals],
        "belts": [list(map(str, belt)) for belt in level.belts],
        "spawns": [
            {
                "piece": spawn.piece,
                "columns": spawn.columns or "".join(str(cell)[0] for cell in spawn.entries(level)),
                "cells": [str(cell) for cell in spawn.entries(level)],
                "every": spawn.every,
                "most": spawn.most,
                "total": spawn.total,
            }
            for spawn in level.spawns
        ],
    }


def exit_names(level: Level) -> list[str]:
    return names(level.board.grid.cells_in(level.fall_map.exits))


def turn_payload(before: Game, turn: Turn, after: Game) -> TurnPayload:
    """`before` is a copy of the game from before the turn."""
    return {
        "move": str(turn.move),
        "powerUp": turn.move.power_up,
        "cells": [str(cell) for cell in turn.move.cells],
        "steps": list(_steps(before, turn, after)),
        **_spoken(summary(turn, after)),
    }


def names(cells: Iterable[Cell]) -> list[str]:
    return [str(cell) for cell in sorted(cells)]


def _spoken(sentences: list[Message]) -> Spoken:
    whole = worded(Message("sentences", sentences=sentences))
    return {"summary": whole, "messages": list(map(message_payload, sentences))}


def _steps(before: Game, turn: Turn, after: Game) -> Iterator[StepPayload]:
    level, score, collected, moves = before.level, before.score, before.collected, after.moves_left
    spawned = before.supply.spawned

    def goals_left(board: Board) -> list[int]:
        return [goal.left for goal in goals_at(level, board, score, collected, spawned)]

    for part in (turn, *turn.finale):
        for step in part.steps:
            end: StepEnd = {"board": step.after.rows(), "finale": part is not turn}
            match step:
                case Wave():
                    score += step.score
                    collected = collected_after(level, collected, [step])
                    spawned = spawned and step.supply_after().spawned
                    yield _wave(step, end, score, level.star_scores_reached(score), goals_left(step.after))
                case BoardStep():
                    yield _board_step(step, end, goals_left(step.after))
                case Shuffle():
                    yield ShufflePayload(kind="shuffle", moved=_moved(step.events), **end)
                case Arming():
                    armed = {str(event.cell): str(event.after.piece) for event in step.events}
                    moves -= len(armed)
                    yield ArmingPayload(kind="arm", armed=armed, moves=moves, **end)


def _board_step(step: BoardStep, end: StepEnd, goals_left: list[int]) -> BoardStepPayload:
    return {
        **end,
        **_spoken([step.action.summary]),
        "kind": "board",
        "element": step.element.name,
        "moved": _moved(step.events),
        "changed": _changed(step.events),
        "goalsLeft": goals_left,
    }


def _wave(wave: Wave, end: StepEnd, total: int, stars_reached: int, goals_left: list[int]) -> WavePayload:
    events, struck = wave.events, wave.struck.rows()
    hits, portals = of_type(events, Hit), wave.level.portals
    return {
        **end,
        "kind": "wave",
        "multiplier": wave.multiplier,
        "score": wave.score,
        "total": total,
        "starScoresReached": stars_reached,
        "goalsLeft": goals_left,
        "before": wave.before.rows(),
        "lines": names(cell for event in of_type(events, Matched) for cell in event.cells),
        "blasts": [
            {
                "kind": event.kind,
                "cell": str(event.cell),
                "color": event.color,
                "cause": event.cause,
                "target": str(event.target) if event.target else None,
                "cells": names(event.cells),
            }
            for event in of_type(events, Fired)
        ],
        "hit": {str(hit.cell): struck[hit.cell.row][hit.cell.column] for hit in hits},
        "cleared": [str(hit.cell) for hit in hits if hit.cleared],
        "births": [
            {"cell": str(event.cell), "piece": str(event.piece), "group": names(event.group)}
            for event in of_type(events, Created)
        ],
        "changed": _changed(events),
        "falls": [
            {
                "piece": str(fall.piece),
                "path": [str(cell) for cell in fall.path],
                "beats": fall.beats,
                "jumps": [place for place, step in enumerate(pairwise(fall.path)) if step in portals],
                "new": fall.new,
                "rescued": fall.rescued,
            }
            for fall in falls_of(events)
        ],
    }


def _moved(events: Iterable[Event]) -> dict[str, str]:
    return {str(start): str(end) for event in of_type(events, Moved) for start, end in event.moves.items()}


def _changed(events: Iterable[Event]) -> list[ChangePayload]:
    return [
        {
            "cell": str(event.cell),
            "before": str(event.before),
            "after": str(event.after),
            "source": str(event.source) if event.source else None,
        }
        for event in of_type(events, Changed)
    ]
