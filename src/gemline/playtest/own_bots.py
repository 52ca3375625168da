"""A user's function as a bot. It is shown a game without its future, and its faults become messages."""

import random
import reprlib
import sys
import sysconfig
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from copy import copy
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from traceback import TracebackException

from gemline.engine.errors import IllegalMove
from gemline.engine.game import EXTRA_MOVES, Game
from gemline.engine.level import Level
from gemline.engine.moves import Move
from gemline.engine.rng import Rng
from gemline.engine.snapshot import GameState
from gemline.messages import Message, UserError, quoted
from gemline.playtest.bots import Bot

BotFunction = Callable[[Game], Move | str]

_LONGEST_ERROR = 300
# The threads of a Dask worker share `random` and the standard output.
_ONE_AT_A_TIME = threading.RLock()


class BotError(UserError):
    """A user's bot could not be loaded, raised an exception, or returned anything but a legal swap."""

    def __init__(self, message: Message | str, seed: int | None = None, game: Game | None = None) -> None:
        super().__init__(message)
        self.seed = seed
        self._game = game.to_json() if game else ""

    @property
    def game(self) -> Game | None:
        """The game as the bot was given it, if the bot got that far."""
        return Game.from_json(self._game) if self._game else None


@dataclass(frozen=True)
class OwnBot:
    """Only the command line and Python programs make one, so no request from a page can run code."""

    name: str
    # It is called in each process that plays, and has to survive pickling.
    load: Callable[[], BotFunction]

    def __str__(self) -> str:
        return self.name

    def playing(self, level: Level) -> Bot:
        """The bot for one game of a level."""
        function = self.load()
        generators = _generators_of(function)
        bare = replace(level, board=copy(level.board), refill=(), seed=None)

        def think(game: Game, _: Rng) -> Iterator[Move]:
            shown = _without_future(game, bare)
            try:
                with _ONE_AT_A_TIME, _seeded(generators, shown.seed), redirect_stdout(sys.stderr):
                    answer = function(shown)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                raise self._failure(game, raised(error)) from error
            move = _checked(answer, game)
            if isinstance(move, Message):
                raise self._failure(game, move)
            yield move

        return think

    def _failure(self, game: Game, fault: Message) -> BotError:
        level, turn = game.level, game.turns_played() + 1
        name = quoted(level.name, 60) if level.name else Message("own_bot.nameless_level")
        message = Message("own_bot.failed", bot=self.name, turn=turn, level=name, seed=game.seed, fault=fault)
        return BotError(message, game.seed, _without_future(game, replace(level, refill=(), seed=None)))


def raised(error: BaseException) -> Message:
    """An exception in a sentence, with the last line of the user's own code that it passed."""
    report = TracebackException.from_exception(error, lookup_lines=False)
    words = " ".join(str(report).split()).rstrip(".")[:_LONGEST_ERROR]
    text = f"{type(error).__name__}: {words}" if words else type(error).__name__
    others = ("<frozen", str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib")))
    for frame in reversed(report.stack):
        if not frame.filename.startswith(others):
            return Message("own_bot.raised_at", error=text, file=Path(frame.filename).name, line=frame.lineno)
    return Message("own_bot.raised", error=text)


def _without_future(game: Game, bare: Level) -> Game:
    """A game of its own, on other random numbers. `bare` is the level without its seed and its refills."""
    played, budget = game.turns_played(), game.level.moves
    # The engine's own generator can be run backwards, and a hash cannot.
    seed = int.from_bytes(sha256(f"{game.seed} {played}".encode()).digest()[:4])
    # Overtime looks like a player's extra moves, however long it lasts.
    moves_left = budget - played if played < budget else EXTRA_MOVES - (played - budget) % EXTRA_MOVES
    level, supply = _able_to_hold(bare, game), game.supply.reseeded(Rng(seed))
    state = GameState(level, seed, copy(game.board), supply, moves_left, game.collected, game.score)
    state.history = game.history
    return Game.resume(state)


def _able_to_hold(bare: Level, game: Game) -> Level:
    """An element that only the refills bring must stay known to the level, once it is on the board."""
    board, tokens = game.board, []
    for element in game.level.elements:
        if element not in bare.elements and (area := element.area(board)):
            piece = board[min(board.grid.cells_in(area))]
            tokens.append(piece.element.token(piece.color, 0))
    return replace(bare, refill=(tuple(tokens),)) if tokens else bare


def _checked(answer: object, game: Game) -> Move | Message:
    """The swap that a bot's answer stands for, or what is wrong with it."""
    text = answer if isinstance(answer, str) else _text_of(answer)
    if text is None:
        return Message("own_bot.no_move", value=reprlib.repr(answer))
    try:
        move = Move.parse(text)
        if move.power_up:
            raise IllegalMove(Message("own_bot.power_up"))
        if move not in game.legal_moves():
            game.preview(move)
    except IllegalMove as error:
        return Message("own_bot.illegal", move=quoted(text), reason=error.message)
    return move


def _text_of(answer: object) -> str | None:
    """A move goes by its text, because anything can be put in a `Move`."""
    return str(answer) if isinstance(answer, Move) and isinstance(answer.cells, tuple | list) else None


def _generators_of(function: BotFunction) -> list[random.Random]:
    """Those at the top of the function's module."""
    names = getattr(function, "__globals__", {})
    return [value for value in list(names.values()) if type(value) is random.Random]


@contextmanager
def _seeded(generators: list[random.Random], seed: int) -> Iterator[None]:
    """Random numbers that depend on the position alone, and not on which games this process has played."""
    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        random.seed(seed)
        for number, generator in enumerate(generators, 1):
            generator.seed(seed + number)
        if numpy_random := getattr(sys.modules.get("numpy"), "random", None):
            afterwards.callback(numpy_random.set_state, numpy_random.get_state())
            numpy_random.seed(seed)
        yield
