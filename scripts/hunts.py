"""What the bundled levels count as a hunt.

It is wider than a playtest's `hunting_moves`, which counts only layers, and must stay as it was released.
"""

from gemline.engine.elements.base import PieceElement
from gemline.engine.elements.special import Special
from gemline.engine.game import Game
from gemline.engine.goals import Goal


def is_hunting(game: Game) -> bool:
    """Whether nothing is left but two layers, gems or obstacles, or one dwarf, or one special to fire."""
    return sum(goal.left * (2 if _is_slow(goal) else 1) for goal in game.goals) <= 2


def hunt(game: Game) -> int:
    """How many of a finished game's moves began in a hunt."""
    again = Game(game.level, game.seed)
    moves = int(is_hunting(again))
    for move in game.history[:-1]:
        again.play(move)
        moves += is_hunting(again)
    return moves


def _is_slow(goal: Goal) -> bool:
    return isinstance(goal.element, Special) or (
        isinstance(goal.element, PieceElement) and goal.element.exits
    )
