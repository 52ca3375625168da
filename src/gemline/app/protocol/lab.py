"""The editor's long jobs: playtesting, tuning, generating and watching a bot."""

from typing import Annotated, NotRequired, TypedDict

from gemline.app.protocol.common import Between, MaxLength, MessagePayload, Name, Seed
from gemline.engine.fields import MAX_BYTES

MAX_GAMES = 100_000

Side = Annotated[int, Between(0, 1000)]


class BotRequest(TypedDict):
    text: Annotated[str, MaxLength(MAX_BYTES)]
    bot: NotRequired[Name]


class WatchRequest(BotRequest):
    seed: NotRequired[Seed]


class PlaytestRequest(WatchRequest):
    """`detailed` asks for details and findings, which take overtime and some random games."""

    games: NotRequired[Annotated[int, Between(1, MAX_GAMES)]]
    detailed: NotRequired[bool]


class TuneRequest(BotRequest):
    winRate: NotRequired[float]


class GenerateRequest(TypedDict):
    seed: NotRequired[Seed]
    mechanics: NotRequired[list[str]]
    difficulty: NotRequired[Name]
    width: NotRequired[Side]
    height: NotRequired[Side]


class JobPayload(TypedDict):
    job: Name


class UnmetPayload(TypedDict):
    goal: str
    target: int
    rate: float
    meanLeft: float


class FiguresPayload(TypedDict):
    """Those of `gemline playtest --json`."""

    bot: str
    games: int
    moves: int
    hasGoals: bool
    winRate: float
    interval: list[float]
    meanScore: float
    scoreMargin: float
    scorePercentiles: dict[str, int]
    starRates: list[float]
    spareMoves: float
    huntingMoves: float
    shuffles: float
    unmet: list[UnmetPayload]
    lostBy: NotRequired[dict[str, float]]
    heat: dict[str, float]


class DetailsPayload(TypedDict):
    """How the games were won and lost, as in `gemline playtest --json`."""

    winRateByBudget: dict[str, float]
    movesLeft: dict[str, float]
    movesLeftPercentiles: dict[str, int]
    nearMissRate: float
    losses: dict[str, float]
    specialsMade: dict[str, float]


class FindingPayload(MessagePayload):
    text: str


class JobResult(TypedDict, total=False):
    """Tuning and generating give a level's `text`. `missed` says that a target was not met, if so."""

    figures: FiguresPayload
    details: DetailsPayload
    findings: list[FindingPayload]
    missed: str
    text: str
    name: str
    stars: list[int]
    seed: str
    replay: str


class JobStepReply(JobResult):
    done: bool
    progress: float
