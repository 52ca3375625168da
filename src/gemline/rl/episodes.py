"""What Gemline-v1 makes of its games: levels and seeds, rewards, observations and infos.

A lone environment is one copy, and a vector is many, so both get the same results from here.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from gemline.engine.goals import opening_goals
from gemline.messages import UserError, quoted
from gemline.rl.actions import MAX_REFUSALS
from gemline.rl.games import Flags, Games, Numbers, Standings
from gemline.rl.layout import Layout
from gemline.rl.level_lists import called, levels_of
from gemline.rl.observations import Observation
from gemline.rl.rendering import rendered

REWARDS = ("score", "win", "progress")


class Episodes:
    def __init__(self, layout: Layout, standings: Standings, games: Games, reward: str) -> None:
        if reward not in REWARDS:
            raise UserError(f"reward must be 'score', 'win' or 'progress', not {quoted(reward)}.")
        for level in layout.levels:
            if reward != "score" and not level.has_goals:
                raise UserError(f"reward={reward!r} needs goals, and {called(level)} has none; use 'score'.")
        self._layout, self._standings, self._games, self._reward = layout, standings, games, reward
        self._begun = False
        self._refusals = np.zeros(len(standings.level), np.int64)
        # What each episode's rewards add up to so far.
        self._earned = np.zeros(len(standings.level))
        self._divisors = np.maximum(layout.targets, 1)
        self._goal_counts = np.maximum(np.count_nonzero(layout.targets, axis=1), 1)
        self._targets = np.log10(1 + layout.targets).astype(np.float32)

    def chosen_level(self, options: dict[str, Any]) -> int | None:
        """The index of the level that a reset's options ask for, if they do."""
        for key in options:
            if key != "level":
                raise UserError(f"Gemline-v1 has no reset option {quoted(key)}; 'level' chooses a level.")
        if (source := options.get("level")) is None:
            return None
        level, *others = levels_of(source)
        if others:
            raise UserError(f"The option 'level' takes one level, not {len(others) + 1}.")
        if level not in self._layout.levels:
            raise UserError(
                f"The option 'level' names {called(level)}, which is not among this environment's levels. "
                "A number is a level of the first campaign; env.unwrapped.levels holds those to choose from."
            )
        return self._layout.levels.index(level)

    def start(
        self,
        copies: Numbers,
        generators: Sequence[np.random.Generator],
        seeds: Sequence[int | None] = (),
        level: int | None = None,
    ) -> None:
        """Each copy's generator gives it a level and a game seed, unless it is given those."""
        # NumPy promises the raw words of a generator from release to release, and nothing else.
        words = np.array([generators[copy].bit_generator.random_raw() for copy in copies.tolist()], np.uint64)
        self._standings.level[copies] = words % len(self._layout.levels) if level is None else level
        game_seeds = words >> np.uint64(11)
        for place, seed in enumerate(seeds):
            if seed is not None:
                game_seeds[place] = seed % 2**64
        self._games.deal(copies, game_seeds)
        self._refusals[copies] = self._earned[copies] = 0
        self._begun = True

    def step(self, copies: Numbers, actions: Numbers) -> tuple[NDArray[np.float64], Flags, Flags]:
        """Every copy's reward, and whether it is terminated or truncated. Only the given ones act."""
        self.check_begun()
        count = len(self._layout.swaps)
        if (wrong := actions[(actions < 0) | (actions >= count)]).size:
            raise UserError(f"An action is a number from 0 to {count - 1}, not {wrong[0]}.")
        standings, actions = self._standings, actions.astype(np.int64, copy=False)
        legal = standings.legal[copies, actions]
        movers = copies[legal]
        self._games.play(movers, actions[legal])
        self._refusals[copies] += 1
        self._refusals[movers] = 0
        before = self._earned.copy()
        self._earned[movers] = self._worth()[movers]
        return self._earned - before, standings.ended.copy(), self._refusals >= MAX_REFUSALS

    def observe(self, copies: Numbers) -> Observation:
        standings = self._standings
        levels = standings.level[copies]
        shares = standings.goals_left[copies]
        shares /= self._divisors.take(levels, axis=0)
        # What spreads can have more left than it started with.
        np.minimum(shares, 1, out=shares)
        return {
            "board": self._games.draw(copies),
            "goals": shares.astype(np.float32),
            "moves_left": standings.moves_left[copies, None].astype(np.float32),
            "new_pieces": self._layout.new_pieces.take(levels, axis=0),
            "targets": self._targets.take(levels, axis=0),
        }

    def infos(self) -> dict[str, NDArray[Any]]:
        """Those of every copy."""
        standings = self._standings
        return {
            "action_mask": standings.legal.view(np.int8).copy(),
            "illegal": self._refusals > 0,
            "is_success": standings.won.copy(),
            "level_index": standings.level.copy(),
            "score": standings.score.copy(),
        }

    def masks(self) -> Flags:
        self.check_begun()
        return self._standings.legal.copy()

    def render(self, copy: int, mode: str | None) -> Any:
        self.check_begun()
        standings, layout = self._standings, self._layout
        level = layout.levels[index := standings.level[copy]]
        lefts = standings.goals_left[copy, layout.goal_places[index]]
        goals = [
            goal._replace(left=int(left)) for goal, left in zip(opening_goals(level), lefts, strict=True)
        ]
        score, moves_left = int(standings.score[copy]), int(standings.moves_left[copy])
        return rendered(mode, level, self._games.board(copy), score, moves_left, goals, layout.size)

    def check_begun(self) -> None:
        if not self._begun:
            raise ResetNeeded("There is no game yet; call reset() first.")

    def _worth(self) -> NDArray[Any]:
        standings = self._standings
        if self._reward == "score":
            return standings.score
        if self._reward == "win":
            return standings.won
        shares = (standings.goals_left / self._divisors.take(standings.level, axis=0)).sum(axis=1)
        # A finale can bring in more of what was all cleared.
        return np.where(standings.won, 1, 1 - shares / self._goal_counts[standings.level])
