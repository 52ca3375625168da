"""A bot plays a level many times."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gemline.engine.areas import Area
from gemline.engine.board import Board
from gemline.engine.elements.base import Element
from gemline.engine.game import EXTRA_MOVES, Game
from gemline.engine.level import Level
from gemline.engine.pieces import CELLS, FLOOR
from gemline.engine.rng import Rng
from gemline.engine.turns import Turn
from gemline.messages import Message, UserError
from gemline.playtest.bots import Bot, bot_named
from gemline.playtest.jobs import Job, JobProgress
from gemline.playtest.tally import GameRecord, TrialTally, cut

if TYPE_CHECKING:
    from gemline.playtest.own_bots import OwnBot

MAX_GAMES = 10_000_000
# A loss is a near miss if a budget that is larger by this much would have won the game.
NEAR_MISS_MOVES = EXTRA_MOVES
# Keeps a bot's own random numbers apart from those of the game it plays.
_BOT_STREAM = 0x5DEECE66D1B07B07


@dataclass(frozen=True)
class Trial:
    """Games `first`, `first + 1`, ... of the endless series that a seed names."""

    level: Level
    bot: "str | OwnBot" = "casual"
    games: int = 200
    seed: int = 0
    first: int = 0
    # A lost game is played on up to this many moves, to learn what budget would have won it.
    overtime: int = 0
    # Whether the tally keeps a record of each game, and so grows with their number.
    recorded: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.bot, str):
            bot_named(self.bot)
        if not 1 <= self.games <= MAX_GAMES:
            raise UserError(Message("playtest.games", limit=MAX_GAMES))

    @property
    def has_own_bot(self) -> bool:
        return not isinstance(self.bot, str)

    def seeds(self) -> Iterator[int]:
        """Each game's seed, small enough for JavaScript to hold exactly."""
        start = Rng(self.seed).word() + self.first
        return (Rng(start + number).word() >> 12 for number in range(self.games))


# `playtest` itself, or something that gets the same tally from many cores.
Runner = Callable[[Trial], Job[TrialTally]]


def with_near_misses(trial: Trial) -> Trial:
    """The trial with enough overtime to tell which of its losses were near misses."""
    return replace(trial, overtime=max(trial.overtime, trial.level.moves + NEAR_MISS_MOVES))


def playtest(trial: Trial) -> Job[TrialTally]:
    tally = TrialTally()
    for number, seed in enumerate(trial.seeds(), trial.first):
        progress = JobProgress(tally.games / trial.games, tally)
        one = TrialTally(games=1)
        for _ in _play_one(trial, number, seed, one):
            yield progress
        tally.add(one)
    yield JobProgress(1.0, tally)
    return tally


def play_out(level: Level, bot: "str | OwnBot", seed: int) -> Job[Game]:
    """One whole game: the very one that a trial plays on that game seed."""
    game, nothing = Game(level, seed), TrialTally()
    for _ in turns(game, _bot_for(level, bot), Rng(seed ^ _BOT_STREAM)):
        yield JobProgress(1 - game.moves_left / level.moves, nothing)
    return game


def has_things_to_clear(level: Level) -> bool:
    """Whether any cell has to be cleared. If none does, a cell is uncleared until it loses a gem."""
    return any(map(_is_to_clear, level.elements))


def turns(game: Game, think: Bot, rng: Rng) -> Iterator[Turn | None]:
    """Each turn as it is played, and None at each pause in the bot's thinking."""
    while game.status == "playing":
        thoughts = think(game, rng)
        move = next(thoughts)
        for better in thoughts:
            move = better
            yield None
        yield game.play(move)


def _bot_for(level: Level, bot: "str | OwnBot") -> Bot:
    return bot_named(bot) if isinstance(bot, str) else bot.playing(level)


def _play_one(trial: Trial, number: int, seed: int, tally: TrialTally) -> Iterator[None]:
    game, rng = Game(trial.level, seed), Rng(seed ^ _BOT_STREAM)
    think = _bot_for(trial.level, trial.bot)
    moves = hunting = touched = 0
    before_last_move = game.copy()
    for turn in turns(game, think, rng):
        yield None
        if turn:
            moves += 1
            tally.shuffles += turn.shuffled
            hunting += _is_hunting(game)
            for wave in turn.waves:
                touched |= wave.removed_area
                for birth in wave.births:
                    tally.made[birth.special.name] += 1
            if game.moves_left == 1:
                before_last_move = game.copy()
    _count_ending(game, touched, tally)
    tally.hunting_moves, tally.hunting_in_losses = hunting * tally.wins, hunting * tally.losses
    ended = game

    if game.lost_by == "moves" and moves < trial.overtime:
        # Overtime is the very game that a larger budget would have given, so it parts from the lost one
        # before that ran out of moves.
        last_move, game = game.history[-1], before_last_move
        game.lift_budget()
        game.play(last_move)
        for turn in turns(game, think, rng):
            yield None
            moves += turn is not None
            if moves == trial.overtime:
                break
    if game.status == "won":
        tally.needed[moves] = 1
    if trial.recorded:
        tally.records[number] = _record(ended, tally)


def _record(game: Game, tally: TrialTally) -> GameRecord:
    return GameRecord(
        seed=game.seed,
        status=game.status,
        lost_by=game.lost_by,
        moves_used=len(game.history),
        moves_needed=min(tally.needed, default=None),
        score=game.score,
        stars=game.stars,
        shuffles=tally.shuffles,
        hunting_moves=tally.hunting_moves + tally.hunting_in_losses,
        shortfall=dict(tally.shortfall),
        made=dict(tally.made),
    )


def _is_hunting(game: Game) -> bool:
    board = game.board
    # Counting cells first is much cheaper than counting layers.
    if not board.floor or board.layered.bit_count() > 2 or board.layers_left() > 2:
        return False
    return all(goal.kind == FLOOR.goal or not goal.left for goal in game.goals)


def _count_ending(game: Game, touched: Area, tally: TrialTally) -> None:
    board = game.board
    tally.points, tally.squared_points = game.score, game.score**2
    tally.scores[cut(game.score, 3)] = 1
    left = _to_clear(game.level, board) if has_things_to_clear(game.level) else board.where(CELLS) & ~touched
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
    elif game.lost_by == "stuck":
        tally.stuck = 1
    else:
        tally.lost_by.update(element.name for element in game.level.hooks.losers if element.loss(board))


def _to_clear(level: Level, board: Board) -> Area:
    """The cells with an obstacle, or with something that a goal asks for."""
    area = 0
    for element in level.elements:
        if _is_to_clear(element):
            area |= element.area(board)
    return area


def _is_to_clear(element: Element) -> bool:
    return bool(element.goal or element.clear_name or element.hit_worth)
