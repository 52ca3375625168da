"""The four bots. None sees a future refill, and none looks at the move budget.

A bot yields the best move that it has found so far, and the last one is played. That lets a slow bot be
paused in the middle of a thought.
"""

from collections.abc import Callable, Iterator

from gemline.engine.chance import Chance
from gemline.engine.errors import IllegalMove, quoted
from gemline.engine.game import Game
from gemline.engine.moves import Move
from gemline.playtest.wishes import Wishes

Bot = Callable[[Game, Chance], Iterator[Move]]

# The casual bot notices this many tenths of the legal moves, and more once the end is in sight.
_NOTICED, _NOTICED_NEAR_THE_END = 4, 7
_MOST_NOTICED = 12

# In each round the search bot keeps this many candidates, and tries each on this many more futures.
_ROUNDS = ((8, 2), (4, 3), (2, 3))
_WIN = 10_000


def hint(game: Game) -> Move:
    """The move with the best immediate progress; among equals, the lowest. One position gives one hint."""
    if not game.legal_moves():
        raise IllegalMove(f"The game is {game.status}, so there is no move to suggest.")
    return _ranked(game)[0][1]


def _ranked(game: Game) -> list[tuple[int, Move]]:
    """Every legal move with its worth, the best first. A low move stirs more of the board."""
    wishes = Wishes(game.board, game.goals)
    moves = [(wishes.worth(game.preview(move)), move) for move in game.legal_moves()]
    return sorted(moves, reverse=True)


def _random(game: Game, chance: Chance) -> Iterator[Move]:
    yield chance.choice(game.legal_moves())


def _casual(game: Game, chance: Chance) -> Iterator[Move]:
    goals = game.goals
    near_the_end = bool(goals) and all(goal.left * 5 <= goal.target + 4 for goal in goals)
    unseen = list(game.legal_moves())
    tenths = _NOTICED_NEAR_THE_END if near_the_end else _NOTICED
    count = min(-(-len(unseen) * tenths // 10), _MOST_NOTICED)
    noticed = [unseen.pop(chance.below(len(unseen))) for _ in range(count)]
    wishes = Wishes(game.board, goals)
    yield max(noticed, key=lambda move: wishes.worth(game.preview(move)))


def _greedy(game: Game, _: Chance) -> Iterator[Move]:
    yield hint(game)


def _search(game: Game, chance: Chance) -> Iterator[Move]:
    candidates = [move for _, move in _ranked(game)]
    totals = dict.fromkeys(candidates, 0)
    for kept, futures in _ROUNDS:
        del candidates[kept:]
        for _ in range(futures if len(candidates) > 1 else 0):
            # Every candidate meets the same luck, so that a few futures are enough to compare them.
            seed = chance.word()
            for move in candidates:
                totals[move] += _outlook(game.copy(seed=seed), move)
                yield candidates[0]
        candidates.sort(key=lambda move: -totals[move])
    yield candidates[0]


def _outlook(future: Game, move: Move) -> int:
    """The progress of a move's whole cascade, and most of that of the best move after it."""
    # Enough for one more move, whatever the real budget.
    future.moves_left = 2
    board, goals = future.board, future.goals
    total = 0
    for wave in future.play(move).waves:
        total += Wishes(board, goals).worth(wave)
        board = wave.after
    if future.status == "won":
        return _WIN
    return total + (_ranked(future)[0][0] * 4 // 5 if future.legal_moves() else 0)


BOTS: dict[str, Bot] = {"random": _random, "casual": _casual, "greedy": _greedy, "search": _search}


def bot_named(name: str) -> Bot:
    if name not in BOTS:
        raise ValueError(f"There is no bot called {quoted(name)}; the bots are {', '.join(BOTS)}.")
    return BOTS[name]
