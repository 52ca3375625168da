"""Learn to beat the `casual` bot on unseen levels, from Gemline-v1's observations and rewards, with NumPy.

The policy scores each legal swap by a weighted sum of what lies in and around the cells that it would hit.
The weights start at zero, which is random play, and follow the natural policy gradient.
"""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gemline import Level
from gemline.playtest import measure

Array = NDArray[Any]
Seen = dict[str, Array]

SIZE, PLANES = 9, 21
BOMB, CROSS, RAINBOW, LAYERS, GEODE, FUSE, FIREFLY = 6, 7, 8, 13, 16, 17, 20
FEATURES = 4 * PLANES + 4
DISCOUNT, STEP_SIZE, RIDGE = 0.8, 30, 0.001

# Cells are numbered in reading order. PAIRS has the two cells of each action.
CELLS = np.arange(SIZE * SIZE).reshape(SIZE, SIZE)
PAIRS = np.c_[np.r_[CELLS[:, :-1].flat, CELLS[:-1].flat], np.r_[CELLS[:, 1:].flat, CELLS[1:].flat]]
# An area is a row with a 1 for each of its cells. Multiplying it by one of these gives another area.
DOWN, RIGHT = (np.subtract.outer(each, each) for each in np.divmod(CELLS.ravel(), SIZE))
BESIDE, AROUND, ROW_AND_COLUMN, ABOVE = np.array(
    [abs(DOWN) + abs(RIGHT) == 1, DOWN**2 + RIGHT**2 <= 2, DOWN * RIGHT == 0, (DOWN > 0) & (RIGHT == 0)],
    np.float32,
)
MATCHES = [(0, 0), (0, 1), (0, 2)], [(0, 0), (1, 0), (2, 0)], [(0, 0), (0, 1), (1, 0), (1, 1)]


def read_cells(seen: Seen) -> tuple[Array, Array]:
    """Each cell's colour, and its facts: the element planes, with six that name no colour before them."""
    board = seen["board"][:, :PLANES].reshape(-1, PLANES, SIZE * SIZE)
    facts = (board > 0).astype(np.float32)
    gems = facts[:, :BOMB] * (1 - facts[:, GEODE, None])
    wanted = facts * (seen["goals"] / (seen["goals"].max(1, keepdims=True) + 1e-9))[:, :PLANES, None]
    facts[:, 0], facts[:, 1] = wanted[:, LAYERS], wanted[:, LAYERS] * (BESIDE.sum(0) < 4)
    facts[:, 2], facts[:, 3] = gems.sum(1), (wanted[:, :BOMB] * gems).sum(1)
    facts[:, 4] = wanted[:, BOMB:].sum(1) - wanted[:, LAYERS]
    facts[:, 5] = facts[:, FUSE] / np.maximum(board[:, FUSE], 1)
    return (np.arange(1, 7, dtype=np.float32) @ gems).astype(np.uint8), facts.swapaxes(1, 2).copy()


def in_lines(colors: Array, squares: Array) -> Array:
    """For each board, the area of its lines, and of its 2×2 squares if they count there."""
    grid = colors.T.reshape(SIZE, SIZE, -1).copy()
    found = np.zeros(grid.shape, bool)
    for match, counts in zip(MATCHES, (True, True, squares), strict=True):
        height, width = SIZE - np.max(match, axis=0)
        parts = [np.s_[row : row + height, column : column + width] for row, column in match]
        alike = np.all([grid[part] == grid[parts[0]] for part in parts], axis=0) & (grid[parts[0]] > 0)
        for part in parts:
            found[part] |= alike & counts
    return found.reshape(SIZE * SIZE, -1).T.astype(np.float32)


def describe(seen: Seen, copies: Array, actions: Array) -> Array:
    """A row of features for each of these actions of these copies."""
    colors, facts = (each[copies] for each in read_cells(seen))
    rows, pairs = np.arange(len(copies))[:, None], PAIRS[actions]
    # The facts about layers stay behind when the pieces change places.
    for moving in (colors, facts[..., 2:LAYERS], facts[..., LAYERS + 1 :]):
        moving[rows, pairs] = moving[rows, pairs[:, ::-1]]
    swapped = np.eye(SIZE * SIZE, dtype=np.float32)[pairs].sum(1)
    lines = in_lines(colors, seen["new_pieces"][copies, FIREFLY] > 0)
    bombs, crosses = ((lines + swapped) * facts[..., plane] for plane in (BOMB, CROSS))
    hit = np.minimum(lines + bombs @ AROUND + crosses @ ROW_AND_COLUMN, 1)
    areas = [hit, swapped, (lines @ BESIDE > 0) * (1 - hit), hit @ ABOVE * (1 - hit) / 4]
    sums = np.stack(areas, axis=1) @ facts
    length, specials = lines.sum(1), sums[:, 1, [BOMB, CROSS, RAINBOW, FIREFLY]].sum(1)
    return np.column_stack([sums.reshape(len(sums), -1), length == 4, length == 5, length > 5, specials == 2])


