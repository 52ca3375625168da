"""Choosing between the Python engine and the compiled kernel, which give the same tallies."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gemline import kernel
from gemline.batch.costs import suits_kernel
from gemline.messages import UserError, quoted
from gemline.playtest.trials import Trial

ENGINES = ("auto", "python", "fast")

_LOADING_SECONDS = 1
# Half of what it takes, because every later command gains by it too.
_COMPILING_SECONDS = 10


def check_engine(name: str) -> None:
    if name not in ENGINES:
        raise UserError(f"There is no engine called {quoted(name)}; choose {', '.join(ENGINES)}.")


def require_kernel() -> None:
    if not kernel.is_installed():
        raise UserError(f"The fast engine needs the fast extra: {kernel.INSTALL}.")


@dataclass
class EngineChoice:
    """What one command, or one call, asks for."""

    engine: str = "python"
    # How long all of its work would take the Python engine on one core.
    seconds: float = 0
    notify: Callable[[str], None] = lambda _: None
    _said: set[str] = field(default_factory=set, init=False)

    def __post_init__(self) -> None:
        check_engine(self.engine)

    def may_want_kernel(self, workers: int) -> bool:
        """False for small work, so that it does not even pay for a look at the kernel's cache."""
        return self.engine == "fast" or (self.engine == "auto" and self.seconds / workers > _LOADING_SECONDS)

    def repays_compiling(self, workers: int) -> bool:
        return self.engine == "fast" or self.seconds / workers > _COMPILING_SECONDS

    def gives_kernel(self, trial: Trial) -> bool:
        """Once the kernel is chosen, whether this trial goes to it."""
        suits = suits_kernel(trial)
        if not suits and self.engine == "fast":
            what = "your own bot" if trial.has_own_bot else "a level with an element that it lacks"
            self._say_once(f"The fast engine cannot play {what}, so the Python engine does.")
        return suits

    def announce_compiling(self) -> None:
        self._say_once(kernel.COMPILING)

    def _say_once(self, line: str) -> None:
        if line not in self._said:
            self._said.add(line)
            self.notify(line)
