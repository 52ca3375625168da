"""One game in the kernel, a move at a time, with its boards as tokens and its cells by name."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gemline import Level, Move
from gemline.engine.cells import Cell
from gemline.kernel.calling import LOSSES, STATUSES, call, word_of
from gemline.kernel.levels import cell_number, tokens_of, translated
from gemline.kernel.records import records
from gemline.kernel.rules import scratch
from gemline.kernel.rules.cells import NOWHERE, SIDE
from gemline.kernel.rules.swaps import first_of, second_of
from gemline.kernel.tasks.desk import Desk
from gemline.kernel.tasks.entry import LOOK, MOVE, START

NAMES = {cell_number(cell): str(cell) for cell in (Cell(*divmod(n, SIDE)) for n in range(SIDE * SIDE))}
# In the order of the kernel's `rules/moves.py`.
_MOVES = ("", "hammer", "wand", "breaker", "swap", "shuffle", "extra")
_STEPS = {
    scratch.BELTS: "belt",
    scratch.SPREAD: "slime",
    scratch.FUSES: "fuse",
    scratch.REPAIR: "repair",
    scratch.ARMING: "arming",
}


class Step(NamedTuple):
    # "hits", "fall", "belt", "slime", "fuse", "repair" or "arming".
    kind: str
    # The board afterwards, in reading order.
    tokens: list[str]
    hit: set[str] | None = None
    removed: set[str] | None = None
    targets: list[str] | None = None
    score: int = 0
    rescued: list[str] | None = None


class Standing(NamedTuple):
    status: str
    lost_by: str | None
    score: int
    moves_left: int
    goals_left: list[int]
    # In the order in which a bot is offered them.
    swaps: list[str]
    chance: int


class KernelGame:
    """With `dealt=False` it starts on the level's board just as that is written."""

    def __init__(self, level: Level, seed: int = 0, dealt: bool = True) -> None:
        self._levels, self._desks = translated([level]), records(Desk, 1)
        self._level, self._desk = self._levels[0], self._desks[0]
        self._game, self._scratch = self._desk["game"], self._desk["scratch"]
        self._cells = [cell_number(cell) for cell in sorted(level.board.grid.index)]
        self._desk["seed"], self._scratch["logging"] = word_of(seed), True
        call(START if dealt else LOOK, self._desks, self._levels)

    def play(self, move: Move) -> bool:
        """False if the move is refused."""
        desk, cells = self._desk, [*map(cell_number, move.cells), NOWHERE, NOWHERE]
        desk["move"], desk["first"], desk["second"] = _MOVES.index(move.power_up), cells[0], cells[1]
        call(MOVE, self._desks, self._levels)
        return bool(desk["allowed"])

    @property
    def log(self) -> Any:
        """The last turn's steps, as the kernel's records."""
        return self._scratch["steps"][: self._scratch["step_count"]]

    def steps(self) -> Iterator[Step]:
        for step in self.log:
            kind, wave = step["kind"], step["wave"]
            if kind == scratch.AIM:
                continue
            tokens = self._tokens(step["board"])
            if kind == scratch.DAMAGE:
                hit, removed, targets = (_names(wave[each]) for each in ("hits", "removed", "targets"))
                yield Step("hits", tokens, set(hit), set(removed), sorted(targets), int(wave["score"]))
            elif kind == scratch.FALL:
                yield Step("fall", tokens, rescued=sorted(_names(wave["rescued"])))
            else:
                yield Step(_STEPS[kind], tokens)

    def standing(self) -> Standing:
        game = self._game
        return Standing(
            STATUSES[game["status"]],
            LOSSES[self._desk["lost_by"]],
            int(game["score"]),
            int(game["moves_left"]),
            game["goals_left"][: self._level["goal_count"]].tolist(),
            self.swaps(),
            int(game["rng"]["state"]),
        )

    def tokens(self) -> list[str]:
        return self._tokens(self._game["board"])

    def swaps(self) -> list[str]:
        return [f"{NAMES[first_of(each)]}-{NAMES[second_of(each)]}" for each in items(self._game["swaps"])]

    def lines(self) -> set[str]:
        """The cells that stand in lines, in a game that was not dealt."""
        return set(_names(self._scratch["wave"]["lines"]))

    def _tokens(self, board: Any) -> list[str]:
        return tokens_of(board, self._level, self._cells)


def looked_at(board: Any, squares: bool) -> KernelGame:
    """The kernel's view of any position."""
    return KernelGame(Level(board, specials=("firefly",) if squares else ()), dealt=False)


def items(record: Any) -> list[int]:
    numbers: list[int] = record["items"][: record["size"]].tolist()
    return numbers


def _names(record: Any) -> list[str]:
    return [NAMES[cell] for cell in items(record) if cell != NOWHERE]
