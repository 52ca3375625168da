"""`gemline stats`: the player's win rates beside the bot's."""

import json
from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Annotated, Any, NotRequired, cast

import typer

from gemline.app.protocol.modes import BestsPayload, ModesPayload
from gemline.app.protocol.profile import StatisticsReply
from gemline.cli.terminal import plain_console, printable
from gemline.levels.bundled import CAMPAIGN, DEEP
from gemline.messages import UserError


class _Report(StatisticsReply, ModesPayload):
    # Beside the first campaign, the second.
    deep: NotRequired[StatisticsReply]


def stats(
    profile: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose statistics; without this, the last to play.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    pack: Annotated[str, typer.Option(metavar="ID", help="A pack's id, folder or zip.")] = CAMPAIGN,
) -> None:
    """Show your plays and win rates beside the bot's."""
    report = _report(profile, pack)
    if as_json:
        print(json.dumps(report, indent=2))
        return
    _print(report)
    if "deep" in report and report["deep"]["levels"]:
        print()
        _print(report["deep"])
    if report["pack"]["id"] == CAMPAIGN:
        for line in _lines_of_modes(report):
            print(line)


def _report(name: str | None, pack_name: str) -> _Report:
    # Imported here, so that the other commands start without loading the saves.
    from gemline.app.context import Context
    from gemline.app.overview import modes_payload
    from gemline.app.profiles import FIRST_NAME, named, new_player
    from gemline.app.statistics import statistics_payload
    from gemline.app.store import Store
    from gemline.app.store.errors import Damaged
    from gemline.app.store.memory import GUEST
    from gemline.app.store.profiles import Profile
    from gemline.cli.given_packs import checked_packs
    from gemline.hosts.home import data_folder
    from gemline.messages import quoted

    try:
        with closing(Store(data_folder())) as store, store.transaction() as records:
            context = Context(store)
            if not context.find_pack(pack_name, records) and Path(pack_name).exists():
                (pack,) = checked_packs([Path(pack_name)])
            else:
                pack = context.pack(pack_name, records)
            profiles = records.profiles.all()
            latest = records.profiles.last_used() or Profile(GUEST, new_player(str(FIRST_NAME)))
            if profile := latest if name is None else named(name, profiles):
                plays = list(records.plays.of(profile.id))
                modes = modes_payload(profile, records, date.today())
                report = cast(_Report, {**statistics_payload(profile.player, plays, pack), **modes})
                if pack.id == CAMPAIGN and (deep := context.find_pack(DEEP)):
                    report["deep"] = statistics_payload(profile.player, plays, deep)
                return report
    except Damaged as damage:
        raise UserError(f"{str(damage).removesuffix('.')}; start gemline to restore them.") from None
    known = ", ".join(each.player.name for each in profiles)
    raise UserError(f"There is no profile {quoted(name)}" + (f"; try {known}." if known else "."))


def _print(report: StatisticsReply) -> None:
    from rich import box
    from rich.table import Table

    console = plain_console()
    totals = report["totals"]
    is_campaign = report["pack"]["id"] == CAMPAIGN
    whose = report["name"] if is_campaign else f"{report['name']}, in {report['pack']['name']}"
    console.print(
        f"{printable(whose)}: {totals['levelsWon']} of {totals['levelCount']} levels won, "
        f"{totals['stars']} of {totals['mostStars']} stars"
    )
    if report["levels"]:
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        for title in ("Level", "Name", "Stars", "Best", "Plays", "Wins", "You", "Bot", "Power-ups"):
            table.add_column(title, justify="left" if title == "Name" else "right", overflow="fold")
        for level in report["levels"]:
            result = (
                str(level["number"]),
                printable(level["name"]),
                str(level["stars"]),
                f"{level['best']:,}",
            )
            table.add_row(*result, *_tally_cells(level))
        table.add_section()
        table.add_row("", "All", str(totals["stars"]), "", *_tally_cells(totals), style="bold")
        console.print(table, soft_wrap=False)
        console.print("You and Bot are win rates. The bot is the casual one, with no power-ups.")
    else:
        console.print(f"No {'campaign level' if is_campaign else 'level of this pack'} has been played yet.")
    if used := [f"{name} {count:,}" for name, count in totals["powerUps"].items() if count]:
        console.print(f"Power-ups used: {', '.join(used)}")


def _lines_of_modes(report: _Report) -> Iterator[str]:
    classic, daily, zen, rush = report["classic"], report["daily"], report["zen"], report["rush"]
    if classic["plays"]:
        yield f"Classic: {classic['plays']:,} played, best score {classic['best']:,}"
    if daily["played"]:
        streaks = f"streak {daily['streak']:,}, best streak {daily['bestStreak']:,}"
        yield f"Daily: {daily['played']:,} played, {daily['won']:,} won, {streaks}"
    if zen["bestScore"]:
        yield f"Zen: score {zen['score']:,} at move {zen['moves']:,}, {_in_words(zen)}"
    if rush["plays"]:
        yield f"Rush: {rush['plays']:,} played, {_in_words(rush)}"


def _in_words(bests: BestsPayload) -> str:
    return (
        f"best score {bests['bestScore']:,}, best move {bests['bestMove']:,}, best chain {bests['bestChain']}"
    )


def _tally_cells(tally: Mapping[str, Any]) -> list[str]:
    rates = ("-" if rate is None else f"{rate:.0%}" for rate in (tally["winRate"], tally.get("botWinRate")))
    return [f"{tally['plays']:,}", f"{tally['wins']:,}", *rates, f"{sum(tally['powerUps'].values()):,}"]
