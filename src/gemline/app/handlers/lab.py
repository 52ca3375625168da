"""The editor's playtests, tuning and generating: long jobs that the page advances a step at a time."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from gemline.app.context import Context
from gemline.app.profiles import Gone
from gemline.app.protocol.common import NoFields, message_payload
from gemline.app.protocol.lab import (
    BotRequest,
    DetailsPayload,
    FiguresPayload,
    GenerateRequest,
    JobPayload,
    JobResult,
    JobStepReply,
    PlaytestRequest,
    TuneRequest,
    WatchRequest,
)
from gemline.app.requests import handler, values_of
from gemline.app.wordings import worded
from gemline.engine.game import Game
from gemline.engine.level import Level
from gemline.levels.reading import parse_level
from gemline.levels.replays import Replay
from gemline.levels.rewriting import rewritten
from gemline.messages import Message
from gemline.playtest import generating
from gemline.playtest.bots import BOTS
from gemline.playtest.figures import details, figures
from gemline.playtest.findings import Target, misses
from gemline.playtest.jobs import Job
from gemline.playtest.measurements import Measurement, generated, measure, tuned
from gemline.playtest.tally import TrialTally
from gemline.playtest.trials import Trial, play_out, playtest

T = TypeVar("T")

STEP_SECONDS = 0.05
# A closed page never cancels its job, so the one that has waited longest makes room.
MAX_JOBS = 8
_TUNING_GAMES = 300


@dataclass
class _Work(Generic[T]):
    job: Job[T]
    result: Callable[[T], JobResult]
    # Only a playtest has figures worth showing on the way.
    so_far: Callable[[TrialTally], JobResult] | None = None


def start_playtest(request: PlaytestRequest, context: Context) -> JobPayload:
    level = parse_level(request["text"])
    games = request.get("games", 200)
    trial = Trial(level, _bot(request), games, int(request.get("seed", 0)))

    def so_far(tally: TrialTally) -> JobResult:
        return _figures(level, str(trial.bot), tally)

    if not request.get("detailed"):
        return _start(context, _Work(playtest(trial), so_far, so_far))
    return _start(context, _Work(measure([trial]), lambda results: _measured(results[0]), so_far))


def start_tune(request: TuneRequest, context: Context) -> JobPayload:
    text, win_rate = request["text"], request.get("winRate", 0.6)
    trial = Trial(parse_level(text), _bot(request), _TUNING_GAMES)

    def reply(result: Measurement) -> JobResult:
        return _new_level(rewritten(text, result.level), result, win_rate)

    return _start(context, _Work(tuned(trial, Target(win_rate)), reply))


def start_generate(request: GenerateRequest, context: Context) -> JobPayload:
    sides = generating.SIDES
    recipe = generating.Recipe(
        int(request.get("seed", secrets.randbelow(1_000_000))),
        request.get("mechanics", []),
        generating.win_rate_of(request.get("difficulty", "medium")),
        values_of(request).number("width", sides[0], sides[-1], 8),
        values_of(request).number("height", sides[0], sides[-1], 8),
    )

    def reply(made: tuple[Measurement, Game]) -> JobResult:
        measurement, win = made
        result = _new_level(recipe.file_text(measurement.level), measurement, recipe.win_rate)
        return {**result, **_replay(win), "seed": str(recipe.seed)}

    return _start(context, _Work(generated(recipe), reply))


def start_watch(request: WatchRequest, context: Context) -> JobPayload:
    level, bot = parse_level(request["text"]), _bot(request)
    seed = int(request.get("seed", secrets.randbelow(1_000_000) if level.seed is None else level.seed))
    return _start(context, _Work(play_out(level, bot, seed), _replay))


def step(request: JobPayload, context: Context) -> JobStepReply:
    name = request["job"]
    # Taken out, so that a job that fails is gone, and one that goes on is put back as the newest.
    work: _Work[Any] | None = context.jobs.pop(name, None)
    if work is None:
        raise Gone(Message("editor.job_ended"))
    deadline = time.perf_counter() + STEP_SECONDS
    try:
        progress = next(work.job)
        while time.perf_counter() < deadline:
            progress = next(work.job)
    except StopIteration as end:
        return {"done": True, "progress": 1, **work.result(end.value)}
    context.jobs[name] = work
    so_far: JobResult = work.so_far(progress.tally) if work.so_far else {}
    return {"done": False, "progress": round(progress.share, 4), **so_far}


def cancel(request: JobPayload, context: Context) -> NoFields:
    context.jobs.pop(request["job"], None)
    return {}


def _start(context: Context, work: _Work[T]) -> JobPayload:
    while len(context.jobs) >= MAX_JOBS:
        del context.jobs[next(iter(context.jobs))]
    name = secrets.token_hex(8)
    context.jobs[name] = work
    return {"job": name}


def _bot(request: BotRequest) -> str:
    return values_of(request).one_of("bot", BOTS, "casual")


def _new_level(text: str, result: Measurement, win_rate: float) -> JobResult:
    level = result.level
    missed = Message("editor.missed_target", target=win_rate) if misses(result.tally, win_rate) else None
    return {
        **_measured(result),
        "text": text,
        "name": level.name,
        "stars": list(level.stars),
        "missed": worded(missed),
    }


def _measured(result: Measurement) -> JobResult:
    trial, tally, findings = result
    # The panel says this one beside the win rate, as `missed`.
    findings = [finding for finding in findings if finding.code != "finding.missed_target"]
    return {
        **_figures(trial.level, str(trial.bot), tally),
        "details": cast(DetailsPayload, _camel_case(details(trial.level, tally))),
        "findings": [{**message_payload(finding), "text": worded(finding)} for finding in findings],
    }


def _replay(game: Game) -> JobResult:
    # `Replay.of` would play the whole game again for its checksums, and a long game would outlast a step.
    return {"replay": Replay(game.level, game.seed, game.history, game.status, game.score).to_json()}


def _figures(level: Level, bot: str, tally: TrialTally) -> JobResult:
    reply = _camel_case(figures(level, tally))
    unmet = [_camel_case(goal) for goal in reply["unmet"]]
    return {"figures": cast(FiguresPayload, {**reply, "bot": bot, "unmet": unmet})}


def _camel_case(table: dict[str, Any]) -> dict[str, Any]:
    return {key[0] + key.title().replace("_", "")[1:]: value for key, value in table.items()}


REQUESTS = {
    "playtest": handler(start_playtest),
    "tune": handler(start_tune),
    "generate": handler(start_generate),
    "watch": handler(start_watch),
    "step": handler(step),
    "cancel": handler(cancel),
}
