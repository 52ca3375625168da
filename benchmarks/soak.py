"""A million random moves over random levels, each held against the kernel and the engine's promises."""

import argparse
import faulthandler
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random

from gemline import Game, IllegalMove, Level, Move, Turn, format_level, kernel
from gemline.engine.cascades import MAX_WAVES
from gemline.engine.pieces import UNDRAWN_GEMS
from gemline.kernel import trials
from gemline.levels.replays import Replay, parse_replay
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial, playtest
from tests.engine.acts import ACTS, acts_of
from tests.engine.fuzzing import mixed_level, random_move
from tests.engine.referee import Referee
from tests.engine.replaying import View

_TOTALS = ("moves", "refusals", "waves", "games", "resumed games", "replays")
_MOVES_A_BATCH = 2000
# A batch takes seconds, so one that takes this long is in a loop without end.
_HANG_SECONDS = 600
# The shares of moves that follow a save, and of games replayed.
_SAVED, _REPLAYED = 0.01, 0.03
# The games that each bot plays after a batch of random moves.
_BOT_GAMES = {"random": 2, "casual": 20, "greedy": 10, "search": 2}


def broken_promises(game: Game, turn: Turn | None = None) -> Iterator[str]:
    """The promises that hold whatever the elements are."""
    board, squares = game.board, game.level.squares
    if board.matches(squares) or board.where(UNDRAWN_GEMS):
        yield "a line stands, or a gem was never drawn"
    swaps = game.legal_moves()
    if game.status == "playing" and not (swaps and swaps == board.legal_moves(squares)):
        yield "the game is on without a legal swap"
    if turn and any(wave.multiplier > MAX_WAVES for wave in turn.waves):
        yield "a cascade ran past its limit"


def check_bots(level: Level, bot: str, rng: Random) -> int:
    """Let a bot play one game, with overtime, on each engine. Returns the moves within the budget."""
    if not kernel.supports(level):
        return 0
    trial = Trial(level, bot, games=1, seed=rng.getrandbits(32), overtime=level.moves + 3, recorded=True)
    one, other = finish(playtest(trial)), finish(trials.playtest(trial))
    assert one == other, f"{bot} differs on seed {trial.seed}\n{one}\nkernel: {other}\n{format_level(level)}"
    return one.records[0].moves_used


class Soak:
    """Plays random games, and raises AssertionError at the first fault.

    Only the promises are checked on a level that the kernel cannot play, or with `refereed=False`.
    """

    def __init__(self, seed: int, refereed: bool = True) -> None:
        self.seen = Counter[str]()
        # The most processor time that a move took, with its checks.
        self.slowest = 0.0
        self._rng = Random(seed)
        self._refereed = refereed

    def run(self, moves: int) -> "Soak":
        rng = self._rng
        while self.seen["moves"] < moves:
            self.play(Game(mixed_level(rng), rng.getrandbits(32)), moves - self.seen["moves"])
        return self

    def play(self, game: Game, max_moves: int) -> None:
        try:
            self._play(game, max_moves)
        except Exception as error:
            history = " ".join(f'"{move}"' for move in game.history)
            error.add_note(f"Seed {game.seed}, moves {history}, on this level:\n{format_level(game.level)}")
            raise

    def _play(self, game: Game, max_moves: int) -> None:
        rng, seen = self._rng, self.seen
        seen["games"] += 1
        _hold(game)
        referee = Referee(game) if self._refereed and kernel.supports(game.level) else None
        view = View(game.board)
        resumed = None
        while len(game.history) < max_moves and (move := self._next_move(game)):
            if resumed is None and rng.random() < (_SAVED if game.status == "playing" else 10 * _SAVED):
                resumed = Game.from_json(game.to_json())
            before, start = game.copy(), time.process_time()
            try:
                turn = (referee or game).play(move)
            except IllegalMove:
                seen["refusals"] += 1
                continue
            self.slowest = max(self.slowest, time.process_time() - start)
            _hold(game, turn)
            view.apply(turn.events)
            assert view.shows(game.board), "the events do not end on the engine's board"
            if referee:
                seen.update(acts_of(turn, before, game, referee.kernel))
            if resumed:
                resumed.play(move)
            seen["moves"] += 1
            seen["waves"] += len(turn.waves)
        if resumed:
            assert _whole(resumed) == _whole(game), "a game went on differently after a save"
            seen["resumed games"] += 1
        if rng.random() < _REPLAYED:
            again = parse_replay(Replay.of(game).to_json()).verify()
            assert _whole(again) == _whole(game), "a replay ended differently"
            seen["replays"] += 1

    def _next_move(self, game: Game) -> Move | None:
        if game.status == "playing":
            return random_move(game, self._rng)
        return Move((), "extra") if self._rng.random() < 0.3 else None


