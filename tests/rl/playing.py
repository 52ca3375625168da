"""What the tests of Gemline-v1 share."""

import numpy as np

from gemline import parse_level
from tests.cli.running import SAMPLES

V1 = "gemline.rl:Gemline-v1"
# It has every element and device of format 2.
MINE = SAMPLES / "level-2.toml"
EVERYTHING = parse_level('''
board = """
R  D   G*  W   Y
Y2 B~~ XXX V+3 M
_  G   R   B   G
"""
[goals]
collect = { B = 4 }
''')


def any_legal(masks, rng):
    """A random legal action for each mask, or 0 if it allows none."""
    return (masks * (1 + rng.random(masks.shape))).argmax(axis=-1)


def assert_same(one, other):
    """Results are equal in their structure, their types and their values."""
    assert type(one) is type(other)
    if isinstance(one, dict):
        assert one.keys() == other.keys()
        for key in one:
            assert_same(one[key], other[key])
    elif isinstance(one, tuple) or (isinstance(one, np.ndarray) and one.dtype == object):
        for mine, theirs in zip(one, other, strict=True):
            assert_same(mine, theirs)
    elif isinstance(one, np.ndarray):
        assert one.dtype == other.dtype and np.array_equal(one, other)
    else:
        assert one == other
