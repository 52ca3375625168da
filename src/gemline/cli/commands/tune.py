"""`gemline tune`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gemline.cli import workbench
from gemline.cli.outputs import check_new, check_writable
from gemline.cli.workbench import AsJson, BotName, Jobs, Scheduler, Seed
from gemline.engine.level import Level
from gemline.levels.files import load_level, read_text
from gemline.levels.saving import write_atomically, write_over
from gemline.levels.writing import format_level

_GRID_SUFFIXES = (".txt", ".csv", ".tsv")


def tune(
    level: Annotated[str, typer.Argument(help="A file or a campaign number.")],
    win_rate: Annotated[float, typer.Option(metavar="RATE", help="The share of games to win, 0 to 1.")] = 0.6,
    bot: BotName = "casual",
    games: Annotated[int, typer.Option(metavar="N", help="Games to measure, and as many to confirm.")] = 400,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = "",
    write: Annotated[
        bool, typer.Option("--write", help="Change moves and stars in the level's file.")
    ] = False,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a tuned copy instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """Find the move budget and star scores that give a win rate."""
    from gemline.levels.rewriting import rewritten
    from gemline.playtest import tuning
    from gemline.playtest.figures import figures
    from gemline.playtest.trials import Trial

    before, file = load_level(level), Path(level)
    in_file = not level.isdecimal() and file.is_file()
    text = read_text(file) if in_file else format_level(before)
    if write and output:
        raise ValueError("--write changes the level's file and --output makes a copy; choose one.")
    if write and (not in_file or (file.suffix.lower() in _GRID_SUFFIXES and "board" not in text)):
        raise ValueError(f"{level} is not a TOML file that could hold a budget; use --output FILE.toml.")
    if write:
        check_writable(file)
    if output:
        check_new(output)

    trial = Trial(before, bot, games, seed)
    with workbench.stoppable(), workbench.workers(jobs, scheduler) as run:
        after, confirmed = workbench.watched(tuning.tune(trial, win_rate, run), "Tuning")
    tuned_text = rewritten(text, after)
    if as_json:
        facts = {"level": level, "bot": bot, "stars": after.stars, **figures(after, confirmed)}
        print(json.dumps({**facts, "text": tuned_text}, indent=2))
    else:
        _print_changes(before, after)
        print(f"On {games:,} fresh seeds the {bot} bot wins {workbench.rate_in_words(confirmed)}.")
        if not confirmed.interval[0] <= win_rate <= confirmed.interval[1]:
            print(
                f"That misses {win_rate:.0%}: one move changes the rate by too much, or --games is too few."
            )
    if write:
        _write_over(file, text, tuned_text)
    elif output:
        write_atomically(output, tuned_text)
    if write or output:
        typer.echo(f"Wrote {output or file}.", err=True)
    elif not as_json:
        print("Nothing was written; add --write or --output FILE to keep this.")


def _print_changes(before: Level, after: Level) -> None:
    moves, stars = f"moves = {after.moves}", f"stars = {list(after.stars)}"
    print(f"{moves:{len(stars)}}  # was {before.moves}")
    print(f"{stars}  # was {list(before.stars) or 'not set'}")


def _write_over(file: Path, old: str, new: str) -> None:
    if read_text(file) != old:
        raise ValueError(f"{file} changed while it was being tuned, so it is left as it is; tune it again.")
    write_over(file, new)
