"""Plays a game on the engine and in the kernel at once, and raises AssertionError where they differ."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from gemline import Board, Game, IllegalMove, Move, Turn, Wave
from gemline.engine.cells import Cell
from gemline.engine.events import Fired, Hit, Rescued
from gemline.engine.turns import Arming, BoardStep, Shuffle
from tests.engine.kernel_game import KernelGame, Standing, Step
from tests.engine.repair_checks import check_given_up, check_repair

_NAMES = {Cell(row, column): str(Cell(row, column)) for row in range(12) for column in range(12)}


class Referee:
    """For a game in which no move has been played. `dealt=False` is for one that starts on the written board.

    The kernel is told only the level, the seed and the moves.
    """

    def __init__(self, game: Game, dealt: bool = True) -> None:
        self.game = game
        self.kernel = KernelGame(game.level, game.seed, dealt)
        self._compare_standing()

    def play(self, move: Move | str) -> Turn:
        """As `Game.play`."""
        move = Move.parse(move) if isinstance(move, str) else move
        allowed = self.kernel.play(move)
        try:
            turn = self.game.play(move)
        except IllegalMove as refusal:
            assert not allowed, f"{move} was refused: {refusal}"
            raise
        assert allowed, f"{move} should be refused"
        for number, (one, other) in enumerate(zip_longest(self._steps(turn), self.kernel.steps()), 1):
            assert one == other, f"step {number} differs\n{self._told(one)}\nkernel: {self._told(other)}"
        self._compare_standing()
        return turn

    def _compare_standing(self) -> None:
        game, kernel = self.game, self.kernel
        assert _tokens(game.board) == kernel.tokens(), f"the board differs from {kernel.tokens()}"
        swaps = [f"{_NAMES[move.cells[0]]}-{_NAMES[move.cells[1]]}" for move in game.legal_moves()]
        goals, chance = [goal.left for goal in game.goals], game.supply.rng.state
        one = Standing(game.status, game.lost_by, game.score, game.moves_left, goals, swaps, chance)
        other = kernel.standing()
        assert one == other, f"the game's standing differs\n{one}\nkernel: {other}"
        if game.lost_by == "stuck":
            check_given_up(game.board, game.level)

    def _steps(self, turn: Turn) -> Iterator[Step]:
        for part in (turn, *turn.finale):
            for step in part.steps:
                match step:
                    case Wave():
                        yield from _wave_steps(step)
                    case BoardStep():
                        yield Step(step.element.name, _tokens(step.after))
                    case Shuffle():
                        check_repair(step, self.game.level)
                        yield Step("repair", _tokens(step.after))
                    case Arming():
                        yield Step("arming", _tokens(step.after))

    def _told(self, step: Step | None) -> str:
        if step is None:
            return "no further step"
        width = self.game.board.width
        rows = (step.tokens[start : start + width] for start in range(0, len(step.tokens), width))
        facts = {key: sorted(fact) if isinstance(fact, set) else fact for key, fact in step._asdict().items()}
        del facts["tokens"]
        return "\n".join([str(facts), *(" ".join(token.ljust(7) for token in row) for row in rows)])


def _tokens(board: Board) -> list[str]:
    return list(chain.from_iterable(board.rows()))


def _wave_steps(wave: Wave) -> Iterator[Step]:
    hit, removed, targets, rescued = set(), set(), [], []
    for event in wave.events:
        if type(event) is Hit:
            hit.add(_NAMES[event.cell])
            if event.cleared:
                removed.add(_NAMES[event.cell])
        elif type(event) is Fired and event.target:
            targets.append(_NAMES[event.target])
        elif type(event) is Rescued:
            rescued.append(_NAMES[event.cell])
    if hit:
        yield Step("hits", _tokens(wave.struck), hit, removed, sorted(targets), wave.score)
    if wave.after != wave.struck or rescued:
        yield Step("fall", _tokens(wave.after), rescued=sorted(rescued))
