"""Making a level: draw a candidate, let the casual bot try it, and go on until one plays well."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from gemline.engine.game import Game
from gemline.engine.level import Level
from gemline.engine.rng import Rng
from gemline.levels.writing import format_level
from gemline.messages import Message, UserError, quoted
from gemline.playtest.candidates import MAX_EFFORT, MIN_EFFORT, candidate
from gemline.playtest.findings import BUDGETS as BUDGETS
from gemline.playtest.findings import MAX_HUNTING_MOVES, MAX_SHUFFLES
from gemline.playtest.jobs import Job, JobProgress, as_part
from gemline.playtest.mechanics import ANY, CHOICES, mix
from gemline.playtest.tally import TrialTally
from gemline.playtest.trials import Runner, Trial, play_out, playtest
from gemline.playtest.tuning import budget_for, open_ended, tune

# The casual bot's win rate at each difficulty.
DIFFICULTIES = {"easy": 0.85, "medium": 0.6, "hard": 0.4}
SIDES = range(6, 13)

_MAX_CANDIDATES = 3000
_SCREENINGS = 60
# With `any`, a mix that has given no level after this many candidates or screenings makes way for another.
_CANDIDATES_A_MIX, _SCREENINGS_A_MIX = 500, 12
_SCREENING_GAMES = 16
_TUNING_GAMES = 200
# A screening is a rough guess, so it has to land well inside the allowed budgets.
_PROMISING = range(15, 34)
_TOLERANCE = 0.08


@dataclass(frozen=True)
class Recipe:
    """One recipe gives one level, everywhere. With no mechanics, the seed chooses some."""

    seed: int
    mechanics: Collection[str] = ()
    win_rate: float = DIFFICULTIES["medium"]
    width: int = 8
    height: int = 8

    def __post_init__(self) -> None:
        for name in self.mechanics:
            if name not in CHOICES:
                raise UserError(
                    Message("generate.unknown_mechanic", name=quoted(name), mechanics=list(CHOICES))
                )
        if not 0.1 <= self.win_rate <= 0.95:
            raise UserError(Message("generate.win_rate"))
        if self.width not in SIDES or self.height not in SIDES:
            raise UserError(Message("generate.size", low=SIDES[0], high=SIDES[-1]))

    def command(self) -> str:
        """The command that makes this level again."""
        mechanics = ",".join(name for name in CHOICES if name in self.mechanics)
        difficulty = next(
            (name for name, rate in DIFFICULTIES.items() if rate == self.win_rate), self.win_rate
        )
        words = [f"gemline generate --seed {self.seed}", mechanics and f"--mechanics {mechanics}"]
        words.append(f"--difficulty {difficulty}")
        if (self.width, self.height) != (8, 8):
            words.append(f"--width {self.width} --height {self.height}")
        return " ".join(filter(None, words))

    def file_text(self, level: Level) -> str:
        return f"# {self.command()}\n{format_level(level)}"

    def first_mix(self) -> list[str]:
        """The mechanics that `generate` begins with."""
        return mix(self.mechanics, _rng_of(self))


class Generated(NamedTuple):
    level: Level
    confirmed: TrialTally
    # A game of the level that the casual bot won.
    win: Game


def win_rate_of(difficulty: str) -> float:
    """The win rate that a difficulty's name, or a number, stands for."""
    if difficulty.lower() in DIFFICULTIES:
        return DIFFICULTIES[difficulty.lower()]
    try:
        return float(difficulty)
    except ValueError:
        raise UserError(
            Message("generate.unknown_difficulty", name=quoted(difficulty), difficulties=list(DIFFICULTIES))
        ) from None


def generate(recipe: Recipe, run: Runner = playtest, screen: Runner = playtest) -> Job[Generated]:
    """`screen` plays the first few games of each candidate, and `run` tunes those that promise well."""
    rng = _rng_of(recipe)
    mechanics = mix(recipe.mechanics, rng)
    effort = first_effort = 3 + int((1 - recipe.win_rate) * 5)
    share, screenings, mixes = 0.0, 0, 1
    for drawn in range(_MAX_CANDIDATES):
        yield JobProgress(share, TrialTally())
        if ANY in recipe.mechanics and mixes <= drawn // _CANDIDATES_A_MIX + screenings // _SCREENINGS_A_MIX:
            mechanics, effort, mixes = mix(recipe.mechanics, rng), first_effort, mixes + 1
        level = candidate(mechanics, recipe.width, recipe.height, effort, rng)
        if level is None:
            continue
        if (screenings := screenings + 1) > _SCREENINGS:
            break
        # How many candidates it will take is unknown, so each try takes some of the share that is left.
        trial = Trial(level, games=_SCREENING_GAMES, seed=rng.word())
        start, share = share, share + (1 - share) * 0.04
        budget = yield from as_part(_screen(trial, recipe.win_rate, screen), start, share)
        if budget is None:
            continue
        if budget not in _PROMISING:
            effort = min(max(effort + (1 if budget < _PROMISING[0] else -1), MIN_EFFORT), MAX_EFFORT)
            continue
        start, share = share, share + (1 - share) * 0.85
        tuning = tune(replace(trial, games=_TUNING_GAMES), recipe.win_rate, run)
        level, confirmed = yield from as_part(tuning, start, share)
        if confirmed.best_game and _plays_well(level, confirmed, recipe.win_rate):
            win = yield from as_part(play_out(level, trial.bot, confirmed.best_game[1]), share, 1)
            return Generated(level, confirmed, win)
    raise UserError(
        Message("generate.no_level", width=recipe.width, height=recipe.height, mechanics=mechanics)
    )


def _rng_of(recipe: Recipe) -> Rng:
    return Rng(Rng(recipe.seed).word())


def _screen(trial: Trial, win_rate: float, run: Runner) -> Job[int | None]:
    """A guess at the budget from a few games; None if the length is right but the games drag."""
    too_long = BUDGETS[-1] + 10
    lengths = yield from as_part(run(open_ended(trial, too_long)), 0, 0.5)
    if lengths.needed.total() < lengths.games * max(win_rate, 0.75):
        return too_long
    budget = budget_for(lengths, win_rate)
    if budget not in _PROMISING:
        return budget
    tally = yield from as_part(run(replace(trial, level=replace(trial.level, moves=budget))), 0.5, 1)
    return budget if _flows(tally) else None


def _flows(tally: TrialTally) -> bool:
    hunting, shuffles = tally.per_win(tally.hunting_moves), tally.per_game(tally.shuffles)
    return hunting <= MAX_HUNTING_MOVES and shuffles <= MAX_SHUFFLES


def _plays_well(level: Level, confirmed: TrialTally, win_rate: float) -> bool:
    return level.moves in BUDGETS and abs(confirmed.win_rate - win_rate) <= _TOLERANCE and _flows(confirmed)
