"""`gemline tune`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gemline.cli import workbench
from gemline.cli.originals import Original, check_rewritable, manifest_of_copy, write_back
from gemline.cli.outputs import check_new, check_new_folder, write_folder
from gemline.cli.sources import Source, chapter_lengths, for_each, read_arguments, sources_of
from gemline.cli.terminal import note, printable
from gemline.cli.tuning_files import ANY_RATE, BOT, Rate, tuning_files, tuning_of_copy, updated_tunings
from gemline.cli.workbench import AsJson, BotName, Engine, Jobs, Levels, Scheduler, Seed
from gemline.engine.fields import MAX_MOVES
from gemline.engine.level import Level
from gemline.levels.decoding import tidy
from gemline.levels.manifests import MANIFEST, format_manifest
from gemline.levels.rewriting import rewritten
from gemline.levels.saving import write_atomically
from gemline.messages import UserError, counted

if TYPE_CHECKING:
    from gemline.playtest.measurements import Measurement

_DEFAULT_WIN_RATE = 0.6
_WIN_RATE = f"The share of games to win, 0 to 1; {_DEFAULT_WIN_RATE} without this."
_CURVE = "Win rates that fall in a sawtooth, such as 0.9:0.45."
_MOVES = "Hold the budget at this, and tune the goals' counts."
_OUTPUT = "Write a tuned copy instead: a file for one level, a folder for more."


def tune(
    levels: Levels,
    win_rate: Annotated[float | None, typer.Option(metavar="RATE", help=_WIN_RATE)] = None,
    curve: Annotated[str | None, typer.Option(metavar="FIRST:LAST", help=_CURVE)] = None,
    moves: Annotated[int | None, typer.Option(metavar="N", min=1, max=MAX_MOVES, help=_MOVES)] = None,
    bot: BotName = "casual",
    games: Annotated[int, typer.Option(metavar="N", help="Games to measure, and as many to confirm.")] = 400,
    seed: Seed = 0,
    jobs: Jobs = None,
    engine: Engine = "auto",
    scheduler: Scheduler = "",
    write: Annotated[bool, typer.Option("--write", help="Change the levels' own files.")] = False,
    output: Annotated[Path | None, typer.Option(metavar="PATH", help=_OUTPUT)] = None,
    as_json: AsJson = False,
) -> None:
    """Find the move budgets, or the goals' counts, and the star scores that give a win rate."""
    from gemline.batch.costs import tuning_seconds
    from gemline.playtest.bot_loading import find_bot
    from gemline.playtest.findings import Target
    from gemline.playtest.measurements import tuned
    from gemline.playtest.trials import Trial

    arguments = read_arguments(levels)
    sources = sources_of(arguments)
    originals = for_each(sources, Original.of)
    alone = len(sources) == 1 and not arguments[0].pack
    rates = _win_rates(win_rate, curve, sources)
    if write and output:
        raise UserError("--write changes the level's file and --output makes a copy; choose one.")
    if write:
        check_rewritable(arguments, originals, "FILE.toml" if alone else "FOLDER")
    if output:
        (check_new if alone else check_new_folder)(output)
    manifest = manifest_of_copy(arguments, output) if output and not alone else None
    tunings = tuning_files(arguments) if write else []
    if manifest:
        # Tried now, so that a file that cannot be rewritten is refused before any game is played.
        tuning_of_copy(arguments, dict.fromkeys(sources, ANY_RATE))

    player, budgets = find_bot(bot), _held_budgets(moves, sources, originals)
    trials = [
        Trial(replace(each.level, moves=budget or each.level.moves), player, games, seed)
        for each, budget in zip(originals, budgets, strict=True)
    ]
    targets = [Target(rate, by_counts=bool(budget)) for rate, budget in zip(rates, budgets, strict=True)]
    titles = ["Tuning"] if alone else workbench.titles([source.label for source in sources])
    seconds = sum(map(tuning_seconds, trials, targets))
    with workbench.stoppable(), workbench.workers(jobs, engine, seconds, scheduler) as run:
        # All are made first, so that a level that cannot be tuned is refused before any game is played.
        work = for_each(sources, lambda _, trial, target: tuned(trial, target, run), trials, targets)
        results = for_each(
            sources, lambda each, job, title: workbench.played(job, title, each.label), work, titles
        )

    if as_json:
        objects = for_each(sources, _to_json, originals, results, rates)
        print(json.dumps(objects[0] if alone else objects, indent=2))
    elif alone:
        _print_one(originals[0].level, results[0])
    else:
        _print_several(sources, originals, results, rates)

    after = [result.level for result in results]
    measured = {
        source: Rate(each.level, each.level != original.level, each.tally.win_rate if bot == BOT else None)
        for source, original, each in zip(sources, originals, results, strict=True)
    }
    if write:
        others = updated_tunings(tunings, measured)
        write_back(sources, originals, after, others)
        note(f"Wrote {sources[0].label if alone else counted(len(sources), 'level')}.")
        for file in others:
            note(f"Updated the win rates in {file}.")
    elif output:
        copies = for_each(sources, lambda _, original, level: original.copy_with(level), originals, after)
        if manifest:
            files = {**dict(zip(manifest.files, copies, strict=True)), **tuning_of_copy(arguments, measured)}
            write_folder(output, {**files, MANIFEST: format_manifest(manifest)})
        else:
            write_atomically(output, copies[0])
        note(f"Wrote {output}.")
    elif not as_json:
        gap, place = ("", "FILE") if alone else ("\n", "FOLDER")
        print(f"{gap}Nothing was written; add --write or --output {place} to keep this.")


