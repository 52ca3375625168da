"""The kernel's bots play the very games that the engine's do."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.soak import check_bots
from gemline import CLASSIC, parse_level
from gemline.kernel import supports, trials
from gemline.levels.bundled import BUNDLED, bundled_pack
from gemline.playtest.bots import BOTS
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial, playtest
from tests.engine.fuzzing import random_level
from tests.playtest.bench import PATIO


@pytest.mark.parametrize(("bot", "levels"), [("random", 20), ("casual", 80), ("greedy", 40), ("search", 10)])
def test_a_bot_plays_random_levels_alike(bot, levels):
    rng = Random(bot)
    assert sum(check_bots(random_level(rng), bot, rng) for _ in range(levels)) > 3 * levels


@pytest.mark.parametrize("pack", BUNDLED)
def test_the_bundled_levels_are_played_alike(pack):
    levels = [entry.level for entry in bundled_pack(pack).levels if supports(entry.level)]
    assert levels
    for number, level in enumerate(levels):
        trial = Trial(level, games=1, seed=number, recorded=True)
        assert finish(trials.playtest(trial)) == finish(playtest(trial)), level.name


@pytest.mark.parametrize("bot", BOTS)
def test_classic_is_played_alike(bot):
    trial = Trial(replace(CLASSIC, moves=4), bot, games=2, recorded=True)
    assert finish(trials.playtest(trial)) == finish(playtest(trial))


@pytest.mark.parametrize("seed", [-1, 2**64 + 5, 10**30])
def test_any_seed_and_any_part_of_a_series_are_played_alike(seed):
    trial = Trial(PATIO, games=12, seed=seed, first=9_999_000, overtime=14, recorded=True)
    assert finish(trials.playtest(trial)) == finish(playtest(trial))


def test_a_level_that_would_not_fit_is_refused():
    level = parse_level("? ? ?\n" * 3)
    assert supports(level)
    long_script = replace(level, refill=(("R",) * 70_000,))
    assert not supports(long_script)
    with pytest.raises(ValueError, match="cannot play"):
        finish(trials.playtest(Trial(long_script)))
