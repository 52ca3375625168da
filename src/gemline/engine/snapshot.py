"""A game as JSON. It holds the position itself, so it opens without playing a single move again."""

import json
from typing import Literal, NamedTuple, cast, get_args

from gemline.engine.board import Board
from gemline.engine.chance import Chance
from gemline.engine.fields import MOST_BYTES, level_from_fields, level_to_fields, read_script, write_script
from gemline.engine.goals import Collected
from gemline.engine.level import Level
from gemline.engine.moves import Move
from gemline.engine.pieces import CELLS, CODES, COLORS, UNDRAWN_GEMS
from gemline.engine.supply import Supply
from gemline.engine.values import Values

SNAPSHOT_FORMAT = 1
_HUGE = 2**63

Status = Literal["playing", "won", "lost", "over"]


class Snapshot(NamedTuple):
    level: Level
    seed: int
    board: Board
    score: int
    moves_left: int
    status: Status
    history: tuple[Move, ...]
    collected: Collected
    supply: Supply

    def to_json(self) -> str:
        return json.dumps(
            {
                "format": SNAPSHOT_FORMAT,
                "level": level_to_fields(self.level),
                # As text, because many JSON readers round numbers beyond 53 bits.
                "seed": str(self.seed),
                "chance": str(self.supply.chance.state),
                "refill": write_script(self.supply.script),
                "drawn": "".join(COLORS[code - 1] for code in self.supply.drawn),
                "board": str(self.board),
                "score": self.score,
                "moves_left": self.moves_left,
                "status": self.status,
                "collected": list(self.collected),
                "history": [str(move) for move in self.history],
            }
        )

    @classmethod
    def from_json(cls, text: str) -> "Snapshot":
        fields = Values.from_json(text, "The saved game")
        fields.version(SNAPSHOT_FORMAT)
        level = level_from_fields(fields.raw("level"))
        board = Board.parse(fields.text("board", MOST_BYTES))
        snapshot = cls(
            level=level,
            seed=fields.long_number("seed"),
            board=board,
            score=fields.number("score", 0, _HUGE),
            moves_left=fields.number("moves_left", 0, _HUGE),
            status=cast(Status, fields.one_of("status", get_args(Status))),
            history=tuple(map(Move.parse, fields.items("history", str, "a list of moves"))),
            collected=tuple(fields.items("collected", int, "a list of numbers")),
            supply=_read_supply(fields, level),
        )
        if fault := snapshot._fault():
            raise ValueError(f"The saved game is damaged: {fault}.")
        return snapshot

    def _fault(self) -> str:
        board, start = self.board, self.level.board
        if board.grid is not start.grid or board.where(CELLS) != start.where(CELLS):
            return "its board has another shape than its level's"
        if board.where(UNDRAWN_GEMS) or board.matches():
            return "its board is not at rest"
        if len(self.collected) != len(self.level.collect) or min(self.collected, default=0) < 0:
            return "its collected gems do not fit its goals"
        if self.status == "playing" and not (self.moves_left and board.legal_moves()):
            return "it is still on, yet has no move to play"
        return ""


def _read_supply(fields: Values, level: Level) -> Supply:
    drawn = fields.text("drawn", 100)
    if drawn.strip(COLORS):
        raise fields.wrong("drawn", "the letters of colours")
    chance, script = Chance(fields.long_number("chance")), read_script(fields, level.board)
    return Supply(chance, level.colors, script, bytes(CODES[color] for color in drawn))
