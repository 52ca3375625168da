"""The bots that `--bot` names, and what is said when a user's own one fails."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from gemline.cli.terminal import complaint
from gemline.engine.game import Game
from gemline.levels.files import load_level
from gemline.messages import UserError
from gemline.playtest.bot_loading import find_bot
from gemline.playtest.own_bots import BotError, OwnBot


def bots_in(option: str) -> list[str | OwnBot]:
    """Commas or spaces part the names, but the path of a bot's file may have spaces of its own."""
    names = []
    for part in map(str.strip, option.split(",")):
        names += [part] if Path(part.rpartition(":")[0]).is_file() else part.split()
    return [find_bot(name) for name in list(dict.fromkeys(names)) or [option]]


@contextmanager
def explaining_bots(label: str) -> Iterator[None]:
    """Adds the level's file to a bot's failure, and the ways to meet the failure again."""
    try:
        yield
    except BotError as error:
        if not (game := error.game):
            raise
        lines = [complaint(label, error)]
        if command := _resolve_command(label, error.seed, game):
            lines.append(f"To see the game up to there: {command}")
        with suppress(OSError):
            call = f"gemline.Game.from_json(open({_saved(game)!r}).read())"
            lines.append(f"To repeat the call, give your function {call}")
        raise BotError("\n".join(lines), error.seed, game) from None


def _resolve_command(label: str, seed: int | None, shown: Game) -> str | None:
    """None where the level as it stands does not lead there, as in overtime or with tuned goals."""
    with suppress(UserError, OSError):
        game = Game(load_level(label), seed)
        for move in shown.history:
            game.play(move)
        if game.board == shown.board and game.status == "playing":
            moves = map(str, shown.history)
            return shlex.join(["gemline", "resolve", label, "--seed", str(seed), *moves])
    return None


def _saved(game: Game) -> str:
    with NamedTemporaryFile("w", encoding="utf-8", prefix="gemline-", suffix=".json", delete=False) as file:
        file.write(game.to_json())
    return file.name
