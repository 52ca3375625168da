"""The report's plots, each as the text of an SVG file. No level's name is ever drawn in one."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from gemline.engine.level import Level
from gemline.engine.pieces import CELLS
from gemline.playtest.tally import TrialTally, wilson

NIGHT, SOFT, CYAN, GOLD, GREEN, PINK = "#0b1021", "#b8c4f0", "#5cc8ff", "#ffd166", "#50d890", "#ff5d8f"
_HEAT = LinearSegmentedColormap.from_list("heat", ["#232e6b", "#6d42f5", PINK, GOLD])
_BOT_COLORS = {"random": PINK, "casual": CYAN, "greedy": GREEN, "search": "#b79bff"}
_OWN_BOT_COLORS = ("#ff9f43", "#ffffff", "#d4f04a", "#8d99ae")
_BARS = 24
_STYLE: dict[Any, Any] = {
    "axes.edgecolor": "#3b4788",
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "axes.labelcolor": SOFT,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.sans-serif": ["DejaVu Sans", "Segoe UI", "Helvetica", "Arial"],
    "font.size": 9,
    "grid.color": "#252f66",
    "legend.frameon": False,
    "svg.fonttype": "none",
    # Without a salt of its own, Matplotlib gives the same plot other ids each time.
    "svg.hashsalt": "gemline",
    "text.color": SOFT,
    # The name of a user's bot may hold dollar signs.
    "text.parse_math": False,
    "xtick.color": SOFT,
    "xtick.major.size": 0,
    "ytick.color": SOFT,
    "ytick.major.size": 0,
}


def budget_plot(level: Level, tallies: Mapping[str, TrialTally], longest: int) -> str:
    """`tallies` are by bot."""
    budgets = range(longest + 1)
    with _plot(3.9, 3.1) as (axes, svg):
        for bot, tally in tallies.items():
            color = _color_of(bot, tallies)
            wins = [tally.wins_within(budget) for budget in budgets]
            lows, highs = zip(*(wilson(won, tally.games) for won in wins), strict=True)
            axes.fill_between(budgets, lows, highs, color=color, alpha=0.2, linewidth=0)
            _glowing(axes, budgets, [tally.per_game(won) for won in wins], color, bot)
            axes.plot(
                level.moves, tally.win_rate, "o", color=GOLD, markeredgecolor=NIGHT, markersize=8, zorder=3
            )
        _mark(axes, level.moves, f"budget {level.moves}")
        if len(tallies) > 1:
            axes.legend(loc="upper left", handlelength=1)
        axes.set(xlim=(0, longest), xlabel="moves")
        _rate_axes(axes)
    return svg.getvalue()


def moves_left_plot(wins: Counter[int]) -> str:
    with _plot(3.9, 3.1) as (axes, svg):
        axes.bar(list(wins), list(wins.values()), 0.84, color=GREEN)
        axes.set(xlim=(-0.7, max(5, *wins) + 0.7), xlabel="moves left", ylabel="wins")
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    return svg.getvalue()


def score_plot(level: Level, tally: TrialTally) -> str:
    lowest, highest = min(tally.scores), max(tally.scores)
    edges = MaxNLocator(_BARS, integer=True).tick_values(lowest, max(highest + 1, lowest + _BARS * 10))
    groups = [("games", tally.scores, CYAN)]
    if level.has_goals:
        groups = [("lost", tally.scores - tally.winning_scores, PINK), ("won", tally.winning_scores, GREEN)]
    with _plot(3.9, 3.1) as (axes, svg):
        start, step = int(edges[0]), int(edges[1] - edges[0])
        stacked: Counter[int] = Counter()
        for label, scores, color in groups:
            bars: Counter[int] = Counter()
            for score, games in scores.items():
                bars[score - (score - start) % step] += games
            if lefts := sorted(bars):
                heights, bottoms = [bars[left] for left in lefts], [stacked[left] for left in lefts]
                middles = [left + step / 2 for left in lefts]
                axes.bar(middles, heights, step * 0.84, bottoms, color=color, label=label)
            stacked += bars
        for stars, score in enumerate(level.stars, 2):
            if edges[0] <= score <= edges[-1]:
                _mark(axes, score, "★" * stars, "right" if stars == 2 else "left")
        if level.has_goals:
            axes.legend(loc="upper right", handlelength=0.8)
        axes.set(xlabel="score", ylabel="games")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    return svg.getvalue()


def heat_plot(level: Level, tally: TrialTally) -> str:
    board = level.board
    hottest = max(tally.uncleared.values(), default=1)
    with _plot(3.9, 3.1) as (axes, svg):
        for cell in sorted(board.grid.cells_in(board.where(CELLS))):
            heat, corner = tally.uncleared[cell] / hottest, (cell.column - 0.33, cell.row - 0.33)
            axes.add_patch(
                FancyBboxPatch(corner, 0.66, 0.66, "round,pad=0.13", color=_HEAT(heat), linewidth=0)
            )
            if heat:
                percent = 100 * tally.per_game(tally.uncleared[cell])
                axes.text(
                    cell.column,
                    cell.row,
                    f"{percent:.0f}" if percent >= 1 else "<1",
                    color=NIGHT if heat > 0.55 else "white",
                    fontsize=min(9, 72 / max(board.width * 0.8, board.height)),
                    ha="center",
                    va="center_baseline",
                )
        axes.set(xlim=(-0.5, board.width - 0.5), ylim=(board.height - 0.5, -0.5), aspect="equal")
        axes.set_xticks(range(board.width), [chr(ord("a") + column) for column in range(board.width)])
        axes.set_yticks(range(board.height), [str(row + 1) for row in range(board.height)])
        axes.grid(False)
        axes.spines["bottom"].set_visible(False)
    return svg.getvalue()


def curve_plot(places: Sequence[int], tallies: Mapping[str, Sequence[TrialTally]]) -> str:
    """Each bot's win rates, by the levels' places in the report."""
    # The marks shrink where many levels share the width.
    size = min(1, max(0.15, 60 / len(places)))
    with _plot(11.5, 2.7) as (axes, svg):
        for bot, own in tallies.items():
            color, rates = _color_of(bot, tallies), [tally.win_rate for tally in own]
            lows, highs = zip(*(tally.interval for tally in own), strict=True)
            axes.vlines(places, lows, highs, color=color, alpha=0.35, linewidth=6 * size, capstyle="round")
            _glowing(axes, places, rates, color, bot)
            dots = color if len(tallies) > 1 else GOLD
            axes.plot(
                places, rates, "o", color=dots, markeredgecolor=NIGHT, markersize=7 * size, clip_on=False
            )
        if len(tallies) > 1:
            axes.legend(loc="lower right", bbox_to_anchor=(1, 0.97), ncols=len(tallies), borderaxespad=0)
        axes.set(xlim=(places[0] - 0.5, places[-1] + 0.5), xlabel="place in this report")
        _rate_axes(axes, most_ticks=20)
    return svg.getvalue()


def _color_of(bot: str, bots: Collection[str]) -> str:
    if len(bots) == 1:
        return CYAN
    own = [each for each in bots if each not in _BOT_COLORS]
    return _BOT_COLORS.get(bot) or _OWN_BOT_COLORS[own.index(bot) % len(_OWN_BOT_COLORS)]


@contextmanager
def _plot(width: float, height: float) -> Iterator[tuple[Axes, StringIO]]:
    """Axes to draw on, and the file that holds the drawing once the block has ended."""
    with rc_context(_STYLE):
        figure, svg = Figure((width, height)), StringIO()
        # Fixed margins, because a layout engine would draw every plot twice.
        figure.subplots_adjust(0.5 / width, 0.42 / height, 1 - 0.15 / width, 1 - 0.22 / height)
        yield figure.add_subplot(), svg
        figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None, "Creator": None})


def _glowing(axes: Axes, across: Sequence[int], rates: Sequence[float], color: str, label: str) -> None:
    axes.plot(across, rates, color=color, linewidth=7, alpha=0.12)
    # A legend leaves out a label that begins with an underscore.
    axes.plot(across, rates, color=color, linewidth=2, label=f" {label}" if label[0] == "_" else label)


def _mark(axes: Axes, at: int, label: str, align: str = "center") -> None:
    axes.axvline(at, color=GOLD, linewidth=1, linestyle=(0, (3, 3)))
    axes.text(at, 1.02, label, color=GOLD, ha=align, transform=axes.get_xaxis_transform())


def _rate_axes(axes: Axes, most_ticks: int = 7) -> None:
    axes.set(ylim=(-0.01, 1.02), yticks=(0, 0.25, 0.5, 0.75, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.xaxis.set_major_locator(MaxNLocator(most_ticks, integer=True, steps=(1, 2, 5, 10)))
