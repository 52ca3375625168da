"""Gemline's Gymnasium environments, as in `gymnasium.make("gemline.rl:Gemline-v1", levels=...)`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    _ADVICE = 'gemline.rl needs the rl extra: run pip install ".[rl]" in Gemline\'s checkout.'
    raise ModuleNotFoundError(_ADVICE, name=error.name) from None

from gemline.rl.environment import GemlineEnv

__all__ = ["GemlineEnv"]

gymnasium.register("Gemline-v0", f"{__name__}:GemlineEnv")
gymnasium.register(
    "Gemline-v1", f"{__name__}.single:SingleEnv", vector_entry_point=f"{__name__}.vector:VectorEnv"
)
