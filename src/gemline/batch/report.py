"""The playtest report: one HTML file that needs no script and no network."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from gemline.batch import plots
from gemline.levels.packs import Pack
from gemline.messages import counted
from gemline.playtest.figures import figures, moves_left, near_miss_rate
from gemline.playtest.measurements import Measurement, all_findings, main_one
from gemline.playtest.tally import TrialTally, decimals_for
from gemline.playtest.trials import NEAR_MISS_MOVES, has_things_to_clear

# What the level was called on the command line, and what each bot made of it.
Result = tuple[str, Sequence[Measurement]]

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Gemline playtest</title>
<style>{style}</style>
<header><h1>Gemline playtest</h1><p>{method}</p></header>
<main>{sections}</main>
</html>
"""
_CAUSES = {"moves": "Out of moves", "stuck": "A dead board"}


def report_page(results: Sequence[Result], pack: Pack | None = None) -> str:
    """All of the results are of the same bots, seed and number of games."""
    trial, bots = results[0][1][0].trial, [_bot(each) for each in results[0][1]]
    who = f"{', '.join(bots[:-1])} and {bots[-1]} bots" if len(bots) > 1 else f"{bots[0]} bot"
    games = counted(trial.games, "game")
    sections = [_overview(results, pack)] if len(results) > 1 else []
    sections += [_level(place, *result) for place, result in enumerate(results, 1)]
    return _PAGE.format(
        style=files("gemline.batch").joinpath("report.css").read_text(encoding="utf-8"),
        method=f"The {who}, without power-ups · {games} a level · seed {trial.seed}",
        sections="\n".join(sections),
    )


def _overview(results: Sequence[Result], pack: Pack | None) -> str:
    bots = [str(each.trial.bot) for each in results[0][1]]
    rated = {place: own for place, (_, own) in enumerate(results, 1) if own[0].level.has_goals}
    curve = ""
    if len(rated) > 1:
        tallies = {bot: [own[column].tally for own in rated.values()] for column, bot in enumerate(bots)}
        note, plot = "Each level's win rate, with its 95% interval", plots.curve_plot(list(rated), tallies)
        curve = f'<div class="wide" tabindex="0">{_figure("Difficulty curve", note, plot)}</div>'
    rates = list(map(_text, bots)) if len(bots) > 1 else ["Win rate"]
    columns = ("#", "Level", "Moves", *rates, "Near misses", "Mean score", "Findings", "Most often unmet")
    table = _table("levels", columns, [_row(place, *result) for place, result in enumerate(results, 1)])
    title = f"{_text(pack.name)}: all" if pack else "All"
    return f"<section><h2>{title} {len(results):,} levels</h2>{curve}{table}</section>"


def _row(place: int, source: str, measurements: Sequence[Measurement]) -> Sequence[object]:
    main = main_one(measurements)
    level, found = main.level, len(all_findings(measurements))
    return (
        place,
        f'<a href="#level-{place}">{_text(level.name or source)}</a>',
        level.moves,
        *map(_win_rate, measurements),
        _near_misses(main),
        f"{main.tally.mean_score:,.0f}",
        f"<mark>{found}</mark>" if found else "–",
        next((goal["goal"] for goal in figures(level, main.tally)["unmet"]), "–"),
    )


def _level(place: int, source: str, measurements: Sequence[Measurement]) -> str:
    main = main_one(measurements)
    level = main.level
    about = f"{level.board.width}×{level.board.height} · {len(level.palette)} colours · {level.moves} moves"
    bots = ""
    if len(measurements) > 1:
        about += f" · the {_bot(main)} bot, where no other is named"
        columns = ("Bot", "Win rate", "Near misses", "Spare moves", "Mean score", "Specials a game")
        bots = _table("bots", columns, map(_bot_row, measurements))
    said = "".join(f"<li>{_text(str(finding))}</li>" for finding in all_findings(measurements))
    findings = f'<ul class="findings" aria-label="Findings">{said}</ul>' if said else ""
    tiles = "".join(
        f"<div><dt>{name}</dt><dd>{value}<small>{note}</small></dd></div>"
        for name, value, note in _facts(main)
    )
    return (
        f'<section id="level-{place}"><header><h2>{_text(level.name or source)}</h2>'
        f"<p>{_text(f'level {source}' if source.isdecimal() else source)} · {about}</p></header>"
        f"{findings}<dl>{tiles}</dl>{bots}"
        f'<div class="plots">{"".join(_figures(measurements))}</div></section>'
    )


