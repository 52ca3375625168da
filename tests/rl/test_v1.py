from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from gemline import CLASSIC, Game, UserError, load_level, parse_level
from gemline.engine.elements import ELEMENTS, slime
from gemline.engine.goals import opening_goals
from gemline.levels.pack_files import load_pack, zipped
from gemline.playtest.bots import hint
from gemline.rl.observations import device_planes
from tests.cli.running import SAMPLES
from tests.rl.playing import EVERYTHING, MINE, V1, any_legal, assert_same
from tests.test_docs import blocks

LARGEST = parse_level(
    "moves = 999\nboard = '''\n" + ("? " * 12 + "\n") * 12 + "'''\n[goals]\nscore = 1000000000"
)


def make(levels=EVERYTHING, **options):
    return gymnasium.make(V1, levels=levels, **options).unwrapped


def filled(values):
    return {place: pytest.approx(value) for place, value in enumerate(values.tolist()) if value}


def rewards_of(env, choose, seed):
    env.reset(seed=seed)
    rewards, ended = [], False
    while not ended:
        _, reward, ended, _, info = env.step(env.swaps.index(choose(env.game)))
        rewards.append(reward)
    return rewards, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [{"levels": "classic", "size": 8}, {"levels": [MINE, EVERYTHING, LARGEST], "reward": "progress"}],
)
def test_it_passes_gymnasiums_checks(options):
    check_env(make(**options))


def test_the_spaces_are_the_promised_ones_whatever_the_levels():
    small, every = make(), gymnasium.make(V1).unwrapped
    assert (small.observation_space, small.action_space) == (every.observation_space, every.action_space)
    assert {
        key: (box.shape, box.dtype.name, box.high.max()) for key, box in every.observation_space.items()
    } == {
        "board": ((32, 12, 12), "uint8", 144),
        "goals": ((33,), "float32", 1),
        "moves_left": ((1,), "float32", 999),
        "new_pieces": ((32,), "float32", 1),
        "targets": ((33,), "float32", 10),
    }
    assert (every.action_space.n, make(size=9).action_space.n, len(every.levels)) == (264, 144, 132)
    assert [str(every.swaps[action]) for action in (0, 11, 132, 263)] == [
        "a1-b1",
        "a2-b2",
        "a1-a2",
        "l11-l12",
    ]
    assert make(LARGEST).reset()[0] in every.observation_space


def test_the_planes_keep_their_numbers():
    promised = "bomb cross rainbow dwarf hole ice stone layer slime boulder geode fuse key gate firefly"
    named = {element.rl_plane: element.name for element in ELEMENTS}
    assert [named[number] for number in range(6, 21)] == promised.split()
    assert sorted(device_planes(load_level(MINE))) == [21, 22, 23, 24, 25]
    assert all(number < 21 or 25 < number < 32 for number in named if number)


def test_the_observation_spells_out_the_position_and_pads_it_with_holes():
    seen, _ = make(replace(EVERYTHING, colors=(("R", 1), ("G", 1), ("B", 2)), target_score=999)).reset(seed=1)
    cells = [[filled(seen["board"][:, row, column]) for column in range(12)] for row in range(12)]
    assert cells[0][:4] == [{0: 1}, {9: 1}, {2: 1, 6: 1}, {8: 1}]
    assert cells[1][:4] == [{1: 1, 13: 2}, {3: 1, 11: 2}, {12: 3}, {4: 1, 7: 1, 13: 3}]
    assert cells[0][5:] + cells[3] + cells[11] == [{10: 1}] * 31
    assert filled(seen["goals"]) == {3: 1, 9: 1, 13: 1, 32: 1}
    assert filled(10 ** seen["targets"] - 1) == {3: 4, 9: 1, 13: 5, 32: 999}
    assert filled(seen["new_pieces"]) == {0: 0.25, 2: 0.25, 3: 0.5, 6: 1, 7: 1, 8: 1}
    assert seen["moves_left"].tolist() == [30]


