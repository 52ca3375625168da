"""Make the daily levels that are missing, with their replays and figures. docs/daily.md has the method."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, replace
from datetime import date, timedelta
from itertools import combinations, count, islice
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from hunts import is_hunting

from gemline.engine.game import Game
from gemline.engine.goals import opening_goals
from gemline.engine.level import Level
from gemline.engine.rng import Rng
from gemline.engine.snapshot import GameState
from gemline.levels.daily import DAILY, daily_pack, daily_seed
from gemline.levels.manifests import MANIFEST, ChapterEntry, Manifest, format_manifest, theme_in_turn
from gemline.levels.packs import TUNING
from gemline.levels.reading import parse_level, read_toml
from gemline.levels.replays import Replay
from gemline.levels.warnings import warnings
from gemline.levels.writing import format_level, toml_table
from gemline.playtest.bots import bot_named
from gemline.playtest.candidates import MAX_EFFORT, candidate
from gemline.playtest.jobs import finish
from gemline.playtest.tally import TrialTally, cut, percentile, wilson
from gemline.playtest.trials import Trial, playtest, turns
from gemline.playtest.tuning import budget_for

ROOT = Path(__file__).resolve().parent.parent
LEVELS = ROOT / "src" / "gemline" / "levels" / "days"
REPLAYS = ROOT / "tests" / "samples" / "daily"

# Each day of the calendar, with the date whose deal its replay wins.
DAYS = {
    f"{day:%m-%d}": day if (day.month, day.day) == (2, 29) else day.replace(year=2027)
    for day in (date(2028, 1, 1) + timedelta(days=number) for number in range(366))
}
# A day has one mechanic that gives it its length, and one or two others.
GOALS = ("layers", "dwarfs", "collect", "score", "fire", "fireflies")
OBSTACLES = ("ice", "stones", "slime", "boulders", "geodes", "fuses", "gates")
DEVICES = ("portals", "belts", "spawns")
SIZES = ((7, 7), (7, 8), (7, 9), (8, 7), (8, 8), (8, 9), (9, 7), (9, 8), (9, 9))
# The themes that suit a mechanic.
THEMES_OF = {
    "layers": ("grotto", "crown"),
    "dwarfs": ("deep",),
    "collect": ("grotto",),
    "score": ("crown",),
    "fire": ("magma", "heart"),
    "fireflies": ("hollow",),
    "ice": ("falls",),
    "stones": ("quarry",),
    "slime": ("cisterns",),
    "boulders": ("quarry",),
    "geodes": ("heart",),
    "fuses": ("magma",),
    "gates": ("vault",),
    "portals": ("vault", "cisterns"),
    "belts": ("works",),
    "spawns": ("works",),
}

# A measured rate has to lie well inside the promised band, so that the true one very likely does too.
WIN_RATE, ACCEPTED, PROMISED = 0.6, (0.52, 0.68), (0.45, 0.75)
BUDGETS = range(12, 37)
# A candidate is judged after each of these numbers of games, and the last chooses its budget.
TUNING_GAMES = (4, 16, 120)
MEASURING_GAMES, GAMES_A_LOOK, MEASUREMENTS = 300, 50, 3
RANDOM_GAMES, MAX_RANDOM_RATE = 60, 0.2
MAX_HUNT_WON, MAX_HUNT_LOST, MAX_SHUFFLES = 3.5, 5, 0.5
# A mix that has given no level after this many draws, or candidates played, makes way for another.
DRAWS_A_MIX, CANDIDATES_A_MIX = 150, 8

_HEADING = """\
# How each daily level was drawn, and what was measured. scripts/make_daily.py writes this file, and
# docs/daily.md explains it.
format = 1"""


class Recipe(NamedTuple):
    """What the generator's `candidate` needs to draw a level's board and goals again."""

    mechanics: list[str]
    width: int
    height: int
    effort: int
    seed: int

    def draw(self) -> Level | None:
        return candidate(self.mechanics, self.width, self.height, self.effort, Rng(self.seed))


class Run:
    """A bot's game with no budget, played only as far as it is asked about. It serves for every budget."""

    def __init__(self, level: Level, bot: str, seed: int, whims: int) -> None:
        self.game = self._before_last_move = Game(level, seed)
        self.game.lift_budget()
        self._turns = filter(None, turns(self.game, bot_named(bot), Rng(whims)))
        # For each move: whether it began with almost nothing left, and whether it left a dead board.
        self.hunting: list[bool] = []
        self.shuffled: list[bool] = []

    def wins_within(self, budget: int) -> bool:
        game = self.game
        while game.status == "playing" and len(game.history) < budget:
            self.hunting.append(is_hunting(game))
            self._before_last_move = game.copy()
            self.shuffled.append(next(self._turns).shuffled)
        return game.status == "won" and len(game.history) <= budget

    def score(self, budget: int) -> int:
        """A win's score, with the finale that this budget's spare moves give."""
        before = self._before_last_move.copy()
        state = GameState(**{each.name: getattr(before, each.name) for each in fields(GameState)})
        game = Game.resume(replace(state, moves_left=budget - len(before.history)))
        game.play(self.game.history[-1])
        return game.score


