"""Measurements as tables in a terminal, with their findings below."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gemline.cli.terminal import printable
from gemline.engine.level import Level
from gemline.messages import Message, counted
from gemline.playtest.figures import near_miss_rate
from gemline.playtest.findings import LUCK_BOT
from gemline.playtest.measurements import Measurement, all_findings, main_one
from gemline.playtest.tally import decimals_for


def print_playtests(labels: Sequence[str], levels: Sequence[Sequence[Measurement]]) -> None:
    """Each level has a measurement for each bot."""
    table = _of_bots(labels, levels) if len(levels[0]) > 1 else _of_one_bot(labels, levels)
    _print(table, labels, levels)


def print_targets(
    title: str, labels: Sequence[str], made: Sequence[Measurement], rates: Sequence[float]
) -> None:
    """Levels that were tuned or generated, each for one of the rates."""
    table = _table(title, ("Moves", "Target", "Win\nrate", "95%\ninterval", "Two\nstars", "Three\nstars"))
    for label, each, rate in zip(labels, made, rates, strict=True):
        stars = (f"{score:,}" for score in each.level.stars)
        table.add_row(*_head(label, each.level), f"{rate:.0%}", _win_rate(each), _interval(each), *stars)
    _print(table, labels, [[each] for each in made])


def _of_one_bot(labels: Sequence[str], levels: Sequence[Sequence[Measurement]]) -> Table:
    trial = levels[0][0].trial
    table = _table(
        f"The {trial.bot} bot, {counted(trial.games, 'game')} a level, seed {trial.seed}",
        (
            "Moves",
            "Win\nrate",
            "95%\ninterval",
            "Mean\nscore",
            "Spare\nmoves",
            "Near\nmisses",
            "Shuffles\na game",
        ),
    )
    table.add_column("Left unmet", overflow="fold")
    for label, (each,) in zip(labels, levels, strict=True):
        tally = each.tally
        table.add_row(
            *_head(label, each.level),
            _win_rate(each),
            _interval(each),
            f"{tally.mean_score:,.0f}",
            f"{tally.per_win(tally.spare_moves):.1f}" if tally.wins else "-",
            _near_misses(each),
            f"{tally.per_game(tally.shuffles):.2f}",
            _unmet(each),
        )
    return table


def _of_bots(labels: Sequence[str], levels: Sequence[Sequence[Measurement]]) -> Table:
    main, bots = main_one(levels[0]).trial, [str(each.trial.bot) for each in levels[0]]
    has_luck = LUCK_BOT in bots
    table = _table(
        f"Win rates in {counted(main.games, 'game')} a level and bot, seed {main.seed}",
        ("Moves", *map(_bot_heading, bots), *(["Skill\ngap"] if has_luck else []), "Near\nmisses"),
    )
    table.add_column("Left unmet", overflow="fold")
    for label, measurements in zip(labels, levels, strict=True):
        shown = main_one(measurements)
        rates = [each.tally.win_rate for each in measurements]
        if shown.level.has_goals:
            cells = [_win_rate(each) for each in measurements]
        else:
            cells = [Text(f"{each.tally.mean_score:,.0f} pts") for each in measurements]
        if has_luck:
            luck = rates.pop(bots.index(LUCK_BOT))
            cells.append(Text(f"{100 * (max(rates) - luck):+.0f}" if shown.level.has_goals else "-"))
        table.add_row(*_head(label, shown.level), *cells, _near_misses(shown), _unmet(shown))
    caption = _caption([each for level in levels for each in level], str(main.bot), has_luck=has_luck)
    table.caption = Text(printable(caption), "table.caption")
    return table


def _bot_heading(bot: str) -> str:
    """A user's `module:function` takes two lines, to keep its column narrow."""
    return printable(bot).replace(":", ":\n")


def _caption(measurements: Iterable[Measurement], bot: str, *, has_luck: bool) -> str:
    intervals = [each.tally.interval for each in measurements if each.level.has_goals]
    if not intervals:
        return "A level without goals shows mean scores."
    low, high = max(intervals, key=lambda each: each[1] - each[0])
    margin = f"{50 * (high - low):.{decimals_for((low, high))}f}"
    gap = " The skill gap is the best bot's lead over random swaps." if has_luck else ""
    return (
        f"A rate is good to about {margin} points either way.{gap} The last two columns are the {bot} bot's."
    )


def _table(title: str, numbers: Iterable[str]) -> Table:
    table = Table(
        title=Text(printable(title), "table.title"),
        title_justify="left",
        caption_justify="left",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        show_edge=False,
        collapse_padding=True,
    )
    table.add_column("Level", overflow="fold")
    for heading in numbers:
        table.add_column(Text(heading), justify="right", no_wrap=True)
    return table


def _print(table: Table, labels: Sequence[str], levels: Sequence[Sequence[Measurement]]) -> None:
    Console(highlight=False).print(table)
    for label, measurements in zip(labels, levels, strict=True):
        if found := all_findings(measurements):
            name = measurements[0].level.name
            print(f"\n{printable(f'{name} ({label})' if name else label)}")
            print(*map(_bullet, found), sep="\n")


def _bullet(finding: Message) -> str:
    width = max(20, shutil.get_terminal_size().columns - 1)
    return textwrap.fill(str(finding), width, initial_indent="- ", subsequent_indent="  ")


def _head(label: str, level: Level) -> tuple[Text, str]:
    return Text(printable(level.name or label)), str(level.moves)


def _win_rate(each: Measurement) -> Text:
    return Text(f"{each.tally.win_rate:.1%}", "bold") if each.level.has_goals else Text("-")


def _interval(each: Measurement) -> str:
    (low, high), places = each.tally.interval, decimals_for(each.tally.interval)
    return f"{low * 100:.{places}f}-{high:.{places}%}" if each.level.has_goals else "-"


def _near_misses(each: Measurement) -> str:
    return (
        f"{near_miss_rate(each.level, each.tally):.0%}" if each.level.has_goals and each.tally.losses else "-"
    )


def _unmet(each: Measurement) -> str:
    found = each.to_json()
    lines = [f"{goal['goal']} {goal['rate']:.0%}" for goal in found["unmet"]]
    lines += [f"lost by a {name} {rate:.0%}" for name, rate in found.get("lost_by", {}).items() if rate]
    if stuck := found["losses"]["stuck"]:
        lines.append(f"dead board {stuck:.0%}")
    return "\n".join(lines) or "-"
