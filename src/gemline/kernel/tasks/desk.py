"""What a task is told, and the room in which it works. Each thread needs a desk of its own."""

from typing import Annotated

from gemline.kernel.bots.mind import Mind
from gemline.kernel.records import Array, Record, Word
from gemline.kernel.rules.cells import FRAME
from gemline.kernel.rules.chance import Rng
from gemline.kernel.rules.scratch import Scratch
from gemline.kernel.rules.state import Game
from gemline.kernel.tasks.stepping import Legend


class Desk(Record):
    game: Game
    mind: Mind
    seed: Word

    # For a playtest.
    bot: int
    first_game: Word
    overtime: int
    series: Rng
    before_last_move: Game
    # For each cell, the games that have left it uncleared.
    uncleared: Annotated[list[int], Array(int, FRAME)]

    # For many games that step together.
    legend: Legend

    # For one move, and whether it was allowed.
    move: int
    first: int
    second: int
    allowed: bool
    lost_by: int

    # For an audit: the games to play, and what came of them.
    games: int
    moves: int
    stuck_games: int
    fault: int

    scratch: Scratch