def consider(weights: Array, seen: Seen, masks: Array) -> tuple[Array, Array]:
    """The score of every action of every copy, and the features of the legal ones."""
    copies, actions = np.nonzero(masks)
    features, scores = describe(seen, copies, actions), np.full(masks.shape, -np.inf)
    scores[copies, actions] = features @ weights
    return scores, features


def make(levels: str | Level, copies: int, reward: str) -> Any:
    name = "gemline.rl:Gemline-v1"
    return gymnasium.make_vec(
        name, copies, levels=levels, reward=reward, size=SIZE, autoreset_mode="SameStep"
    )


def train(rounds: int = 40, copies: int = 256, steps: int = 64, seed: int = 0) -> Array:
    envs, rng, weights = make("train", copies, "progress"), np.random.default_rng(seed), np.zeros(FEATURES)
    seen, infos = envs.reset(seed=seed * copies)
    for number in range(1, rounds + 1):
        inputs, returns, ends = [], np.zeros((steps, copies)), np.zeros((steps, copies), bool)
        for step in range(steps):
            scores, features = consider(weights, seen, infos["action_mask"])
            chances = np.exp(scores - scores.max(1, keepdims=True))
            chances /= chances.sum(1, keepdims=True)
            chosen = (scores + rng.gumbel(size=scores.shape)).argmax(1)
            owners, actions = np.nonzero(infos["action_mask"])
            firsts = np.searchsorted(owners, range(copies))
            usual = np.add.reduceat(features * chances[owners, actions, None], firsts)
            left = seen["goals"].sum(1) / np.count_nonzero(seen["targets"], axis=1)
            position = np.c_[usual, left, np.sqrt(left), 1 / seen["moves_left"], np.ones(copies)]
            inputs.append(np.c_[features[actions == chosen[owners]] - usual, position])
            seen, returns[step], ends[step], _, infos = envs.step(chosen)
        print(f"round {number}: {returns.mean():.2%} of a level's goals met by each move", flush=True)
        for step in reversed(range(steps - 1)):
            returns[step] += DISCOUNT * returns[step + 1] * ~ends[step]
        # Fit the returns to how each choice differed from the usual one, and to its position.
        # The first part of that fit is the natural gradient, and the second is its baseline.
        x, y = np.concatenate(inputs), returns.ravel()
        fit = np.linalg.solve(x.T @ x + RIDGE * len(x) * np.eye(x.shape[1]), x.T @ y)
        weights += STEP_SIZE * fit[:FEATURES]
    return weights


def wins(weights: Array, level: Level, seeds: Sequence[int]) -> int:
    """How many of these deals the policy wins, always taking its best swap."""
    envs = make(level, len(seeds), "win")
    (seen, infos), playing, won = envs.reset(seed=seeds), np.ones(len(seeds), bool), 0
    while playing.any():
        scores, _ = consider(weights, seen, infos["action_mask"] * playing[:, None])
        seen, rewards, ended, _, infos = envs.step(scores.argmax(1))
        won += int(rewards[playing].sum())
        playing &= ~ended
    return won


def main(rounds: int = 40, games: int = 200) -> None:
    weights, levels = train(rounds), make("test", 1, "win").levels
    learned = np.array([wins(weights, level, range(games)) / games for level in levels])
    casual = np.array([measure(level, "casual", games=games).win_rate for level in levels])
    for name, rates in (("the learned policy", learned), ("casual", casual)):
        margin = 1.96 * np.sqrt(np.mean(rates * (1 - rates)) / (games * len(levels)))
        print(f"{name} wins {rates.mean():.1%} ± {margin:.1%} of its games on the test levels")


if __name__ == "__main__":
    main()
