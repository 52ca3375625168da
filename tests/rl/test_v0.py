import importlib
import sys
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from gemline import CLASSIC, Game, load_level
from tests.playtest.bench import PATIO
from tests.rl.playing import EVERYTHING, MINE
from tests.test_docs import blocks

NAME = "gemline.rl:Gemline-v0"


@pytest.mark.filterwarnings("error", "ignore:.*Gemline-v0 is out of date")
@pytest.mark.parametrize(
    "options", [{}, {"level": 1}, {"level": EVERYTHING}, {"level": replace(PATIO, seed=-3)}]
)
def test_it_passes_gymnasiums_checks(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


def test_an_episode_is_the_engines_game():
    env, game = gymnasium.make(NAME), Game(CLASSIC, 7)
    swaps, (_, info) = env.unwrapped.swaps, env.reset(seed=7)
    total, ended = 0, False
    while not ended:
        assert {swaps[action] for action in np.flatnonzero(info["action_mask"])} == set(game.legal_moves())
        action = env.action_space.sample(info["action_mask"])
        _, reward, ended, truncated, info = env.step(action)
        game.play(swaps[action])
        total += reward
        assert not truncated
    assert (total, game.status, len(swaps)) == (game.score, "over", 112)


def test_the_observation_spells_out_the_position():
    seen, _ = gymnasium.make(NAME, level=EVERYTHING).reset(seed=1)

    def planes(row, column):
        return {plane: value for plane, value in enumerate(seen["board"][:, row, column]) if value}

    assert [planes(0, column) for column in range(4)] == [{0: 1}, {9: 1}, {2: 1, 6: 1}, {8: 1}]
    assert [planes(1, column) for column in range(4)] == [
        {1: 1, 13: 2},
        {3: 1, 11: 2},
        {12: 3},
        {4: 1, 7: 1, 13: 3},
    ]
    assert planes(2, 0) == {10: 1}
    assert seen["goals"].tolist() == [1, 1, 0, 0, 0, 1, 0, 0, 0]
    assert seen["moves_left"].tolist() == [30]


@pytest.mark.filterwarnings("error", "ignore:.*Gemline-v0 is out of date")
def test_a_level_of_format_2_adds_planes_and_goals_for_what_it_has():
    env = gymnasium.make(NAME, level=MINE, render_mode="rgb_array").unwrapped
    check_env(env)
    seen, _ = env.reset(seed=1)
    added = [
        {f"{chr(97 + column)}{row + 1}": plane[row, column] for row, column in np.argwhere(plane)}
        for plane in seen["board"][14:]
    ]
    assert added == [
        *[{"b7": 1, "f7": 1}, {"c3": 1}, {"f6": 2}, {"d2": 25}, {"b2": 1, "f3": 1}, {"d6": 2}, {"d4": 1}],
        *[{"a7": 1}, {"g1": 1}, {"b4": 2, "c4": 2, "d4": 2, "e4": 5}, {"c7": 1, "e7": 1, "g7": 1}],
        {f"{column}1": 1 for column in "abcdef"},
    ]
    assert list(seen["goals"]) == [1, 1, *[0] * 7, *[1] * 5]


def test_a_forbidden_swap_changes_nothing_gives_fresh_arrays_and_cannot_go_on_for_ever():
    env = gymnasium.make(NAME)
    first, info = env.reset(seed=1)
    action = info["action_mask"].argmin()
    second, reward, ended, truncated, info = env.step(action)
    assert (reward, ended, truncated, info["illegal"]) == (0, False, False, True)
    for key in first:
        assert np.array_equal(first[key], second[key])
        assert not np.shares_memory(first[key], second[key])
    assert [env.step(action)[3] for _ in range(499)][-2:] == [False, True]
    with pytest.raises(ValueError, match="from 0 to 111"):
        env.step(-1)


def test_both_kinds_of_vector_environment_play_the_same_games():
    def rewards(mode, **options):
        envs = gymnasium.make_vec(NAME, 2, mode, options, level=PATIO)
        _, info = envs.reset(seed=3)
        seen = []
        for _ in range(25):
            _, reward, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
            seen.append(reward.tolist())
        envs.close()
        return seen

    in_turn = rewards("sync")
    assert in_turn == rewards("async", context="spawn")
    assert min(map(sum, zip(*in_turn[12:], strict=True))) > 0


@pytest.mark.parametrize(("mode", "options"), [(None, {}), ("sync", {}), ("async", {"context": "spawn"})])
def test_the_copies_of_a_seeded_level_play_different_games(mode, options):
    envs = gymnasium.make_vec(NAME, 2, mode, options, level=replace(PATIO, seed=5))
    first, second = envs.reset()[0]["board"]
    envs.close()
    assert not np.array_equal(first, second)


def test_a_lone_environment_starts_from_the_levels_seed():
    level = replace(PATIO, seed=5)
    env = gymnasium.make(NAME, level=level)
    env.reset()
    assert env.unwrapped.game.to_json() == Game(level).to_json()


def test_a_level_may_be_one_of_numpys_numbers():
    assert gymnasium.make(NAME, level=np.int64(3)).unwrapped.game.level == load_level(3)
    with pytest.raises(TypeError, match=r"a campaign number or .classic., not 3\.5"):
        gymnasium.make(NAME, level=3.5)


def test_reset_refuses_options():
    with pytest.raises(ValueError, match="no reset options, so 'level' would do nothing"):
        gymnasium.make(NAME).reset(options={"level": 3})


def test_a_finished_game_allows_no_action():
    env = gymnasium.make(NAME, level=replace(CLASSIC, moves=1))
    _, info = env.reset(seed=1)
    _, _, ended, _, info = env.step(info["action_mask"].argmax())
    assert ended and not info["action_mask"].any()


def test_rendering():
    text, image = (gymnasium.make(NAME, level=EVERYTHING, render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset()
    image.reset()
    assert text.render().startswith(f"{EVERYTHING.board}\nscore 0, moves left 30, layers left 5")
    frame = image.render()
    assert (frame.shape, frame.dtype) == ((176, 272, 3), np.uint8)
    assert frame[40, 40].argmax() == 0


def test_the_manuals_example_plays_a_whole_game(capsys):
    (example,) = (block for block in blocks("docs/rl.md", "python") if "Gemline-v0" in block)
    exec(example, {})
    assert "moves left 0" in capsys.readouterr().out


def test_without_the_extra_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "gemline.rl", raising=False)
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    with pytest.raises(ImportError, match=r'pip install "\.\[rl\]"'):
        importlib.import_module("gemline.rl")
