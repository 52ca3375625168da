"""What an element can say about itself. Each element overrides the few traits and hooks that it needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from gemline.engine.areas import Area
from gemline.engine.colors import COLOR_WORDS
from gemline.messages import Message
from gemline.messages.catalogue import define

if TYPE_CHECKING:
    from gemline.engine.board import Board
    from gemline.engine.drawing import Drawing
    from gemline.engine.elements.canvas import Canvas
    from gemline.engine.errors import LevelError, LevelWarning
    from gemline.engine.level import Level
    from gemline.engine.rng import Rng
    from gemline.engine.situation import Situation
    from gemline.engine.turns import TurnSoFar
    from gemline.engine.waves import Wave

# What a wave is worth to a bot. Worths are whole numbers, so that a bot chooses alike on every platform.
Scorer = Callable[["Wave"], int]

# English templates by name, as in the files of gemline/messages/en.
Words = dict[str, str]

OBSTACLE_WORTH = 12
GOAL_WORTH = 20
_FINISH_WORTH = 120
# A hit beside something brings new gems to it, which is worth this fraction of a hit on it.
_STIR_SHARE = 12


def goal_worth(left: int) -> int:
    """The worth of one of the things that a goal still needs. The last few outweigh everything else."""
    return GOAL_WORTH + _FINISH_WORTH // left


def worth_of_hits(wave: Wave, area: Area, worth: int) -> int:
    """So much for each hit in an area, and a little for each beside it."""
    hit = wave.hit_area
    stirred = hit & wave.before.grid.beside(area) & ~area
    return worth * (hit & area).bit_count() + worth * stirred.bit_count() // _STIR_SHARE


class Damage(Enum):
    """What a hit does to a piece that has no cover."""

    # It goes, scores, is collected as its colour, and takes a layer with it.
    CLEARED = auto()
    # It loses one of its count, and goes when none is left. The layers stay.
    WORN = auto()
    # It stays, and the hit takes a layer.
    UNHARMED = auto()
    # No blast or power-up reaches its cell.
    IMMUNE = auto()


class Placement(NamedTuple):
    """How the level generator uses an element or a device."""

    # Its name in `--mechanics`.
    mechanic: str
    # Round the edge, at the top of deep columns, as a wall, as a wall over gems, as a part of a wall that
    # leaves room for others, or as a floor pattern. With None, `furnish` does all the work.
    style: Literal["outline", "top", "barrier", "cover", "patch", "floor"] | None = None
    # For each of four grades of effort, the count in a pattern's outer cells and in its inner ones.
    grades: tuple[tuple[int, int], ...] = ((0, 0),) * 4
    # First words for the names of levels that have it.
    epithets: tuple[str, ...] = ()
    # Whether the level gets a goal to clear all of it.
    to_clear: bool = False
    # The goal that suits it, for a level that was given none.
    partner: str = ""


class SpawnPlan(NamedTuple):
    """The `every`, `most` and `total` of a piece's spawn in a generated level."""

    every: int
    most: int = 0
    total: int = 0


class Action(NamedTuple):
    """What an element or a device does in the board's turn. Cells are given by index."""

    after: Board
    # The sentence that a screen reader says of it.
    summary: Message
    # Pieces that travel, all at once: from where to where.
    moved: Mapping[int, int] = {}
    # For a cell that changes because of another, that other cell.
    sources: Mapping[int, int] = {}


