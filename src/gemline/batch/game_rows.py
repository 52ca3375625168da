"""A CSV row for each game, written so that a spreadsheet shows it and runs none of it."""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from io import StringIO

from gemline.engine.level import SPECIALS_BY_NAME
from gemline.playtest.jobs import Job, as_part
from gemline.playtest.tally import GameRecord, TrialTally
from gemline.playtest.trials import NEAR_MISS_MOVES, Runner, Trial

_COLUMNS = (
    *("level", "name", "bot", "game", "seed", "result", "lost_by", "near_miss"),
    *("moves", "moves_used", "moves_left", "moves_needed", "score", "stars", "shuffles", "hunting_moves"),
    "unmet",
    *(f"made_{name}" for name in SPECIALS_BY_NAME),
)
# Excel reads a CSV file as UTF-8 only if it begins with a byte order mark.
HEADER = f"\N{BYTE ORDER MARK}{','.join(_COLUMNS)}\r\n"
# No more games than this are held at a time. Workers finish them in any order, so they wait to be sorted.
_GAMES_A_BATCH = 2000
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# In many countries a spreadsheet also begins a cell after each semicolon.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-+=@\uff0d\uff0b\uff1d\uff20])')


def writing_rows(run: Runner, label: str, write: Callable[[str], None]) -> Runner:
    """A runner that writes out the games of each recorded trial, in order, and keeps none of them."""

    def run_and_write(trial: Trial) -> Job[TrialTally]:
        tally = TrialTally()
        while (done := tally.games) < trial.games:
            batch = replace(trial, first=trial.first + done, games=min(trial.games - done, _GAMES_A_BATCH))
            part = yield from as_part(run(batch), done / trial.games, (done + batch.games) / trial.games)
            rows = StringIO()
            csv.writer(rows).writerows(_row(label, trial, *each) for each in sorted(part.records.items()))
            write(rows.getvalue())
            tally.add(replace(part, records={}))
        return tally

    return run_and_write


def _row(label: str, trial: Trial, number: int, game: GameRecord) -> Iterable[object]:
    budget = trial.level.moves
    # A report plays on for longer, which must not change a row.
    needed = game.moves_needed if (game.moves_needed or 0) <= budget + NEAR_MISS_MOVES else None
    near_miss = int(needed is not None) if game.lost_by else None
    # A spreadsheet would round a number of 16 digits. Python and `--seed` read this form as one.
    seed = f"{game.seed:_}"
    return (
        *map(_text, (label, trial.level.name, str(trial.bot))),
        *(number + 1, seed, game.status, game.lost_by),
        *(near_miss, budget, game.moves_used, budget - game.moves_used, needed),
        *(game.score, game.stars, game.shuffles, game.hunting_moves),
        " / ".join(f"{goal} {left}" for goal, left in game.shortfall.items()),
        *(game.made.get(name, 0) for name in SPECIALS_BY_NAME),
    )


def _text(text: str) -> str:
    return _BEFORE_FORMULA.sub("'", _CONTROL.sub(" ", text))