class Unfit(Exception):
    """A candidate is turned down. `step` says whether the next should ask more effort or less."""

    def __init__(self, reason: str, step: int = 0) -> None:
        super().__init__(reason)
        self.step = step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--most", type=int, metavar="N", help="stop after N levels")
    parser.add_argument("--check", type=int, metavar="N", help="make none, but playtest a sample of N again")
    options = parser.parse_args()
    if options.check is not None:
        check(options.check)
        return
    tuning = read_toml((LEVELS / TUNING).read_text("utf-8")) if (LEVELS / TUNING).exists() else {}
    recipes = {
        name: Recipe(**recipe)
        for name, recipe in tuning.get("generated", {}).items()
        if (LEVELS / f"{name}.toml").exists()
    }
    measured = {name: tuning["measured"][name] for name in recipes}
    levels = {name: parse_level((LEVELS / f"{name}.toml").read_text("utf-8")) for name in recipes}
    write(LEVELS / MANIFEST, format_manifest(manifest()))
    for name in [name for name in DAYS if name not in recipes][: options.most]:
        refusals: Counter[str] = Counter()
        recipes[name], win, measured[name] = make(name, recipes, levels, refusals)
        levels[name] = win.level
        write(REPLAYS / f"{name}.json", Replay.of(win).to_json())
        write(LEVELS / f"{name}.toml", format_level(win.level))
        # Last, because a day counts as made once it is recorded here.
        write(LEVELS / TUNING, format_tuning(recipes, measured))
        mix, rate = ",".join(recipes[name].mechanics), measured[name]["win_rate"]
        print(f"{name} {mix:36} {win.level.moves} moves, {rate:.0%}; refused {dict(refusals)}", flush=True)


def make(
    name: str, recipes: dict[str, Recipe], levels: dict[str, Level], refusals: Counter[str]
) -> tuple[Recipe, Game, dict[str, float]]:
    """A day's recipe, a win of its level on the real deal, and its figures."""
    rng = Rng(daily_seed(DAYS[name]))
    seeds = count(list(DAYS).index(name) * 10_000)
    boards = {level.board for level in levels.values()}
    taken = [(each.width, each.height) for each in near(name, recipes, 2)]
    while True:
        mechanics = choose_mix(name, recipes, rng)
        width, height = rng.choice([size for size in SIZES if size not in taken])
        effort, played = 2 + rng.below(5), 0
        for seed in islice(seeds, DRAWS_A_MIX):
            recipe = Recipe(mechanics, width, height, effort, seed)
            level = recipe.draw()
            if not level or level.board in boards or len(opening_goals(level)) > 4 or warnings(level):
                continue
            try:
                level, figures = tuned(level, rng)
                level = replace(level, name="", theme=choose_theme(name, mechanics, levels))
                return recipe, win_of(level, daily_seed(DAYS[name])), figures
            except Unfit as unfit:
                refusals[str(unfit)] += 1
                # The least effort has four colours, with which a board plays itself.
                effort = min(max(effort + unfit.step, 1), MAX_EFFORT)
            if (played := played + 1) == CANDIDATES_A_MIX:
                break


