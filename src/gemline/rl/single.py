"""The environment `Gemline-v1`."""

from typing import Any

import gymnasium
import numpy as np

from gemline.engine.game import Game
from gemline.messages import UserError, quoted
from gemline.rl.episodes import Episodes
from gemline.rl.games import EngineGames, Flags, Standings
from gemline.rl.layout import MAX_SIZE, Layout
from gemline.rl.level_lists import BOTH_CAMPAIGNS, LevelSources, levels_of
from gemline.rl.observations import Observation
from gemline.rl.rendering import METADATA, checked_mode

_ONLY_COPY = np.zeros(1, np.int64)


class SingleEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """Each episode is a game of one of `levels`. An action is a swap, numbered as in `swaps`."""

    metadata = METADATA

    def __init__(
        self,
        levels: LevelSources = BOTH_CAMPAIGNS,
        reward: str = "score",
        size: int = MAX_SIZE,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        layout = Layout(levels_of(levels), size)
        self.levels, self.swaps = layout.levels, layout.swaps
        self.action_space, self.observation_space = layout.action_space(), layout.observation_space()
        standings = Standings(1, len(self.swaps))
        self._games = EngineGames(layout, standings)
        self._episodes = Episodes(layout, standings, self._games, reward)

    @property
    def game(self) -> Game:
        self._episodes.check_begun()
        return self._games.games[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed picks a level, and gives the game that `Game(level, seed)` gives. Later resets follow."""
        level = self._episodes.chosen_level(options or {})
        super().reset(seed=seed)
        self._episodes.start(_ONLY_COPY, [self.np_random], [seed], level)
        return self._observation(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A swap that the mask forbids changes nothing and costs no move, as in the game."""
        number = np.asarray(action)
        if number.shape or number.dtype.kind not in "iu":
            raise UserError(f"An action is a number from 0 to {len(self.swaps) - 1}, not {quoted(action)}.")
        reward, terminated, truncated = self._episodes.step(_ONLY_COPY, number[None])
        return self._observation(), reward.item(), terminated.item(), truncated.item(), self._info()

    def action_masks(self) -> Flags:
        """Which actions are legal, under the name that masking agents look for. All false after the end."""
        return self._episodes.masks().ravel()

    def render(self) -> Any:
        return self._episodes.render(0, self.render_mode)

    def _observation(self) -> Observation:
        return {key: values[0] for key, values in self._episodes.observe(_ONLY_COPY).items()}

    def _info(self) -> dict[str, Any]:
        return {
            key: each[0] if each.ndim > 1 else each.item() for key, each in self._episodes.infos().items()
        }
