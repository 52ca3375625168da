"""Calling the compiled code."""

import numpy as np
from numpy.typing import NDArray

from gemline.kernel import loading
from gemline.kernel.records import Records, records
from gemline.kernel.rules.state import Game
from gemline.kernel.tasks.playtest import Outcome
from gemline.kernel.tasks.stepping import Seat

# The names of `rules/state.py`'s numbers.
STATUSES = ("playing", "won", "lost", "over")
LOSSES = (None, "fuse", "moves", "stuck")

_NO_OUTCOMES, _NO_SEATS, _NO_GAMES = (records(kind, 0) for kind in (Outcome, Seat, Game))
_NO_PICTURES = np.zeros(0, np.uint8)


def call(
    task: int,
    desk: Records,
    levels: Records,
    outcomes: Records = _NO_OUTCOMES,
    seats: Records = _NO_SEATS,
    games: Records = _NO_GAMES,
    pictures: NDArray[np.uint8] = _NO_PICTURES,
    backgrounds: NDArray[np.uint8] = _NO_PICTURES,
) -> None:
    """Compiled code checks no index, so whoever fills these records has to."""
    loading.entry_point()(task, desk, levels, outcomes, seats, games, pictures, backgrounds)


def word_of(number: int) -> int:
    """A seed's low 64 bits."""
    return number % 2**64
