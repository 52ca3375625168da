"""Which rules a refereed turn applied. A soak in which one never applies proves nothing about it."""

from collections.abc import Iterator
from itertools import pairwise

from gemline import Game, Turn, Wave
from gemline.engine.cascades import MAX_WAVES
from gemline.engine.events import Changed, Created, Fell, Fired, Hit, Matched, Rescued, Spawned, of_type
from gemline.engine.pieces import TOKENS
from gemline.engine.turns import BoardStep, Shuffle
from gemline.kernel.rules import fireflies, scratch
from gemline.kernel.rules.pieces import FUSE
from tests.engine.kernel_game import KernelGame, items

ACTS = {
    "gem": ["slid"],
    "bomb": ["made", "fired"],
    "cross": ["made", "fired"],
    "rainbow": ["made", "fired"],
    "firefly": [
        *("made", "fired", "flew to a fuse", "flew to a goal's cell", "flew to a wanted gem"),
        *("flew to an obstacle", "flew to any gem", "had no target"),
    ],
    "pair": [
        *("bomb+bomb", "bomb+cross", "cross+cross", "bomb+rainbow", "cross+rainbow", "rainbow+rainbow"),
        *("bomb+firefly", "cross+firefly", "firefly+firefly", "firefly+rainbow"),
    ],
    "layer": ["peeled"],
    "ice": ["worn", "cleared"],
    "stone": ["worn", "cleared"],
    "dwarf": ["left", "left by a named exit"],
    "slime": ["spread", "cleared"],
    "boulder": ["slid", "cleared"],
    "geode": ["beside a line of its colour", "beside another line", "worn", "cleared"],
    "fuse": ["burnt", "spared as new", "removed"],
    "key": ["removed"],
    "gate": ["worn", "cleared"],
    "portal": ["carried a piece", "carried a dwarf"],
    "belt": ["moved"],
    "spawn": [
        *("dwarf", "boulder", "fuse", "key", "bomb", "cross", "rainbow", "firefly", "gem"),
        "held back by `most`",
    ],
    "goal met": ["layers", "dwarfs", "collect", "clear", "fire", "score"],
    "repair": ["shuffled", "recoloured, or made a bomb"],
    "game": [
        *("won", "over", "lost by moves", "lost by fuse", "lost by stuck", "cut off at wave 30"),
        *("revived after a loss by moves", "revived after a loss by fuse"),
    ],
}
_BOARD_STEPS = {"belt": "belt: moved", "slime": "slime: spread", "fuse": "fuse: burnt"}
_FLIGHTS = {
    fireflies.FOR_A_GOAL: "flew to a goal's cell",
    fireflies.WANTED_GEM: "flew to a wanted gem",
    fireflies.OBSTACLE: "flew to an obstacle",
    fireflies.ANY_GEM: "flew to any gem",
    fireflies.NO_NEED: "had no target",
}


def acts_of(turn: Turn, before: Game, game: Game, kernel: KernelGame) -> Iterator[str]:
    for part in (turn, *turn.finale):
        for step in part.steps:
            match step:
                case Wave():
                    yield from _of_hits(step)
                    yield from _of_fall(step)
                case BoardStep() if not turn.move.power_up:
                    yield _BOARD_STEPS[step.element.name]
                case Shuffle():
                    yield "repair: shuffled" if step.moved else "repair: recoloured, or made a bomb"
    yield from _of_spawns(turn, before, game)
    yield from _of_log(turn, kernel)
    if before.lost_by:
        yield f"game: revived after a loss by {before.lost_by}"
    if game.status != "playing":
        yield f"game: lost by {game.lost_by}" if game.lost_by else f"game: {game.status}"
    if game.status == "won":
        yield from (f"goal met: {goal.kind}" for goal in game.goals)


def _of_hits(wave: Wave) -> Iterator[str]:
    for event in wave.events:
        match event:
            case Hit(_, old, new) | Changed(_, old, new):
                if new.layers < old.layers:
                    yield "layer: peeled"
                if old.piece.ice:
                    yield "ice: worn" if new.piece.ice else "ice: cleared"
                elif old.piece.is_gem:
                    yield f"{old.piece.kind}: removed"
                elif old.piece != new.piece:
                    yield f"{old.piece.kind}: {'worn' if new.piece.kind == old.piece.kind else 'cleared'}"
            case Fired(kind):
                yield f"pair: {'+'.join(sorted(kind.split('+')))}" if "+" in kind else f"{kind}: fired"
            case Created(_, piece):
                yield f"{piece.kind}: made"
            case Matched(cells) if any(element.name == "geode" for element in wave.level.elements):
                board = wave.before
                for geode in (cell for cell in board.grid.index if board[cell].kind == "geode"):
                    for cell in cells:
                        if abs(cell.row - geode.row) + abs(cell.column - geode.column) == 1:
                            own = board[cell].color == board[geode].color
                            yield (
                                "geode: beside a line of its colour" if own else "geode: beside another line"
                            )
    if wave.multiplier == MAX_WAVES and wave.after.matches(wave.level.squares):
        yield "game: cut off at wave 30"


def _of_fall(wave: Wave) -> Iterator[str]:
    level = wave.level
    for event in wave.fall_events():
        match event:
            case Fell(piece, path):
                for upper, lower in pairwise(path):
                    if (upper, lower) in level.portals:
                        yield f"portal: carried a {'dwarf' if piece.kind == 'dwarf' else 'piece'}"
                    elif upper.column != lower.column:
                        yield "boulder: slid" if piece.kind == "boulder" else "gem: slid"
            case Rescued():
                yield "dwarf: left by a named exit" if level.exits else "dwarf: left"


def _of_spawns(turn: Turn, before: Game, game: Game) -> Iterator[str]:
    supply = game.supply
    for spawn, had, has, wait in zip(
        game.level.spawns, before.supply.spawned, supply.spawned, supply.waits, strict=True
    ):
        if has > had:
            yield f"spawn: {TOKENS[spawn.piece].piece.kind}"
        elif spawn.most and not wait and (has < spawn.total or not spawn.total):
            entered = (each for wave in turn.waves for each in of_type(wave.fall_events(), Spawned))
            # It was due, and another piece took the place.
            if any(spawn.has_column(each.path[0].column) for each in entered):
                yield "spawn: held back by `most`"


def _of_log(turn: Turn, kernel: KernelGame) -> Iterator[str]:
    """The engine's events do not say why a firefly chose a cell, or which fuse is new."""
    for step in kernel.log:
        if step["kind"] == scratch.AIM:
            yield from (
                f"firefly: {_FLIGHTS.get(each, 'flew to a fuse')}" for each in items(step["wave"]["needs"])
            )
        elif step["kind"] == scratch.FUSES and not turn.move.power_up:
            board = step["board"]
            if board["fresh"][board["kind"] == FUSE].any():
                yield "fuse: spared as new"
