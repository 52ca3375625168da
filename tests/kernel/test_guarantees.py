"""A short run of the audit that checks both guarantees after every move in the kernel."""

import pytest

from benchmarks.audit import audit, audit_level
from gemline import parse_level
from gemline.kernel.levels import cell_number, translated
from gemline.kernel.rules.pieces import UNDRAWN


def test_both_hold_on_random_levels():
    assert audit(seed=0, moves=100_000)["moves"] >= 100_000


def test_a_broken_guarantee_is_noticed():
    levels = translated([parse_level("? ? ?\n? ? ?\n? ? ?")])
    # No rule looks at a cell outside the board, so this one is never drawn.
    levels["start"]["color"][0, cell_number((5, 5))] = UNDRAWN
    with pytest.raises(AssertionError, match=r"never drawn.*seed \d+"):
        audit_level(levels, seed=0, games=1)
