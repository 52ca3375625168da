"""The one function that Python calls. With only one, each rule is compiled once, and one file caches it."""

from gemline.kernel.rules.goals import lost_by
from gemline.kernel.rules.lines import find_lines
from gemline.kernel.rules.moves import is_allowed
from gemline.kernel.rules.state import Game, Level
from gemline.kernel.rules.swaps import find_swaps
from gemline.kernel.rules.turns import play, set_up, start
from gemline.kernel.tasks.audit import audit
from gemline.kernel.tasks.desk import Desk
from gemline.kernel.tasks.playtest import Outcome, playtest
from gemline.kernel.tasks.stepping import Pictures, Seat, draw, step

PLAYTEST, STEP, DRAW, AUDIT = range(4)
# For the desk's own game, which the tests follow step by step: deal it; take the level's board as it is
# written, and find its lines and swaps; or play a move if that is allowed.
START, LOOK, MOVE = range(4, 7)


def run(
    task: int,
    desks: list[Desk],
    levels: list[Level],
    outcomes: list[Outcome],
    seats: list[Seat],
    games: list[Game],
    pictures: Pictures,
    backgrounds: Pictures,
) -> None:
    desk, level = desks[0], levels[0]
    game, scratch = desk.game, desk.scratch
    if task == PLAYTEST:
        playtest(desk, level, outcomes)
    elif task == STEP:
        step(seats, games, levels, desk.legend, scratch)
    elif task == DRAW:
        draw(seats, games, levels, desk.legend, pictures, backgrounds, scratch)
    elif task == AUDIT:
        audit(desk, level)
    elif task == START:
        start(game, level, scratch, desk.seed)
    elif task == LOOK:
        set_up(game, level, desk.seed)
        find_lines(game.board, level, scratch.wave)
        find_swaps(game, level, scratch)
    else:
        desk.allowed = is_allowed(game, level, scratch, desk.move, desk.first, desk.second)
        if desk.allowed:
            play(game, level, scratch, desk.move, desk.first, desk.second)
    desk.lost_by = lost_by(game, level)
