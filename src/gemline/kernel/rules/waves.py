"""A wave, and the cascade of waves that goes on for as long as lines stand."""

from gemline.kernel.compiling import compiled
from gemline.kernel.rules.births import find_births
from gemline.kernel.rules.cells import append, each
from gemline.kernel.rules.damage import damage
from gemline.kernel.rules.falls import fall
from gemline.kernel.rules.fireflies import fly
from gemline.kernel.rules.hits import begin_wave, follow_hits, hit_lines
from gemline.kernel.rules.lines import find_lines
from gemline.kernel.rules.pieces import is_gem
from gemline.kernel.rules.scratch import AIM, DAMAGE, FALL, Scratch, log
from gemline.kernel.rules.state import Game, Level

_MAX_WAVES = 30
_CLASSIC_POINTS, _CASCADE_POINTS = 10, 100


@compiled
def cascade(game: Game, level: Level, scratch: Scratch) -> bool:
    """Play the wave that has been begun, and those that follow. True if lines stand after the last."""
    board, wave = game.board, scratch.wave
    find_lines(board, level, wave)
    for number in range(1, _MAX_WAVES + 1):
        aim(game, level, scratch, 1 if game.in_finale else number)
        log(scratch, AIM, board)
        if wave.hits.size:
            damage(game, level, wave)
            game.score += wave.score
            log(scratch, DAMAGE, board)
        if fall(game, level, wave):
            log(scratch, FALL, board)
        if not find_lines(board, level, wave):
            return False
        begin_wave(wave)
    return True


@compiled
def aim(game: Game, level: Level, scratch: Scratch, multiplier: int) -> None:
    """Work out all that a wave will do, once its lines are found. The game does not change."""
    board, wave = game.board, scratch.wave
    hit_lines(board, level, wave)
    if not wave.strips:
        follow_hits(board, level, wave)
    if wave.flights:
        fly(game, level, scratch)

    wave.removed.size = wave.birth_count = 0
    for cell in each(wave.hits):
        if is_gem(board.kind[cell]) and not (board.ice[cell] or wave.strips):
            append(wave.removed, cell)
    if wave.lines.size > 3 and not level.classic:
        find_births(board, level, scratch)
    wave.multiplier = multiplier
    wave.score = wave.removed.size * (_CLASSIC_POINTS if level.classic else _CASCADE_POINTS) * multiplier