def _win_rates(win_rate: float | None, curve: str | None, sources: Sequence[Source]) -> list[float]:
    from gemline.playtest.curves import Curve
    from gemline.playtest.tuning import check_win_rate

    if curve is None:
        check_win_rate(rate := _DEFAULT_WIN_RATE if win_rate is None else win_rate)
        return [rate] * len(sources)
    if win_rate is not None:
        raise UserError("--win-rate sets one rate for every level and --curve a falling one; choose one.")
    return Curve.parse(curve).win_rates(chapter_lengths(sources))


def _held_budgets(
    moves: int | None, sources: Sequence[Source], originals: Sequence[Original]
) -> list[int | None]:
    """Among levels with counts to tune, one without any has its budget tuned, so that it meets its rate."""
    from gemline.playtest.goal_counts import counts_of

    if not moves or not any(counts_of(each.level) for each in originals):
        return [moves] * len(sources)
    budgets = [moves if counts_of(each.level) or not each.level.has_goals else None for each in originals]
    for source, budget in zip(sources, budgets, strict=True):
        if not budget:
            note(f"{source.label}: No goal has a count to change, so its budget is tuned instead.")
    return budgets


def _to_json(source: Source, original: Original, result: "Measurement", rate: float) -> dict[str, Any]:
    from gemline.playtest.findings import misses
    from gemline.playtest.goal_counts import counts_of

    level = result.level
    return {
        "level": source.label,
        "bot": str(result.trial.bot),
        "stars": level.stars,
        **result.to_json(),
        "target": rate,
        "counts": {".".join(goal): count for goal, count in counts_of(level).items()},
        "missed": misses(result.tally, rate),
        "text": tidy(rewritten(original.text, level)),
    }


def _print_one(before: Level, result: "Measurement") -> None:
    trial, confirmed, findings = result
    changes = [
        (f"moves = {trial.level.moves}", before.moves),
        *_changed_counts(before, trial.level),
        (f"stars = {list(trial.level.stars)}", list(before.stars) or "not set"),
    ]
    width = max(len(line) for line, _ in changes)
    for line, old in changes:
        print(f"{line:{width}}  # was {old}")
    seeds = counted(confirmed.games, "fresh seed")
    print(printable(f"On {seeds} the {trial.bot} bot wins {workbench.rate_in_words(confirmed)}."))
    for finding in findings:
        print(finding)


def _print_several(
    sources: Sequence[Source],
    originals: Sequence[Original],
    results: Sequence["Measurement"],
    rates: list[float],
) -> None:
    from gemline.cli.tables import print_targets

    trial = results[0].trial
    title = f"The {trial.bot} bot, on {counted(trial.games, 'fresh seed')} a level"
    print_targets(title, [source.label for source in sources], results, rates)
    lines = [
        printable(f"{source.label}: {line}  # was {old}")
        for source, original, result in zip(sources, originals, results, strict=True)
        for line, old in _changed_counts(original.level, result.level)
    ]
    if lines:
        print("", *lines, sep="\n")


def _changed_counts(before: Level, after: Level) -> list[tuple[str, object]]:
    """Each as a line of TOML, with its old value."""
    from gemline.playtest.goal_counts import counts_of

    old, new = counts_of(before), counts_of(after)
    return [(f"goals.{'.'.join(goal)} = {new[goal]}", old[goal]) for goal in new if new[goal] != old[goal]]
