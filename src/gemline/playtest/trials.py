"""A bot plays a level many times."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gemline.engine.board import Board
from gemline.engine.chance import Chance
from gemline.engine.errors import IllegalMove
from gemline.engine.game import Game, Turn
from gemline.engine.grid import Area
from gemline.engine.level import Level
from gemline.engine.pieces import CELLS, DWARFS, FIXED
from gemline.playtest.bots import bot_named
from gemline.playtest.jobs import Job, Progress
from gemline.playtest.tally import Tally, cut

MOST_GAMES = 10_000_000
# Keeps a bot's own chance apart from that of the game it plays.
_BOT_STREAM = 0x5DEECE66D1B07B07


@dataclass(frozen=True)
class Trial:
    """Games `first`, `first + 1`, ... of the endless series that a seed names."""

    level: Level
    bot: str = "casual"
    games: int = 200
    seed: int = 0
    first: int = 0
    # A lost game is played on up to this many moves, to learn what budget would have won it.
    overtime: int = 0

    def __post_init__(self) -> None:
        bot_named(self.bot)
        if not 1 <= self.games <= MOST_GAMES:
            raise ValueError(f"The number of games must be from 1 to {MOST_GAMES:,}.")

    def seeds(self) -> Iterator[int]:
        """Each game's seed, small enough for JavaScript to hold exactly."""
        start = Chance(self.seed).word() + self.first
        return (Chance(start + number).word() >> 12 for number in range(self.games))


# `playtest` itself, or something that gets the same tally from many cores.
Runner = Callable[[Trial], Job[Tally]]


def playtest(trial: Trial) -> Job[Tally]:
    tally = Tally()
    for seed in trial.seeds():
        progress = Progress(tally.games / trial.games, tally)
        one = Tally(games=1)
        for _ in _play_one(trial, seed, one):
            yield progress
        tally.add(one)
    yield Progress(1.0, tally)
    return tally


def play_out(level: Level, bot: str, seed: int) -> Job[Game]:
    """One whole game: the very one that a trial plays on that game seed."""
    game, nothing = Game(level, seed), Tally()
    for _ in _turns(game, bot, Chance(seed ^ _BOT_STREAM)):
        yield Progress(1 - game.moves_left / level.moves, nothing)
    return game


def has_things_to_clear(level: Level) -> bool:
    """If not, a cell counts as uncleared when no gem was ever removed from it."""
    return bool(_to_clear(level.board))


def _turns(game: Game, bot: str, chance: Chance) -> Iterator[Turn | None]:
    """Each turn as it is played, and None at each pause in the bot's thinking."""
    think = bot_named(bot)
    while game.status == "playing":
        thoughts = think(game, chance)
        move = next(thoughts)
        for better in thoughts:
            move = better
            yield None
        yield game.play(move)


def _play_one(trial: Trial, seed: int, tally: Tally) -> Iterator[None]:
    game, chance = Game(trial.level, seed), Chance(seed ^ _BOT_STREAM)
    moves = hunting = touched = 0
    for turn in _turns(game, trial.bot, chance):
        yield None
        if turn:
            moves += 1
            tally.shuffles += turn.shuffled
            hunting += _is_hunting(game)
            for wave in turn.waves:
                touched |= wave.removed_area
    _count_ending(game, touched, tally)
    tally.hunting_moves = hunting * tally.wins

    while game.status == "lost" and not game.moves_left and moves < trial.overtime and _revived(game):
        for turn in _turns(game, trial.bot, chance):
            yield None
            moves += turn is not None
    if game.status == "won" and moves <= max(trial.overtime, trial.level.moves):
        tally.needed[moves] = 1


def _revived(game: Game) -> bool:
    try:
        game.play("extra")
    except IllegalMove:
        return False
    return True


def _is_hunting(game: Game) -> bool:
    board = game.board
    # Counting cells first is much cheaper than counting layers.
    if not 0 < board.grid.layered(board.layers).bit_count() <= 2 or board.layers_left() > 2:
        return False
    return all(goal.kind == "layers" or not goal.left for goal in game.goals)


def _count_ending(game: Game, touched: Area, tally: Tally) -> None:
    board = game.board
    tally.points, tally.squared_points = game.score, game.score**2
    tally.scores[cut(game.score, 3)] = 1
    left = _to_clear(board) if has_things_to_clear(game.level) else board.where(CELLS) & ~touched
    tally.uncleared = Counter(board.grid.cells_in(left))
    for goal in game.goals:
        if goal.left:
            tally.unmet[goal.name], tally.shortfall[goal.name] = 1, goal.left
    if game.status == "won":
        tally.wins = tally.stars[game.stars] = 1
        tally.winning_scores = tally.scores.copy()
        tally.spare_moves = game.moves_left
    if game.status != "lost":
        tally.best_game = (game.score, game.seed)


def _to_clear(board: Board) -> Area:
    return board.grid.layered(board.layers) | board.where(FIXED) | board.where(DWARFS)
