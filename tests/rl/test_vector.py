import pickle
import sys
from dataclasses import replace
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from gemline import Game, UserError, kernel, load_level
from tests.engine.fuzzing import random_level
from tests.rl.playing import EVERYTHING, MINE, V1, any_legal, assert_same

# Short games, some of which are won.
LEVELS = [
    replace(load_level(MINE), moves=4),
    replace(EVERYTHING, moves=3),
    replace(load_level(1), collect=(("R", 3),)),
]


def play_alike(one, other, steps):
    """Both take the same actions, a few of them forbidden. Gives how many games were won."""
    rng, wins = np.random.default_rng(1), 0
    assert_same(one.reset(seed=3), other.reset(seed=3))
    for _ in range(steps):
        actions = any_legal(one.action_masks(), rng) * (rng.random(one.num_envs) < 0.9)
        result = one.step(actions)
        assert_same(result, other.step(actions))
        _, _, terminated, truncated, infos = result
        wins += infos.get("final_info", infos)["is_success"].sum()
        if one.metadata["autoreset_mode"] is AutoresetMode.DISABLED and terminated.any():
            assert_same(
                *(each.reset(options={"reset_mask": terminated | truncated}) for each in (one, other))
            )
    return wins


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("mode", "reward"), list(zip(AutoresetMode, ("progress", "win", "score"), strict=True))
)
def test_it_gives_what_lone_environments_give_in_a_sync_vector(mode, reward):
    options = {"levels": LEVELS, "reward": reward, "render_mode": "ansi"}
    native = gymnasium.make_vec(V1, 4, autoreset_mode=mode, **options)
    sync = gymnasium.make_vec(V1, 4, "sync", {"autoreset_mode": mode}, **options)
    assert not isinstance(native, type(sync))
    for name in (
        "observation_space",
        "action_space",
        "single_observation_space",
        "single_action_space",
        "metadata",
    ):
        assert getattr(native, name) == getattr(sync, name)
    assert play_alike(native, sync, 25) > 2
    assert native.render() == sync.render()
    some = np.array([True, False, True, True])
    assert_same(
        *(
            each.reset(seed=[9, 9, None, 2**70], options={"reset_mask": some, "level": LEVELS[1]})
            for each in (native, sync)
        )
    )
    assert_same(native.reset(), sync.reset())


@pytest.mark.parametrize(("size", "mode"), [(9, "NextStep"), (12, "SameStep")])
def test_it_gives_the_same_results_without_the_fast_extra(monkeypatch, size, mode):
    rng = Random(size)
    levels = ["test"] if size == 9 else list(filter(kernel.supports, (random_level(rng) for _ in range(40))))
    options = {"levels": levels, "size": size, "autoreset_mode": mode, "render_mode": "ansi"}
    fast = gymnasium.make_vec(V1, 48, engine="fast", **options)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "numba", None)
        plain = gymnasium.make_vec(V1, 48, **options)
        with pytest.raises(UserError, match=r"pip install .*fast"):
            gymnasium.make_vec(V1, levels=1, engine="fast")
    assert play_alike(fast, plain, 30) > 0
    assert fast.render() == plain.render()


def test_by_default_the_kernel_plays_and_a_copy_of_it_goes_on_alike(monkeypatch):
    monkeypatch.setattr(Game, "play", None)
    envs = gymnasium.make_vec(V1, 3, levels=LEVELS)
    actions = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    twin = pickle.loads(pickle.dumps(envs))
    assert_same(envs.step(actions), twin.step(actions))


def test_a_copy_that_ignores_the_mask_is_truncated_and_then_reset():
    envs = gymnasium.make_vec(V1, 1, levels=EVERYTHING)
    envs.reset(seed=1)
    assert [envs.step([263])[3][0] for _ in range(502)][498:] == [False, True, False, False]


def test_unseeded_copies_play_different_games_and_results_are_not_overwritten():
    envs = gymnasium.make_vec(V1, 2, levels=replace(load_level(30), seed=5))
    seen, infos = envs.reset()
    assert seen in envs.observation_space and not np.array_equal(*seen["board"])
    later, *_, later_infos = envs.step(infos["action_mask"].argmax(axis=1))
    for before, after in ((seen, later), (infos, later_infos)):
        assert not any(np.shares_memory(before[key], after[key]) for key in before)


def test_gymnasiums_vector_wrappers_work_on_it():
    envs = DictInfoToList(RecordEpisodeStatistics(gymnasium.make_vec(V1, 2, levels=LEVELS[1])))
    envs.reset(seed=1)
    for _ in range(3):
        *_, infos = envs.step(envs.unwrapped.action_masks().argmax(axis=1))
    assert [(info["episode"]["r"], info["episode"]["l"]) for info in infos] == [
        (info["score"], 3) for info in infos
    ]


def test_a_bad_call_is_named_and_changes_nothing():
    envs = gymnasium.make_vec(V1, 2, levels=replace(EVERYTHING, moves=1), autoreset_mode="Disabled")
    for call in (lambda: envs.step([0, 0]), lambda: envs.reset(options={"reset_mask": [True, False]})):
        with pytest.raises(ResetNeeded, match=r"call reset\(\) first"):
            call()
    legal = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    for call, complaint in [
        (lambda: envs.step([legal[0], 264]), "from 0 to 263, not 264"),
        (lambda: envs.step([0]), r"needs 2 whole numbers, not an array of shape \(1,\)"),
        (lambda: envs.step([0.0, 1.0]), "needs 2 whole numbers, .* float64"),
        (lambda: envs.reset(seed=[1]), "needs 2, one for each copy, not 1"),
        (lambda: envs.reset(seed=1.5), "seed is a whole number from 0 up, or a list of them, not 1.5"),
        (lambda: envs.reset(options={"reset_mask": [0, 1]}), "reset_mask needs 2 booleans"),
        (lambda: gymnasium.make_vec(V1, levels=1, engine="turbo"), "no engine called 'turbo'"),
        (lambda: gymnasium.make_vec(V1, 0), "num_envs is a whole number from 1 up, not 0"),
        (
            lambda: gymnasium.make_vec(V1, autoreset_mode="off"),
            "'NextStep', 'SameStep', 'Disabled', not 'off'",
        ),
    ]:
        with pytest.raises((UserError, TypeError), match=complaint):
            call()
    *_, terminated, _, infos = envs.step(legal)
    assert terminated.all() and not infos["illegal"].any()
    with pytest.raises(ResetNeeded, match="copy 0 has ended, and autoreset is disabled"):
        envs.step(legal)