def near(name: str, made: dict[str, Any], days: int) -> list[Any]:
    """What has been made for the days before and after one. The year is a ring."""
    names = list(DAYS)
    others = (names[(names.index(name) + step) % len(names)] for step in range(-days, days + 1) if step)
    return [made[other] for other in others if other in made]


def mixes() -> Iterator[tuple[str, ...]]:
    for goal in GOALS:
        for size in (1, 2):
            for others in combinations((*OBSTACLES, *DEVICES), size):
                # A device is mere decoration on a board with nothing to reach.
                if goal in ("layers", "dwarfs") or not set(others).isdisjoint(OBSTACLES):
                    yield goal, *others


def choose_mix(name: str, recipes: dict[str, Recipe], rng: Rng) -> list[str]:
    """A mix that the days nearby leave free. Rare mechanics and new mixes are the likeliest."""
    taken = {mechanic for recipe in near(name, recipes, 2) for mechanic in recipe.mechanics}
    uses = Counter(mechanic for recipe in recipes.values() for mechanic in recipe.mechanics)
    repeats = Counter(frozenset(THEMES_OF.keys() & recipe.mechanics) for recipe in recipes.values())
    usual = fmean(uses[mechanic] for mechanic in THEMES_OF)

    def cost(mix: tuple[str, ...]) -> float:
        return sum(uses[each] - usual for each in mix) + 2 * repeats[frozenset(mix)] + rng.below(100) / 8

    mix = list(min((mix for mix in mixes() if taken.isdisjoint(mix)), key=cost))
    # Where no goal lies on the board, ice and stones could be ignored unless they have to be cleared.
    if {"ice", "stones"} & set(mix) and (mix[0] not in ("layers", "dwarfs") or not rng.below(3)):
        mix.append("clear")
    return [*mix, "holes"] if rng.below(4) else mix


def choose_theme(name: str, mechanics: list[str], levels: dict[str, Level]) -> str:
    """The least used of the themes that suit a level, and if possible none that a day nearby has."""
    uses = Counter(level.theme for level in levels.values())
    nearby = {level.theme for level in near(name, levels, 2)}
    suited = [theme for mechanic in mechanics for theme in THEMES_OF.get(mechanic, ())]
    return min(suited, key=lambda theme: (theme in nearby, uses[theme]))


def tuned(level: Level, rng: Rng) -> tuple[Level, dict[str, float]]:
    """The level with its budget and stars, and its figures. The cheapest reasons to refuse it come first."""

    def deal(bot: str, games: int) -> list[Run]:
        return [Run(level, bot, rng.word(), rng.word()) for _ in range(games)]

    tuning: list[Run] = []
    aimless: list[Run] = []
    for games in TUNING_GAMES:
        tuning += deal("casual", games - len(tuning))
        budget = fit(tuning)
        flow(tuning, budget)
        aimless += deal("random", min(games, RANDOM_GAMES) - len(aimless))
        luck(aimless, budget)
    for _ in range(MEASUREMENTS):
        fresh: list[Run] = []
        while len(fresh) < MEASURING_GAMES and is_on_course(fresh, budget):
            fresh += deal("casual", GAMES_A_LOOK)
        wins = [run for run in fresh if run.wins_within(budget)]
        rate = len(wins) / len(fresh)
        if len(fresh) == MEASURING_GAMES and ACCEPTED[0] <= rate <= ACCEPTED[1]:
            figures = {"win_rate": round(rate, 3), **flow(fresh, budget), "random": luck(aimless, budget)}
            return replace(level, moves=budget, stars=stars(level, wins, budget)), figures
        # These games now help to choose the budget, so others have to measure it.
        tuning += fresh
        budget = fit(tuning)
    raise Unfit("unsteady")


def fit(runs: list[Run]) -> int:
    """The budget that comes nearest to the win rate. No game is played beyond the first that reaches it."""
    for longest in range(1, BUDGETS.stop):
        won = [len(run.game.history) for run in runs if run.wins_within(longest)]
        if len(won) >= WIN_RATE * len(runs):
            budget = budget_for(TrialTally(games=len(runs), needed=Counter(won)), WIN_RATE)
            if budget < BUDGETS.start:
                raise Unfit("short", 2)
            return budget
    raise Unfit("long", -2)


