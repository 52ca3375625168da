"""`gemline generate`."""

import json
import secrets
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gemline.cli import workbench
from gemline.cli.outputs import check_new, check_new_folder, new_manifest, write_folder
from gemline.cli.terminal import note
from gemline.cli.workbench import AsJson, Engine, Jobs
from gemline.levels.manifests import MANIFEST, MAX_LEVELS, format_manifest
from gemline.levels.saving import write_atomically
from gemline.messages import UserError, counted
from gemline.playtest.mechanics import ANY, MECHANICS

if TYPE_CHECKING:
    from gemline.playtest.curves import Curve
    from gemline.playtest.generating import Recipe
    from gemline.playtest.series import NewLevel
    from gemline.playtest.trials import Runner

_MECHANICS = (
    f"Some of {', '.join(MECHANICS)}; or {ANY}, to let the seed choose among them all. "
    "Without this, the seed chooses a simple mix."
)
_DIFFICULTY = "easy, medium (the default) or hard, or the casual bot's win rate, such as 0.75."
_OUTPUT = "Write the level here, and its winning replay beside it. For a pack, a new folder."
_COUNT = "Make a pack of this many levels."
_DEFAULT_CURVE = "0.9:0.45"
_CURVE = f"A pack's win rates, which fall in a sawtooth; {_DEFAULT_CURVE} without this."


def generate(
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same level.")] = None,
    mechanics: Annotated[list[str] | None, typer.Option(metavar="LIST", help=_MECHANICS)] = None,
    difficulty: Annotated[str | None, typer.Option(metavar="NAME", help=_DIFFICULTY)] = None,
    count: Annotated[int | None, typer.Option(metavar="N", min=1, max=MAX_LEVELS, help=_COUNT)] = None,
    curve: Annotated[str | None, typer.Option(metavar="FIRST:LAST", help=_CURVE)] = None,
    width: Annotated[int, typer.Option(metavar="N", help="Columns, 6 to 12.")] = 8,
    height: Annotated[int, typer.Option(metavar="N", help="Rows, 6 to 12.")] = 8,
    jobs: Jobs = None,
    engine: Engine = "auto",
    output: Annotated[Path | None, typer.Option(metavar="PATH", help=_OUTPUT)] = None,
    as_json: AsJson = False,
) -> None:
    """Make a new level, tuned and proven winnable, and print it; or make a pack of them."""
    from gemline.batch.costs import SECONDS_A_NEW_LEVEL
    from gemline.playtest.curves import Curve
    from gemline.playtest.generating import Recipe, win_rate_of

    if seed is None:
        seed = secrets.randbelow(1_000_000)
    names = ",".join(mechanics or []).lower().replace(",", " ").split()
    recipe = Recipe(seed, names, win_rate_of("medium" if difficulty is None else difficulty), width, height)
    workers = workbench.workers(jobs, engine, SECONDS_A_NEW_LEVEL * (count or 1))
    if count is None:
        if curve is not None:
            raise UserError("--curve is for a pack; add --count N and --output FOLDER.")
        _make_level(recipe, workers, output, as_json=as_json)
        return
    if not output:
        raise UserError("--count makes a pack, which needs --output FOLDER.")
    if difficulty is None:
        falling = Curve.parse(_DEFAULT_CURVE if curve is None else curve)
    elif curve is None:
        falling = Curve(recipe.win_rate, recipe.win_rate)
    else:
        raise UserError("--difficulty sets one rate for every level and --curve a falling one; choose one.")
    _make_pack(recipe, count, falling, workers, output, as_json=as_json)


def _make_level(
    recipe: "Recipe", workers: "AbstractContextManager[Runner]", output: Path | None, *, as_json: bool
) -> None:
    from gemline.levels.replays import Replay
    from gemline.playtest.measurements import generated
    from gemline.playtest.series import NewLevel

    if output:
        check_new(output)
        check_new(_replay_beside(output))
    with workbench.stoppable(), workers as run:
        made, win = workbench.watched(generated(recipe, run), "Generating")
    new = NewLevel(recipe, made, Replay.of(win))
    if as_json:
        print(json.dumps(_to_json(new), indent=2))
    else:
        if not output:
            print(new.text, end="")
        note(f"{made.level.name}: the casual bot wins {workbench.rate_in_words(made.tally)}.")
        for finding in made.findings:
            note(str(finding))
    if output:
        write_atomically(output, new.text)
        write_atomically(_replay_beside(output), new.replay.to_json())
        note(f"Wrote {output} and {_replay_beside(output)}.")


def _make_pack(
    recipe: "Recipe",
    count: int,
    curve: "Curve",
    workers: "AbstractContextManager[Runner]",
    folder: Path,
    *,
    as_json: bool,
) -> None:
    from gemline.cli.tables import print_targets
    from gemline.playtest.series import Series

    check_new_folder(folder)
    names = [f"{number:0{max(2, len(str(count)))}}.toml" for number in range(1, count + 1)]
    manifest = new_manifest(folder, names)
    rates = curve.win_rates([len(chapter.files) for chapter in manifest.chapters])
    # A recipe refuses a rate that the generator cannot aim at.
    for rate in curve:
        replace(recipe, win_rate=rate)
    series = Series(recipe)
    with workbench.stoppable(), workers as run:
        made = [
            workbench.watched(series.next_level(rate, run), title)
            for rate, title in zip(rates, workbench.titles(["Generating"] * count), strict=True)
        ]

    labels = [str(folder / name) for name in names]
    if as_json:
        objects = [{"level": label, **_to_json(new)} for label, new in zip(labels, made, strict=True)]
        print(json.dumps(objects, indent=2))
    else:
        title = f"The casual bot, on the levels of seed {recipe.seed}"
        print_targets(title, labels, [new.measurement for new in made], rates)
    files: dict[str, str] = {}
    for name, new in zip(names, made, strict=True):
        files |= {name: new.text, str(_replay_beside(Path(name))): new.replay.to_json()}
    write_folder(folder, {**files, MANIFEST: format_manifest(manifest)})
    note(f"Wrote {counted(count, 'level')} and {MANIFEST} to {folder}.")


def _to_json(new: "NewLevel") -> dict[str, Any]:
    level = new.measurement.level
    facts = {"seed": new.recipe.seed, "name": level.name, "stars": level.stars, **new.measurement.to_json()}
    return {
        **facts,
        "target": new.recipe.win_rate,
        "text": new.text,
        "replay": json.loads(new.replay.to_json()),
    }


def _replay_beside(level_file: Path) -> Path:
    return level_file.with_suffix(".replay.json")