class Element:
    """Anything in a cell: its piece, the cover over the piece, or the floor under it."""

    name: str
    # What players call it, if not by its name.
    nickname = ""
    plane: Literal["piece", "cover", "floor"]
    # Its mark in board text.
    symbol: str
    # The colours and the counts that it comes in. No colour is "", and no count is 0.
    colors: Sequence[str] = ("",)
    counts: Sequence[int] = (0,)
    # The counts that only play can give it.
    later_counts: Sequence[int] = ()
    # If set, a level that has it is won only when none is left, and this is the goal's name.
    goal = ""
    # If set, a level's `goals.clear` can ask for it by this name.
    clear_name = ""
    # Whether play can make more of it than a level supplies.
    spreads = False
    # The templates of its messages, whose codes are "NAME.key". `label`, `one`, `several` and `counted` have
    # defaults.
    words: Mapping[str, str] = {}
    # What its codes begin with, if its name is taken by a file of templates.
    words_name = ""
    # Whether a turn's spoken summary counts the hits on it.
    hits_spoken = False
    # What a hit on it is worth to a bot, apart from any goal. What a swap can move needs a `scorer` instead.
    hit_worth = 0
    # The plane of an RL observation that holds its count, or 1 if it has none. Planes 0 to 5 are the colours.
    rl_plane: int | None = None
    placement: Placement | None = None
    # Whether the fuzzers put it on their starting boards.
    fuzzed = True

    def __init__(self) -> None:
        name = self.name
        defaults = Words(
            label=f"{{color}} {name}" if any(self.colors) else name,
            one=f"a {name}",
            several=f"{{count:# {name}|# {name}s}}",
        )
        self.words_name = self.words_name or name
        if plural := self.goal or self.clear_name:
            defaults["counted"] = f"{{count:{name}|{plural}}}"
        define(self.words_name, {**defaults, **self.words})

    def token(self, color: str, count: int) -> str:
        """Its board text, in upper case."""
        return color + self.symbol * max(count, 1)

    def label(self, color: str, count: int) -> Message:
        """What a screen reader calls it in a cell, such as "red bomb"."""
        return Message(f"{self.words_name}.label", color=COLOR_WORDS.get(color, ""), count=count)

    def one(self) -> Message:
        """What a sentence calls one of it, such as "a bomb"."""
        return Message(f"{self.words_name}.one")

    def several(self, count: int) -> Message:
        """What a sentence calls a number of it, such as "2 bombs"."""
        return Message(f"{self.words_name}.several", count=count)

    def counted(self, count: int) -> Message:
        """What stands beside the number of a goal to clear it."""
        return Message(f"{self.words_name}.counted", count=count)

    @property
    def plural(self) -> str:
        """Its name in the plural, as `--json` spells it."""
        return str(self.several(2)).removeprefix("2 ")

    def emblem(self) -> str:
        """The token that pictures a goal about it."""
        holder = {"piece": "", "cover": "?", "floor": "."}[self.plane]
        return holder + self.token(self.colors[-1], self.counts[0])

    def area(self, board: Board) -> Area:
        """The cells that hold it."""
        raise NotImplementedError

    def amount(self, board: Board) -> int:
        """How much of it a goal counts."""
        return self.area(board).bit_count()

    def is_in(self, level: Level) -> bool:
        """Whether a game of the level can ever hold it. If not, none of its hooks is called."""
        return bool(self.area(level.board) or level.incoming(self))

    def errors(self, level: Level) -> Iterable[LevelError]:
        """Its reasons to refuse a level."""
        return ()

    def warnings(self, level: Level) -> Iterable[LevelWarning]:
        return ()

    def goal_cells(self, level: Level, board: Board) -> Area:
        """The cells where a hit serves a goal about it."""
        return self.area(board)

    def urgent_cells(self, board: Board) -> Iterable[Area]:
        """The cells that a firefly takes before any goal's, the most urgent first."""
        return ()

    def hit_by_lines(self, board: Board, lines: Area) -> Area:
        """The cells of this element that a wave's lines hit from outside. They must hold no gem."""
        return 0

    def after_hits(self, board: Board, wave: Wave) -> Board:
        """Change the board that a wave's hits have left. Of the wave, read only `before` and the areas."""
        return board

    def sources(self, wave: Wave) -> Mapping[int, int]:
        """For each cell that `after_hits` changes because of another, that other cell."""
        return {}

    def act(self, board: Board, turn: TurnSoFar, level: Level, rng: Rng) -> Action | None:
        """Its part in the board's turn."""
        return None

    def on_extra(self, board: Board, moves: int) -> Action | None:
        """What it does when the player takes so many extra moves."""
        return None

    def loss(self, board: Board) -> Message | None:
        """Why it loses the level on this board, if it does."""
        return None

    def report(self, waves: Sequence[Wave]) -> Message | None:
        """A sentence of its own for a turn's spoken summary."""
        return None

    def goal_scorer(self, level: Level, board: Board, left: int) -> Scorer:
        """How a bot rates waves from this position, while the element's goal has so much left."""
        return self.hit_scorer(goal_worth(left))

    def scorer(self, situation: Situation) -> Scorer | None:
        """How a bot rates waves from this position for the element's sake, apart from any goal."""
        return None

    def hit_scorer(self, worth: int) -> Scorer:
        """A scorer of the hits on it, wherever the swap leaves it."""
        return lambda wave: worth_of_hits(wave, self.area(wave.before), worth)

    def entry_worth(self, piece: PieceElement, situation: Situation) -> int:
        """What it is worth to a bot, for this element's sake, that a spawn brings in a piece."""
        goals = situation.goals if piece is self else ()
        return sum(goal_worth(goal.left) for goal in goals if goal.left and goal.element is self)

    def is_pressing(self, board: Board) -> bool:
        """Whether its `loss` is only a few moves away."""
        return False

    def furnish(self, level: Level, drawing: Drawing) -> Level | None:
        """A generated level with what its `placement` cannot say, or None if it does not fit this one."""
        return level

    def draw(self, canvas: Canvas, color: str, count: int) -> None:
        """Paint it into a cell of an RL frame."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<Element {self.name}>"

    def __reduce__(self) -> str:
        # Pickles and deep copies refer to the module's one instance.
        return "ELEMENT"


class PieceElement(Element):
    """An element of the piece plane. A cell has exactly one."""

    plane = "piece"
    damage: Damage
    # It swaps and falls. If it also `slides`, it goes diagonally into a gap.
    movable = False
    slides = False
    # Falling pieces land on it. What is neither movable nor fixed lets them through.
    fixed = False
    # A plain gem is shuffled, recoloured, and turned into a special.
    plain = False
    # Whether it can have a cover, and whether a level's `refill` can name it.
    coverable = False
    refillable = False
    # It leaves the board when it reaches an exit.
    exits = False
    # If set, the generator may give it a spawn.
    spawn_plan: SpawnPlan | None = None
    # The colour of its block in an RL frame, and its style in a terminal, for a piece with no colour.
    tint = (128, 136, 160)
    terminal_style = "bold"

    @property
    def is_gem(self) -> bool:
        """A gem with a colour takes part in lines."""
        return self.damage is Damage.CLEARED

    def area(self, board: Board) -> Area:
        return board.area_of(self)

    def draw(self, canvas: Canvas, color: str, count: int) -> None:
        if color:
            canvas.gem(color)
        else:
            canvas.cut(canvas.square / 0.84, self.tint)
        canvas.pips(count)