def is_on_course(runs: list[Run], budget: int) -> bool:
    low, high = wilson(sum(run.wins_within(budget) for run in runs), len(runs))
    return low <= WIN_RATE <= high


def flow(runs: list[Run], budget: int) -> dict[str, float]:
    """The mean hunt in won and in lost games, and the mean shuffles."""
    won = [sum(run.hunting[:budget]) for run in runs if run.wins_within(budget)]
    lost = [sum(run.hunting[:budget]) for run in runs if not run.wins_within(budget)]
    hunt_won, hunt_lost = fmean(won), fmean(lost or [0])
    shuffles = fmean(sum(run.shuffled[:budget]) for run in runs)
    if hunt_won > MAX_HUNT_WON or hunt_lost > MAX_HUNT_LOST:
        raise Unfit("hunt")
    if shuffles > MAX_SHUFFLES:
        raise Unfit("shuffles", -1)
    return {"hunt_won": round(hunt_won, 1), "hunt_lost": round(hunt_lost, 1), "shuffles": round(shuffles, 1)}


def luck(runs: list[Run], budget: int) -> float:
    """The random bot's win rate. Until all its games are in, it is allowed one lucky win."""
    wins = sum(run.wins_within(budget) for run in runs)
    if wins - (len(runs) < RANDOM_GAMES) > MAX_RANDOM_RATE * len(runs):
        raise Unfit("luck", 1)
    return round(wins / len(runs), 2)


def stars(level: Level, wins: list[Run], budget: int) -> tuple[int, int]:
    """As in `gemline tune`, the better 60% of wins earn the second star, and the best 20% the third."""
    scores = Counter(run.score(budget) for run in wins)
    for digits in (2, 3):
        second, third = (cut(percentile(scores, percent), digits) for percent in (40, 80))
        if level.target_score < second < third:
            return second, third
    raise Unfit("stars")


def win_of(level: Level, seed: int) -> Game:
    """A win of one deal. The casual bot notices other swaps at each try."""
    for whims, bot in enumerate(["casual"] * 20 + ["greedy", "search"]):
        run = Run(level, bot, seed, whims)
        if run.wins_within(level.moves):
            game = Game(level, seed)
            for move in run.game.history:
                game.play(move)
            return game
    raise Unfit("deal")


def check(sample: int) -> None:
    """Play 400 further games of some levels, as `gemline playtest` does."""
    inside = 0
    chosen = sorted(Rng(0).shuffled(daily_pack().levels)[:sample], key=lambda entry: entry.number)
    for entry in chosen:
        rate = finish(playtest(Trial(entry.level, games=400, seed=entry.number))).win_rate
        inside += PROMISED[0] <= rate <= PROMISED[1]
        print(f"{entry.id.id} recorded {entry.bot_win_rate:.1%}, now {rate:.1%}", flush=True)
    print(f"{inside} of {len(chosen)} are within {PROMISED[0]:.0%} to {PROMISED[1]:.0%}.")


def manifest() -> Manifest:
    months = [tuple(f"{name}.toml" for name in DAYS if DAYS[name].month == month) for month in range(1, 13)]
    chapters = (ChapterEntry("", theme_in_turn(month), files) for month, files in enumerate(months, 1))
    return Manifest(DAILY, "Daily", "Gemline", tuple(chapters))


def format_tuning(recipes: dict[str, Recipe], measured: dict[str, dict[str, float]]) -> str:
    names = sorted(recipes)
    tables = [
        toml_table("[generated]", {name: recipes[name]._asdict() for name in names}),
        toml_table("[measured]", {name: measured[name] for name in names}),
    ]
    return "\n\n".join([_HEADING, *tables]) + "\n"


def write(path: Path, text: str) -> None:
    """In one step, so that a run can be stopped at any time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_text(text, encoding="utf-8", newline="\n")
    unfinished.replace(path)


if __name__ == "__main__":
    main()
