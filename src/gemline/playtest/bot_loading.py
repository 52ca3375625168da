"""Finding the bot that a user names, in each process that is to play it."""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256
from importlib import import_module, invalidate_caches
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from weakref import WeakValueDictionary

from gemline.messages import Message, UserError, quoted
from gemline.playtest.bots import BOTS
from gemline.playtest.own_bots import BotError, BotFunction, OwnBot, raised


def find_bot(bot: str | BotFunction) -> str | OwnBot:
    """From a built-in bot's name, `module:function`, `file.py:function` or a function. This runs code."""
    if callable(bot):
        name = f"{getattr(bot, '__module__', '')}:{getattr(bot, '__qualname__', type(bot).__name__)}"
        return OwnBot(name, _Given(name, bot))
    if not isinstance(bot, str):
        raise TypeError(f"A bot is a name or a function, not {quoted(bot)}.")
    if bot in BOTS:
        return bot
    if ":" not in bot and not bot.endswith(".py"):
        raise UserError(Message("own_bot.unknown", name=quoted(bot), bots=list(BOTS)))
    own = OwnBot(bot, Import.named(bot))
    # The user may have written the file since Python last listed its folder.
    invalidate_caches()
    own.load()
    return own


@dataclass(frozen=True)
class Import:
    """Where a function is. Calling this imports it."""

    name: str
    module: str
    function: str
    # It goes to the front of the module search path, as a script's folder does.
    folder: str
    file: str = ""

    @classmethod
    def named(cls, name: str) -> "Import":
        place, _, function = name.rpartition(":")
        if not _is_dotted(function) or not (place.endswith(".py") or _is_dotted(place)):
            raise BotError(Message("own_bot.bad_name", name=quoted(name, 80)))
        if not place.endswith(".py"):
            return cls(name, place, function, str(Path.cwd()))
        file = Path(place).absolute()
        if not file.is_file():
            raise BotError(Message("own_bot.no_file", file=place))
        # Two versions of a bot may have one file name.
        module = f"bot_{sha256(bytes(file)).hexdigest()[:12]}"
        return cls(name, module, function, str(file.parent), str(file))

    def __call__(self) -> BotFunction:
        module = sys.modules.get(self.module) or self._import()
        found: object = module
        for part in self.function.split("."):
            found = getattr(found, part, None)
        if not callable(found):
            file = getattr(module, "__file__", None) or self.module
            raise BotError(Message("own_bot.no_function", file=file, function=quoted(self.function)))
        return found

    def _import(self) -> ModuleType:
        if sys.path[:1] != [self.folder]:
            sys.path.insert(0, self.folder)
        with loading(self.name):
            try:
                return self._run_file() if self.file else import_module(self.module)
            except ModuleNotFoundError as error:
                if not f"{self.module}.".startswith(f"{error.name}."):
                    raise
        raise BotError(Message("own_bot.no_module", module=quoted(self.module, 80), folder=self.folder))

    def _run_file(self) -> ModuleType:
        spec = spec_from_file_location(self.module, self.file)
        assert spec and spec.loader
        # Dataclasses look their module up while it runs.
        module = sys.modules[self.module] = module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[self.module]
            raise
        return module


@contextmanager
def loading(bot: str) -> Iterator[None]:
    """Whatever a user's module raises as it is imported becomes a message."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise BotError(Message("own_bot.not_loaded", bot=bot, fault=raised(error))) from error


def _is_dotted(name: str) -> bool:
    return all(part.isidentifier() for part in name.split("."))


class _Given:
    """A function itself. A forked worker has inherited it, even a lambda; any other needs its pickle."""

    def __init__(self, name: str, function: BotFunction) -> None:
        self._name, self._function, self._key = name, function, os.urandom(16).hex()
        _GIVEN[self._key] = self

    def __call__(self) -> BotFunction:
        return self._function

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return partial, (_received, self._key, self._name, self._pickled)

    @cached_property
    def _pickled(self) -> bytes:
        with suppress(pickle.PicklingError, AttributeError, TypeError):
            return pickle.dumps(self._function)
        return b""


_GIVEN: WeakValueDictionary[str, Callable[[], BotFunction]] = WeakValueDictionary()
_RECEIVED: dict[str, BotFunction] = {}


def _received(key: str, name: str, pickled: bytes) -> BotFunction:
    if inherited := _GIVEN.get(key):
        return inherited()
    if key not in _RECEIVED:
        try:
            _RECEIVED[key] = pickle.loads(pickled)
        except (EOFError, AttributeError, ImportError):
            raise BotError(Message("own_bot.not_sent", bot=name)) from None
    return _RECEIVED[key]