def _bot_row(each: Measurement) -> Sequence[object]:
    tally = each.tally
    return (
        _bot(each),
        _win_rate(each),
        _near_misses(each),
        _spare_moves(tally),
        f"{tally.mean_score:,.0f}",
        f"{tally.per_game(tally.made.total()):.1f}",
    )


def _facts(main: Measurement) -> list[tuple[str, str, str]]:
    tally, found = main.tally, main.to_json()
    score = ("Mean score", f"{tally.mean_score:,.0f}", f"± {tally.score_margin:,.0f}")
    shuffles = ("Shuffles", f"{found['shuffles']:.2f}", "a game")
    if not main.level.has_goals:
        low, middle, high = found["score_percentiles"].values()
        return [score, ("Median score", f"{middle:,}", f"8 in 10 from {low:,} to {high:,}"), shuffles]
    low, _, high = found["moves_left_percentiles"].values()
    return [
        ("Win rate", f"{tally.win_rate:.1%}", f"95% interval {_interval(tally)}"),
        ("Near misses", _near_misses(main), f"of losses, won with {NEAR_MISS_MOVES} more moves"),
        (
            "Spare moves",
            _spare_moves(tally),
            f"8 in 10 wins from {low} to {high}" if tally.wins else "in a win",
        ),
        score,
        shuffles,
    ]


def _figures(measurements: Sequence[Measurement]) -> Iterator[str]:
    main = main_one(measurements)
    level, tally, found = main.level, main.tally, main.to_json()
    if level.has_goals:
        tallies = {str(each.trial.bot): each.tally for each in measurements}
        plot = plots.budget_plot(level, tallies, max(main.trial.overtime, level.moves))
        yield _figure("Win rate by move budget", "Lost games were played on past the budget", plot)
    if tally.wins:
        plot = plots.moves_left_plot(moves_left(level, tally))
        yield _figure("Moves left", "How many wins had each number of moves to spare", plot)
    yield _figure("Scores", "How many games ended with each score", plots.score_plot(level, tally))
    left = "ended with something to clear" if has_things_to_clear(level) else "never cleared the cell"
    yield _figure("Cells left uncleared", f"% of games that {left}", plots.heat_plot(level, tally))
    if any(found["losses"].values()):
        causes = [(_CAUSES.get(cause, f"A {cause}"), rate) for cause, rate in found["losses"].items() if rate]
        causes += [
            (
                f"Unmet: {goal['goal']}<small>{goal['mean_left']:,} of {goal['target']:,} left</small>",
                goal["rate"],
            )
            for goal in found["unmet"]
        ]
        yield _bars(
            "Why games were lost", "% of games", [(name, rate, f"{rate:.0%}") for name, rate in causes]
        )
    if made := found["specials_made"]:
        most = max(made.values()) or 1
        bars = [(name.capitalize(), mean / most, f"{mean:.1f}") for name, mean in made.items()]
        yield _bars("Specials made", "In a game, without the finale", bars)


def _bars(title: str, note: str, bars: Iterable[tuple[str, float, str]]) -> str:
    """Each bar has a name, a length from 0 to 1, and its value in words."""
    items = "".join(
        f'<li style="--share: {share:.1%}"><span>{name}</span><b>{value}</b></li>'
        for name, share, value in bars
    )
    return (
        f'<figure><figcaption>{title}<small>{note}</small></figcaption><ul class="bars">{items}</ul></figure>'
    )


def _table(kind: str, columns: Iterable[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f"<th>{column}</th>" for column in columns)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    table = f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    return f'<div class="wide" tabindex="0">{table}</div>'


def _bot(each: Measurement) -> str:
    return _text(str(each.trial.bot))


def _win_rate(each: Measurement) -> str:
    return (
        f"<b>{each.tally.win_rate:.1%}</b> <small>{_interval(each.tally)}</small>"
        if each.level.has_goals
        else "–"
    )


def _near_misses(each: Measurement) -> str:
    return (
        f"{near_miss_rate(each.level, each.tally):.0%}" if each.level.has_goals and each.tally.losses else "–"
    )


def _spare_moves(tally: TrialTally) -> str:
    return f"{tally.per_win(tally.spare_moves):.1f}" if tally.wins else "–"


def _figure(title: str, note: str, svg: str) -> str:
    image = f'<img alt="Plot: {title}" src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'
    return f"<figure><figcaption>{title}<small>{note}</small></figcaption>{image}</figure>"


def _interval(tally: TrialTally) -> str:
    (low, high), places = tally.interval, decimals_for(tally.interval)
    return f"{low * 100:.{places}f}–{high:.{places}%}"


def _text(text: str) -> str:
    # A file's name need not be valid Unicode.
    return escape(text.encode(errors="replace").decode())