def test_it_shows_what_v0_shows_and_plays_the_same_game():
    new, old = make(MINE), gymnasium.make("gemline.rl:Gemline-v0", level=MINE).unwrapped
    (seen, info), (known, _) = new.reset(seed=4), old.reset(seed=4)
    rng, ended = np.random.default_rng(0), False
    while not ended:
        assert np.array_equal(seen["board"][:26, :7, :7], known["board"])
        assert {new.swaps[action] for action in np.flatnonzero(new.action_masks())} == set(
            old.game.legal_moves()
        )
        shares = sorted(min(goal.left / goal.target, 1) for goal in old.game.goals if goal.left)
        assert sorted(seen["goals"][seen["goals"] > 0]) == pytest.approx(shares)
        action = any_legal(info["action_mask"], rng)
        seen, reward, ended, _, info = new.step(action)
        known, points, over, _, _ = old.step(old.swaps.index(new.swaps[action]))
        assert (reward, ended) == (points, over)
    assert not info["action_mask"].any()


def test_each_reward_adds_up_to_what_it_names():
    score, info = rewards_of(make(30), hint, 1)
    assert info["is_success"] and sum(score) == info["score"]
    assert rewards_of(make(30, reward="win"), hint, 1)[0] == [0] * (len(score) - 1) + [1]
    assert sum(rewards_of(make(30, reward="progress"), hint, 1)[0]) == pytest.approx(1)

    short = replace(load_level(30), moves=2)
    assert rewards_of(make(short, reward="win"), hint, 1)[0] == [0, 0]
    env = make(short, reward="progress")
    progress, _ = rewards_of(env, hint, 1)
    assert (
        0 < sum(progress) == pytest.approx(np.mean([1 - goal.left / goal.target for goal in env.game.goals]))
    )
    assert env.step(0)[1:3] == (0, True)


def test_slime_that_spreads_takes_progress_back():
    level = parse_level(
        'board = """\nS Y G B V\nY G B V M\nG B V R Y\nB R R Y G\n"""\n'
        'refill = ["", "M", "Y", "M", ""]\n[goals]\nclear = { slime = "all" }'
    )
    env = make(level, reward="progress")
    env.reset(seed=1)
    seen, reward, *_ = env.step([str(move) for move in env.swaps].index("d3-d4"))
    assert (reward, seen["goals"][14], seen["board"][14].sum()) == (-1, 1, 2)


def test_a_seed_fixes_the_levels_and_their_games():
    env = make([1, "deep:2", MINE])

    def games(seed):
        env.reset(seed=seed)
        return [(env.reset()[1]["level_index"], env.game.seed) for _ in range(12)]

    assert games(5) == games(5) != games(6)
    assert games(5)[:2] == [(0, 7277283679189395), (0, 4641640009367765)]
    assert {index for index, _ in games(5)} == {0, 1, 2}
    for index, name in enumerate(["campaign:1", env.levels[1], str(MINE)]):
        assert env.reset(seed=7, options={"level": name})[1]["level_index"] == index
        assert env.game.to_json() == Game(env.levels[index], 7).to_json()


def test_levels_can_be_packs_folders_zips_and_lists_of_them(tmp_path):
    folder, archive = SAMPLES / "pack-1", tmp_path / "mine.zip"
    archive.write_bytes(zipped(load_pack(folder)))
    own = tuple(entry.level for entry in load_pack(folder).levels)
    assert make(folder).levels == make(str(archive)).levels == own
    assert make("deep").levels[6] == load_level("deep:7")
    assert make(np.arange(2, 4)).levels == make(range(2, 4)).levels == (load_level(2), load_level(3))
    assert make(["classic", archive, 3]).levels == (CLASSIC, *own, load_level(3))


def test_the_split_is_fixed_and_both_parts_have_every_element_and_device():
    train, test = make("train").levels, make("test").levels
    assert test == make([*range(5, 61, 5), *(f"deep:{number}" for number in range(5, 71, 5))]).levels
    assert (len(train), len({*train, *test})) == (106, 132)
    for levels in (train, test):
        assert {element for level in levels for element in level.elements} == set(ELEMENTS)
        assert len({device for level in levels for device in level.devices}) == 4
        assert len({goal.kind for level in levels for goal in opening_goals(level)}) >= 5


