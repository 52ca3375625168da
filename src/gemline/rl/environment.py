"""The environment `Gemline-v0`."""

import traceback
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gemline.engine.game import Game
from gemline.engine.level import CLASSIC
from gemline.messages import UserError, quoted
from gemline.rl.actions import MAX_REFUSALS, swaps_of
from gemline.rl.level_lists import LevelSource, level_of
from gemline.rl.observations import Observation, Observer
from gemline.rl.rendering import METADATA, checked_mode, rendered


class GemlineEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """An action is a swap, numbered as in `swaps`. The reward is the points that it scores."""

    metadata = METADATA

    def __init__(self, level: LevelSource = CLASSIC, render_mode: str | None = None) -> None:
        self.render_mode = checked_mode(render_mode)
        self._level = level_of(level)
        self.swaps = swaps_of(self._level.board.height, self._level.board.width)
        self._actions = {move: action for action, move in enumerate(self.swaps)}
        self.action_space = spaces.Discrete(len(self.swaps))
        self._observer = Observer(self._level)
        self.observation_space = self._observer.space
        self.game = Game(self._level)
        self._refusals = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed gives the game that `Game(level, seed)` gives. Later resets follow from it.

        A first reset with no seed takes the level's own, except in a vector environment.
        """
        if options:
            raise UserError(
                f"Gemline-v0 has no reset options, so {quoted(next(iter(options)))} would do nothing; "
                "give the level to gymnasium.make."
            )
        if seed is None and self._np_random is None and self._level.seed is not None and not _in_vector():
            # NumPy takes no negative seed, and a game reads only these 64 bits.
            seed = self._level.seed % 2**64
        super().reset(seed=seed)
        self.game = Game(self._level, int(self.np_random.integers(2**53)) if seed is None else seed)
        self._refusals = 0
        return self._observer.observe(self.game), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A swap that the mask forbids changes nothing and costs no move, as in the game."""
        if not 0 <= action < len(self.swaps):
            raise UserError(f"An action is a number from 0 to {len(self.swaps) - 1}, not {action}.")
        move, before = self.swaps[action], self.game.score
        if move in self.game.legal_moves():
            self.game.play(move)
            self._refusals = 0
        else:
            self._refusals += 1
        ended, stuck = self.game.status != "playing", self._refusals >= MAX_REFUSALS
        return self._observer.observe(self.game), float(self.game.score - before), ended, stuck, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that masking agents look for. All false after the end."""
        mask = np.zeros(len(self.swaps), np.bool_)
        mask[[self._actions[move] for move in self.game.legal_moves()]] = True
        return mask

    def render(self) -> Any:
        game = self.game
        return rendered(self.render_mode, game.level, game.board, game.score, game.moves_left, game.goals)

    def _info(self) -> dict[str, Any]:
        return {
            "action_mask": self.action_masks().astype(np.int8),
            "illegal": self._refusals > 0,
            "is_success": self.game.status == "won",
            "score": self.game.score,
        }


def _in_vector() -> bool:
    """Whether one of Gymnasium's vector environments is calling.

    Gymnasium builds and resets a copy exactly as it does a lone environment, so only the callers tell.
    """
    callers = (caller.f_globals.get("__name__", "") for caller, _ in traceback.walk_stack(None))
    return any(name.startswith("gymnasium.vector.") for name in callers)
