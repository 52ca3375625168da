"""`gemline playtest`."""

import json
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gemline.cli import workbench
from gemline.cli.outputs import check_writable, real_path, streamed_to
from gemline.cli.sources import Argument, Source, for_each, read_arguments, sources_of
from gemline.cli.terminal import note
from gemline.cli.workbench import AsJson, Engine, Jobs, Levels, Scheduler, Seed
from gemline.engine.fields import MAX_MOVES
from gemline.engine.level import Level
from gemline.levels.files import read_bytes
from gemline.levels.pack_files import manifest_text
from gemline.levels.pack_listings import is_level_file
from gemline.levels.reading import read_toml
from gemline.levels.saving import write_atomically
from gemline.messages import UserError

if TYPE_CHECKING:
    from gemline.playtest.measurements import Measurement

_BOTS = f"{workbench.BOTS}; or several, with commas between them."


def playtest(
    levels: Levels,
    bot: Annotated[str, typer.Option(metavar="NAMES", help=_BOTS)] = "casual",
    games: Annotated[int, typer.Option(metavar="N", help="Games of each level, for each bot.")] = 200,
    seed: Seed = 0,
    jobs: Jobs = None,
    engine: Engine = "auto",
    scheduler: Scheduler = "",
    as_json: AsJson = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page of plots.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each game.")] = None,
    replay: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Save the best win's replay.")
    ] = None,
) -> None:
    """Measure how hard levels are, by letting bots play them."""
    from gemline.batch.costs import playtest_seconds
    from gemline.batch.game_rows import HEADER, writing_rows
    from gemline.cli.bot_options import bots_in
    from gemline.cli.tables import print_playtests
    from gemline.playtest.measurements import measure
    from gemline.playtest.trials import Trial

    arguments = read_arguments(levels)
    sources, bots = sources_of(arguments), bots_in(bot)
    loaded, labels = for_each(sources, Source.load), [source.label for source in sources]
    trials = [
        [
            Trial(level, name, games, seed, overtime=_overtime(level) if report else 0, recorded=bool(csv))
            for name in bots
        ]
        for level in loaded
    ]
    if replay and len(sources) * len(bots) > 1:
        raise UserError("--replay saves one game, so it takes one level and one bot.")
    _check_outputs(arguments, report, csv, replay)
    titles = workbench.titles([level.name or label for level, label in zip(loaded, labels, strict=True)])
    rows = streamed_to(csv, HEADER) if csv else nullcontext()
    seconds = sum(map(playtest_seconds, trials))
    with workbench.stoppable(), rows as write, workbench.workers(jobs, engine, seconds, scheduler) as run:
        results = [
            workbench.played(measure(own, writing_rows(run, label, write) if write else run), title, label)
            for own, label, title in zip(trials, labels, titles, strict=True)
        ]
    if as_json:
        objects = [
            {
                "level": label,
                "name": each.level.name,
                "bot": str(each.trial.bot),
                "seed": seed,
                **each.to_json(),
            }
            for label, measurements in zip(labels, results, strict=True)
            for each in measurements
        ]
        print(json.dumps(objects, indent=2))
    else:
        print_playtests(labels, results)
    if csv:
        note(f"Wrote {csv}.")
    if report:
        from gemline.batch.report import report_page

        pack = arguments[0].pack if len(arguments) == 1 else None
        write_atomically(report, report_page(list(zip(labels, results, strict=True)), pack))
        note(f"Wrote {report}.")
    if replay:
        _save_replay(replay, results[0][0])


def _overtime(level: Level) -> int:
    """How far past its budget the report follows a level."""
    return min(level.moves + max(10, level.moves * 3 // 4), MAX_MOVES)


def _check_outputs(
    arguments: list[Argument], report: Path | None, csv: Path | None, replay: Path | None
) -> None:
    used = [source.file for source in sources_of(arguments) if source.file]
    used += [Path(argument.text) for argument in arguments if argument.pack]
    for path, suffixes in ((report, (".html", ".htm")), (csv, (".csv",)), (replay, (".json",))):
        if path:
            check_writable(path, used)
            # `--report *.toml` is an easy slip, and would write over the first level.
            if path.exists() and path.suffix.lower() not in suffixes:
                raise UserError(f"{path} exists and is not a {suffixes[0]} file, so it is left as it is.")
            _check_joins_no_pack(path, arguments)
            used.append(path)
    # A level can be a CSV file too.
    if csv and csv.exists() and csv.stat().st_size and b"level,name,bot," not in read_bytes(csv, 20):
        raise UserError(f"{csv} exists and holds something other than games, so it is left as it is.")
    if report:
        workbench.need("matplotlib", "report", "--report")


def _check_joins_no_pack(path: Path, arguments: list[Argument]) -> None:
    for listing in (argument.listing for argument in arguments if argument.listing):
        inside = listing.folder and real_path(path).parent == real_path(listing.folder)
        if inside and is_level_file(path.name) and "chapters" not in read_toml(manifest_text(listing)):
            raise UserError(f"{path} would be taken for a level of the pack; write it in another folder.")


def _save_replay(path: Path, measurement: "Measurement") -> None:
    from gemline.levels.replays import Replay
    from gemline.playtest.jobs import finish
    from gemline.playtest.trials import play_out

    trial, tally, _ = measurement
    if tally.best_game is None:
        raise UserError(f"The {trial.bot} bot won no game, so there is no winning replay to save.")
    score, seed = tally.best_game
    game = finish(play_out(trial.level, trial.bot, seed))
    if game.score != score:
        raise UserError(
            f"The {trial.bot} bot played its best game differently the second time, so there is no replay. "
            "It must keep nothing between games, and take its random numbers from game.seed."
        )
    write_atomically(path, Replay.of(game).to_json())
    note(f"Wrote {path}.")