def test_a_forbidden_swap_changes_nothing_and_cannot_go_on_for_ever():
    env = make(reward="progress")
    first, _ = env.reset(seed=1)
    second, reward, ended, truncated, info = env.step(263)
    assert (reward, ended, truncated, info["illegal"]) == (0, False, False, True)
    assert_same(first, second)
    assert not any(np.shares_memory(first[key], second[key]) for key in first)
    assert [env.step(263)[3] for _ in range(499)][-2:] == [False, True]


def test_frames_have_one_size_and_the_text_is_v0s():
    env = make([EVERYTHING, MINE], size=7, render_mode="rgb_array")
    old = gymnasium.make("gemline.rl:Gemline-v0", level=MINE, render_mode="rgb_array")
    env.reset(seed=1, options={"level": MINE})
    old.reset(seed=1)
    assert np.array_equal(env.render(), old.render())
    env.reset(options={"level": EVERYTHING})
    assert env.render().shape == (368, 368, 3)
    text = make(render_mode="ansi")
    text.reset()
    counters = "score 0, moves left 30, layers left 5, dwarfs left 1, blue gems left 4"
    assert text.render() == f"{EVERYTHING.board}\n{counters}\n"


def test_an_element_past_the_spare_planes_is_refused_only_where_it_is(monkeypatch):
    monkeypatch.setattr(slime.ELEMENT, "rl_plane", 32)
    make(30)
    with pytest.raises(UserError, match=r"planes 0 to 31, so it cannot show the level .* needs plane 32"):
        make([30, "deep:15"])


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"levels": []}, "levels is empty"),
        ({"levels": "tset"}, "'tset' is no file or folder, and no name like 'campaign', 'deep', 'train'"),
        ({"levels": ""}, "'' is no file or folder"),
        ({"levels": [1, 61]}, "61"),
        ({"levels": [1, 2.5]}, "their names or their paths, not 2.5"),
        ({"levels": None}, "their names or their paths, not"),
        ({"levels": {"deep", "campaign"}}, "give it as a list"),
        ({"reward": "points"}, "'score', 'win' or 'progress', not 'points'"),
        ({"levels": [1, "classic"], "reward": "win"}, "needs goals, and the level 'Classic' has none"),
        ({"size": 4}, "size=4 is too small for a level with no name, which is 5×3"),
        ({"size": (9, 9)}, "size is a number of cells from 3 to 12"),
        ({"render_mode": "ascii"}, "'ansi' or 'rgb_array', not 'ascii'"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_a_bad_argument_is_named(options, complaint):
    with pytest.raises((UserError, TypeError), match=complaint):
        make(**options)


def test_a_bad_level_in_a_pack_is_named(tmp_path):
    (tmp_path / "pit.toml").write_text("board = 'R G'")
    with pytest.raises(UserError, match=r"pit\.toml"):
        make(tmp_path)


def test_a_bad_reset_or_action_is_named_and_changes_nothing():
    env = make("deep")
    with pytest.raises(ResetNeeded):
        env.action_masks()
    env.reset(seed=1)
    before = env.game.to_json()
    for options, complaint in [
        ({"levels": 3}, "no reset option 'levels'"),
        ({"level": 3}, "not among this environment's levels"),
        ({"level": "deep"}, "one level, not 72"),
    ]:
        with pytest.raises(UserError, match=complaint):
            env.reset(seed=2, options=options)
    for action in (-1, 264, 1.5, "a1-b1", [1, 2]):
        with pytest.raises(UserError, match="An action is a number from 0 to 263, not"):
            env.step(action)
    assert env.game.to_json() == before


def test_the_manuals_examples_run(capsys):
    names = {}
    for example in blocks("docs/rl.md", "python"):
        if "Gemline-v1" in example and "sb3_contrib" not in example:
            exec(example, names)
    assert "slime left" in capsys.readouterr().out
    assert names["rewards"].any()
