"""Retune, remeasure and re-record a campaign's levels: all of them, or those whose numbers are given."""

import argparse
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from hunts import hunt

from gemline import Game
from gemline.engine.level import Level
from gemline.engine.moves import Move
from gemline.levels.pack_files import load_pack
from gemline.levels.packs import TUNING, PackLevel
from gemline.levels.replays import Replay
from gemline.levels.rewriting import rewritten
from gemline.messages import UserError
from gemline.playtest.generating import BUDGETS, Recipe, generate
from gemline.playtest.jobs import finish
from gemline.playtest.tally import cut, percentile
from gemline.playtest.trials import Trial, play_out, playtest
from gemline.playtest.tuning import fit_budget

ROOT = Path(__file__).resolve().parent.parent
# In both of these, a campaign's folder is named by its id.
LEVELS = ROOT / "src" / "gemline" / "levels"
REPLAYS = ROOT / "tests" / "samples"
CAMPAIGNS = ("campaign", "deep")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, metavar="LEVEL")
    parser.add_argument("--pack", choices=CAMPAIGNS, default=CAMPAIGNS[0], help="default: %(default)s")
    parser.add_argument("--keep", action="store_true", help="leave the level files as they are")
    options = parser.parse_args()
    pack = load_pack(LEVELS / options.pack)
    count = len(pack.levels)
    if not all(1 <= number <= count for number in options.levels):
        parser.error(f"the campaign has levels 1 to {count}")
    for number in options.levels or range(1, count + 1):
        try:
            print(rework(pack.numbered(number), options.keep), flush=True)
        except UserError as error:
            parser.exit(1, f"Level {number}: {error}\n")


def rework(entry: PackLevel, keep: bool) -> str:
    """Nothing of a level is written until all of it is ready."""
    contents, name, text, level = entry.pack.tuning, entry.id.id, entry.text, entry.level
    method, chapter = contents["method"], contents["chapters"][entry.chapter - 1]
    target = [target for each in contents["chapters"] for target in each["targets"]][entry.number - 1]
    if not keep:
        if recipe := contents.get("generated", {}).get(name):
            level = replace(finish(generate(Recipe(**recipe))).level, name=level.name)
        trial = Trial(level, method["bot"], method["tuning_games"], method["tuning_seed"])
        level = tuned(trial, target / 100, chapter["star_shares"])
        text = rewritten(text, level)

    trial = Trial(level, method["bot"], method["measuring_games"], method["measuring_seed"])
    games = [finish(play_out(level, trial.bot, seed)) for seed in trial.seeds()]
    replay = Replay.of(typical_win(games, entry.tutorial.move if entry.tutorial else ""))
    found = figures(games)
    if random_games := method.get("random_games"):
        found["random"] = round(
            finish(playtest(replace(trial, bot="random", games=random_games))).win_rate, 3
        )
    measured = ", ".join(f"{key} = {value}" for key, value in found.items())

    folder = entry.pack.id
    write(LEVELS / folder / entry.file, text)
    write(REPLAYS / folder / f"{name}.json", replay.to_json())
    record(LEVELS / folder / TUNING, name, measured)
    return f"{name} {level.name:22} {level.moves} moves for {target}%: {measured}"


def tuned(trial: Trial, win_rate: float, star_shares: list[int]) -> Level:
    """As `gemline tune` would, but within the campaign's budgets and with the chapter's shares of stars."""
    level, scores = finish(fit_budget(trial, win_rate, longest=BUDGETS[-1] + 1))
    if level.moves not in BUDGETS:
        advice = "harder" if level.moves < BUDGETS[0] else "easier"
        raise UserError(
            f"It needs {level.moves} moves, not {BUDGETS[0]} to {BUDGETS[-1]}; make its goals {advice}."
        )
    marks = (percentile(scores, 100 - share) for share in star_shares)
    return replace(level, stars=tuple(cut(mark, 2 if mark < 100_000 else 3) for mark in marks))


def figures(games: list[Game]) -> dict[str, float]:
    won = [game for game in games if game.status == "won"]
    lost = [game for game in games if game.status != "won"]
    return {
        "win_rate": round(len(won) / len(games), 3),
        "two_stars": round(fmean(game.stars >= 2 for game in won), 2),
        "three_stars": round(fmean(game.stars == 3 for game in won), 2),
        "hunt_won": round(fmean(map(hunt, won)), 1),
        "hunt_lost": round(fmean(map(hunt, lost)), 1) if lost else 0.0,
    }


def typical_win(games: list[Game], guided_move: str) -> Game:
    """The win with the middle score, among those that open as the tutorial does."""
    opening = (Move.parse(guided_move),) if guided_move else ()
    wins = [game for game in games if game.status == "won" and game.history[: len(opening)] == opening]
    if not wins:
        raise UserError(f"The bot won no game{guided_move and f' that opens with {guided_move}'}.")
    return sorted(wins, key=lambda game: game.score)[len(wins) // 2]


def record(tuning: Path, name: str, measured: str) -> None:
    """Replaces a level's line in the last table of tuning.toml, or adds one."""
    above, heading, table = tuning.read_text(encoding="utf-8").partition("\n[measured]\n")
    others = [line for line in table.splitlines(keepends=True) if not line.startswith(f"{name} = ")]
    write(tuning, above + heading + "".join(sorted([*others, f"{name} = {{ {measured} }}\n"])))


def write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
