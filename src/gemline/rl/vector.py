"""Copies of `Gemline-v1` that step together, with the results of lone ones in Gymnasium's sync vector."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from gemline import kernel
from gemline.batch.engines import check_engine, require_kernel
from gemline.messages import UserError, quoted
from gemline.rl.episodes import Episodes
from gemline.rl.games import EngineGames, Flags, Games, Standings
from gemline.rl.layout import MAX_SIZE, Layout
from gemline.rl.level_lists import BOTH_CAMPAIGNS, LevelSources, levels_of
from gemline.rl.observations import Observation
from gemline.rl.rendering import METADATA, checked_mode

Infos = dict[str, Any]
Seeds = SupportsIndex | Iterable[SupportsIndex | None] | None


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[Any], NDArray[Any]]):
    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        levels: LevelSources = BOTH_CAMPAIGNS,
        reward: str = "score",
        size: int = MAX_SIZE,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        engine: str = "auto",
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise UserError(f"num_envs is a whole number from 1 up, not {quoted(num_envs)}.")
        self.num_envs, self.render_mode = int(num_envs), checked_mode(render_mode)
        self.autoreset_mode = _checked_autoreset(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        layout = Layout(levels_of(levels), size)
        self.levels, self.swaps = layout.levels, layout.swaps
        standings = Standings(self.num_envs, len(self.swaps))
        self._episodes = Episodes(layout, standings, _games(engine, layout, standings), reward)
        self.single_action_space = layout.action_space()
        self.single_observation_space = layout.observation_space()
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._all = np.arange(self.num_envs)
        self._generators = [np.random.default_rng() for _ in self._all]
        # The copies whose episode has ended, and that have not been reset.
        self._finished = np.zeros(self.num_envs, np.bool_)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        """One seed gives the copies `seed`, `seed + 1` and so on. A list gives each its own."""
        options = dict(options or {})
        chosen = self._checked_mask(options.pop("reset_mask", None))
        level, copies, seeds = self._episodes.chosen_level(options), self._all[chosen], self._seeds(seed)
        seeded = {copy: seeding.np_random(seeds[copy])[0] for copy in copies if seeds[copy] is not None}
        super().reset(seed=seeds[0] if chosen[0] else None)
        for copy, generator in seeded.items():
            self._generators[copy] = generator
        self._episodes.start(copies, self._generators, [seeds[copy] for copy in copies], level)
        self._finished[chosen] = False
        return self._episodes.observe(self._all), self._infos(chosen)

    def step(self, actions: NDArray[Any]) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Infos]:
        actions, episodes, finished = self._checked_actions(actions), self._episodes, self._finished
        if self.autoreset_mode is AutoresetMode.DISABLED and finished.any():
            raise ResetNeeded(
                f"The episode of copy {finished.argmax()} has ended, and autoreset is disabled; "
                "call reset(options={'reset_mask': terminated | truncated}) first."
            )
        acting = self._all[~finished]
        rewards, terminated, truncated = episodes.step(acting, actions[acting])
        terminated[finished] = truncated[finished] = False
        episodes.start(self._all[finished], self._generators)
        self._finished = terminated | truncated
        finals = self._restart_now() if self.autoreset_mode is AutoresetMode.SAME_STEP else {}
        return episodes.observe(self._all), rewards, terminated, truncated, self._infos() | finals

    def action_masks(self) -> Flags:
        """Which actions are legal, in a row for each copy."""
        return self._episodes.masks()

    def render(self) -> tuple[Any, ...]:
        return tuple(self._episodes.render(copy, self.render_mode) for copy in range(self.num_envs))

    def _restart_now(self) -> Infos:
        """Reset the finished copies, and give the infos that keep how their episodes ended."""
        finished, copies = self._finished, self._all[self._finished]
        if not copies.size:
            return {}
        seen, last = self._episodes.observe(copies), np.full(self.num_envs, None, object)
        for row, copy in enumerate(copies.tolist()):
            last[copy] = {key: values[row] for key, values in seen.items()}
        finals = _marked({"final_obs": last, "final_info": self._infos(finished)}, finished)
        self._episodes.start(copies, self._generators)
        self._finished = np.zeros_like(finished)
        return finals

    def _infos(self, chosen: Flags | None = None) -> Infos:
        """Those of the chosen copies, with zeros for the others; or else those of all."""
        infos = self._episodes.infos()
        if chosen is None:
            return _marked(infos, np.ones(self.num_envs, np.bool_))
        for values in infos.values():
            values[~chosen] = 0
        return _marked(infos, chosen)

    def _seeds(self, seed: Seeds) -> list[int | None]:
        if not isinstance(seed, Iterable):
            first = _checked_seed(seed)
            return [None if first is None else first + copy for copy in range(self.num_envs)]
        seeds = [_checked_seed(each) for each in seed]
        if len(seeds) != self.num_envs:
            raise UserError(f"A list of seeds needs {self.num_envs}, one for each copy, not {len(seeds)}.")
        return seeds

    def _checked_mask(self, mask: object) -> Flags:
        if mask is None:
            return np.ones(self.num_envs, np.bool_)
        flags = np.asarray(mask)
        if flags.shape != (self.num_envs,) or flags.dtype != np.bool_:
            raise UserError(f"reset_mask needs {self.num_envs} booleans, not {_described(flags)}.")
        if not flags.all():
            self._episodes.check_begun()
        return flags

    def _checked_actions(self, actions: object) -> NDArray[Any]:
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            raise UserError(f"step needs {self.num_envs} whole numbers, not {_described(numbers)}.")
        return numbers


def _games(engine: str, layout: Layout, standings: Standings) -> Games:
    check_engine(engine)
    if engine == "fast":
        require_kernel()
    if engine == "python" or not (kernel.is_installed() and all(map(kernel.supports, layout.levels))):
        return EngineGames(layout, standings)
    from gemline.rl.kernel_games import KernelGames

    return KernelGames(layout, standings)


def _marked(infos: Infos, copies: Flags) -> Infos:
    """Gymnasium pairs each key with a `_key`, which says what copies have it."""
    return infos | {f"_{key}": copies.copy() for key in infos}


def _described(array: NDArray[Any]) -> str:
    return f"an array of shape {array.shape} and type {array.dtype}"


def _checked_autoreset(mode: AutoresetMode | str) -> AutoresetMode:
    for each in AutoresetMode:
        if mode in (each, each.value):
            return each
    names = ", ".join(repr(each.value) for each in AutoresetMode)
    raise UserError(f"autoreset_mode is an AutoresetMode or one of {names}, not {quoted(mode)}.")


def _checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise UserError(f"seed is a whole number from 0 up, or a list of them, not {quoted(seed)}.")
    return int(seed)
