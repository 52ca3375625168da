"""Games and turns. Cells go by their names, such as "c3"."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from gemline.app.modes import MODES
from gemline.app.protocol.common import (
    Between,
    MaxLength,
    MessagePayload,
    Name,
    OneOf,
    ProfileRequest,
    Rows,
    Seed,
    WordingPayload,
)
from gemline.app.protocol.modes import BestsPayload, DailyGamePayload
from gemline.app.protocol.profile import PlayerPayload, ProspectsPayload

GameId = Annotated[str, MaxLength(400)]
Count = Annotated[int, Between(0, 10**9)]


class OpenGameRequest(ProfileRequest):
    """`fresh` or `seed` replaces the game that `id` and `turn` name. A link's level comes as `text`.
    The daily needs its `day`, and the date of `today` on the page's clock."""

    mode: Annotated[str, OneOf(MODES)]
    pack: NotRequired[Name]
    level: NotRequired[Annotated[int, Between(-(10**9), 10**9)]]
    text: NotRequired[str]
    day: NotRequired[Name]
    today: NotRequired[Name]
    fresh: NotRequired[bool]
    seed: NotRequired[Seed]
    id: NotRequired[GameId]
    turn: NotRequired[Count]


class GameRequest(TypedDict):
    """Without a `turn`, it is about the present one."""

    id: GameId
    turn: NotRequired[Count]


class PreviewRequest(GameRequest):
    move: Name


class ClockRequest(GameRequest):
    """The milliseconds that a game of Rush has left."""

    timeLeft: Count


class PlayRequest(TypedDict):
    id: GameId
    turn: Count
    move: Name
    timeLeft: NotRequired[Count]


class PositionRequest(GameRequest):
    """The game now, or at a `frame` of its last turn. Given the level's `text`, the comments are kept."""

    frame: NotRequired[Count]
    text: NotRequired[str]


class GoalPayload(TypedDict):
    """`element` is the name of what it is about, and `token` pictures it. A score goal has neither."""

    kind: str
    name: str
    # In place of the name, when one is left.
    singular: str
    wording: WordingPayload | None
    color: str
    element: str
    token: str
    target: int
    left: int


class TutorialPayload(TypedDict):
    title: str
    text: str
    move: str
    pieces: list[str]


class SpawnPayload(TypedDict):
    """Its pieces come in at the `cells`, which head its `columns`. For `most` and `total`, 0 is no limit."""

    piece: str
    columns: str
    cells: list[str]
    every: int
    most: int
    total: int


class LayoutPayload(TypedDict):
    """A level's devices. A portal is two cells, from and to. There are `exits` only if there are dwarfs."""

    exits: list[str]
    portals: list[list[str]]
    belts: list[list[str]]
    spawns: list[SpawnPayload]


class PositionPayload(LayoutPayload):
    """The pieces in the `immovable` cells cannot be picked up. `features` names the level's elements and
    devices."""

    turn: int
    name: str
    author: str
    theme: str
    rules: str
    seed: str
    board: Rows
    immovable: list[str]
    score: int
    moves: int
    status: str
    features: list[str]
    lostBy: str | None
    goals: list[GoalPayload]
    stars: int
    starScores: Sequence[int]
    starScoresReached: int


class HintsLeftPayload(TypedDict):
    """Left out where hints have no limit."""

    hintsLeft: NotRequired[int]


class GamePayload(PositionPayload, HintsLeftPayload):
    """Any level may have a `tutorial`, and a lost game says whether a new try gets `anotherDeal`. `unmet`
    names the elements and devices that the player needs a card for. Zen and Rush have `bests`, Rush has
    `timeLeft` in milliseconds, and the fields from `pack` on are those of a pack's level."""

    id: str
    anotherDeal: NotRequired[bool]
    unmet: NotRequired[list[str]]
    daily: NotRequired[DailyGamePayload]
    bests: NotRequired[BestsPayload]
    timeLeft: NotRequired[int]
    pack: NotRequired[str]
    level: NotRequired[int]
    chapter: NotRequired[int]
    best: NotRequired[int]
    powerUps: NotRequired[bool]
    revivable: NotRequired[bool]
    tutorial: NotRequired[TutorialPayload | None]


class BlastPayload(TypedDict):
    """A firefly flies from `cell` to `target`, which is among the `cells`."""

    kind: str
    cell: str
    color: str
    cause: int | None
    target: str | None
    cells: list[str]


class BirthPayload(TypedDict):
    cell: str
    piece: str
    group: list[str]


class ChangePayload(TypedDict):
    cell: str
    before: str
    after: str
    source: str | None


class FallPayload(TypedDict):
    """`jumps` has the places in `path` from which the next step goes through a portal."""

    piece: str
    path: list[str]
    beats: Sequence[int]
    jumps: list[int]
    new: bool
    rescued: bool


class StepEnd(TypedDict):
    """`board` is the one that the step leaves."""

    board: Rows
    finale: bool


class WavePayload(StepEnd):
    """`hit` has each cell that was hit, and the token that it was left with."""

    kind: Literal["wave"]
    multiplier: int
    score: int
    total: int
    starScoresReached: int
    goalsLeft: list[int]
    before: Rows
    lines: list[str]
    blasts: list[BlastPayload]
    hit: dict[str, str]
    cleared: list[str]
    births: list[BirthPayload]
    changed: list[ChangePayload]
    falls: list[FallPayload]


class Spoken(TypedDict):
    """`summary` is `messages` in words."""

    summary: str
    messages: list[MessagePayload]


class BoardStepPayload(StepEnd, Spoken):
    """What one element or device does in the board's turn, or an element when extra moves are taken."""

    kind: Literal["board"]
    element: str
    moved: dict[str, str]
    changed: list[ChangePayload]
    goalsLeft: list[int]


class ShufflePayload(StepEnd):
    kind: Literal["shuffle"]
    moved: dict[str, str]


class ArmingPayload(StepEnd):
    kind: Literal["arm"]
    armed: dict[str, str]
    moves: int


StepPayload = WavePayload | BoardStepPayload | ShufflePayload | ArmingPayload


class TurnPayload(Spoken):
    move: str
    powerUp: str
    cells: list[str]
    steps: list[StepPayload]


class ChestPayload(TypedDict):
    tier: str
    items: dict[str, int]


class RewardPayload(ProspectsPayload):
    stars: int
    newStars: int
    best: int
    newBest: bool
    chests: list[ChestPayload]
    next: int | None


class SessionPayload(TypedDict):
    game: GamePayload
    player: NotRequired[PlayerPayload]
    reward: NotRequired[RewardPayload]


class StalePayload(SessionPayload):
    """The request was made for an earlier position and was not carried out. This is the present one."""

    outcome: Literal["stale"]


class OutcomePayload(SessionPayload):
    """A played move has its `turn`. A refused one has a `refusal`, and its `reason` in English."""

    outcome: NotRequired[Literal["played", "refused"]]
    turn: NotRequired[TurnPayload]
    reason: NotRequired[str]
    refusal: NotRequired[MessagePayload]


class PreviewReply(TypedDict):
    cells: list[str]
    reason: NotRequired[str]
    refusal: NotRequired[MessagePayload]


class HintReply(HintsLeftPayload):
    """The `best` swap, or else the free hint."""

    move: str
    cells: list[str]
    best: bool
