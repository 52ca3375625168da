"""After a win, spare moves become specials and fire."""

from gemline.kernel.compiling import compiled
from gemline.kernel.rules.cells import each
from gemline.kernel.rules.chance import below, shuffle
from gemline.kernel.rules.hits import begin_wave, hit
from gemline.kernel.rules.pieces import BOMB, CROSS
from gemline.kernel.rules.repairs import list_plain_gems, repair
from gemline.kernel.rules.scratch import ARMING, REPAIR, Scratch, log
from gemline.kernel.rules.state import Game, Level
from gemline.kernel.rules.waves import cascade

_VOLLEY_SIZE, _MAX_VOLLEYS = 5, 8


@compiled
def finale(game: Game, level: Level, scratch: Scratch) -> None:
    board, wave, gems = game.board, scratch.wave, scratch.cells
    game.in_finale, game.spawning = True, False
    spare = game.moves_left
    size = max(_VOLLEY_SIZE, (spare + _MAX_VOLLEYS - 1) // _MAX_VOLLEYS)
    while spare:
        list_plain_gems(gems, board, level)
        if not gems.size:
            return
        shuffle(game.rng, each(gems))
        gems.size = min(gems.size, size, spare)
        spare -= gems.size
        begin_wave(wave)
        for cell in each(gems):
            board.kind[cell] = CROSS if below(game.rng, 2) else BOMB
            hit(board, wave, cell)
        log(scratch, ARMING, board)
        if cascade(game, level, scratch):
            repair(game, level, scratch)
            log(scratch, REPAIR, board)