def _hold(game: Game, turn: Turn | None = None) -> None:
    for promise in broken_promises(game, turn):
        raise AssertionError(promise)


def _whole(game: Game) -> object:
    return game.to_json(), game.lost_by, game.goals, game.legal_moves()


def never_seen(seen: Counter[str]) -> list[str]:
    wanted = [*_TOTALS, *(f"{subject}: {act}" for subject, acts in ACTS.items() for act in acts)]
    return [name for name in wanted if not seen[name]]


def _batch(seed: int, moves: int) -> tuple[Counter[str], float, float]:
    """What was seen, and the processor time of the slowest move and of them all."""
    faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
    start = time.process_time()
    soak = Soak(seed).run(moves)
    rng = Random(-seed - 1)
    for bot, games in _BOT_GAMES.items():
        soak.seen[f"bot: {bot}"] += sum(check_bots(mixed_level(rng), bot, rng) for _ in range(games))
    faulthandler.cancel_dump_traceback_later()
    return soak.seen, soak.slowest, time.process_time() - start


def _batches(options: argparse.Namespace) -> Iterator[tuple[Counter[str], float, float]]:
    sizes = [min(_MOVES_A_BATCH, left) for left in range(options.moves, 0, -_MOVES_A_BATCH)]
    start = time.monotonic()
    pool = ProcessPoolExecutor(options.jobs)
    try:
        for result in pool.map(_batch, range(options.seed, options.seed + len(sizes)), sizes):
            yield result
            if options.minutes and time.monotonic() - start > 60 * options.minutes:
                return
    finally:
        pool.shutdown(cancel_futures=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1_000_000)
    parser.add_argument("--jobs", type=int, help="how many processes; by default, one for each core")
    parser.add_argument(
        "--seed", type=int, default=0, help=f"of the first {_MOVES_A_BATCH:,} moves; then it counts up"
    )
    parser.add_argument(
        "--minutes", type=float, help="stop after about this long, and report what was played"
    )
    options = parser.parse_args()
    if options.moves < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--moves and --jobs must be at least 1")
    kernel.load()
    total, slowest, seconds = Counter[str](), 0.0, 0.0
    for seen, slow, spent in _batches(options):
        total.update(seen)
        slowest, seconds = max(slowest, slow), seconds + spent
        if sys.stderr.isatty():
            print(f"{total['moves']:,} moves", end="\r", file=sys.stderr)
    print(", ".join(f"{total[name]:,} {name}" for name in _TOTALS))
    for subject, acts in ACTS.items():
        print(f"  {subject:9}", "; ".join(f"{act} {total[f'{subject}: {act}']:,}" for act in acts))
    print("The bots' own moves:", "; ".join(f"{bot} {total[f'bot: {bot}']:,}" for bot in _BOT_GAMES))
    print(f"No disagreement, no broken promise and no hang in {seconds:.0f} s of processor time.")
    print(f"The slowest move took {slowest * 1000:.0f} ms, with any finale and the kernel's copy of it.")
    if missing := never_seen(total):
        sys.exit(f"The run proves nothing about these, which never happened: {', '.join(missing)}.")


if __name__ == "__main__":
    main()
