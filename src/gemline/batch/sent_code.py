"""A user's bot with its source, for a Dask worker that has none of it, or an older version."""

import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from gemline.playtest.bot_loading import Import, loading
from gemline.playtest.own_bots import BotError, BotFunction, OwnBot


class _Module(NamedTuple):
    file: str
    source: bytes


def with_source(bot: OwnBot) -> OwnBot:
    """The bot's module goes with it, and so do those that have been imported from its folder."""
    if not isinstance(place := bot.load, Import):
        return bot
    modules = {}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        stem = Path(place.folder, *name.split("."))
        own = file in (f"{stem}.py", str(stem / "__init__.py")) and name.partition(".")[0] != "gemline"
        if file and (own or (place.file and name == place.module)):
            modules[name] = _Module(file, Path(file).read_bytes())
    for name in list(modules):
        # A folder without an __init__.py is a package too.
        while name := name.rpartition(".")[0]:
            modules.setdefault(name, _Module(str(Path(place.folder, *name.split("."), "__init__.py")), b""))
    return replace(bot, load=_Sent(place, tuple(modules.items())))


@dataclass(frozen=True)
class _Sent:
    place: Import
    modules: tuple[tuple[str, _Module], ...]

    def __call__(self) -> BotFunction:
        try:
            with _LOCK:
                if self not in _LOADED:
                    _LOADED[self] = self._load()
                    if len(_LOADED) > _MOST_LOADED:
                        del _LOADED[next(iter(_LOADED))]
                return _LOADED[self]
        except BotError as error:
            raise BotError(
                f"On a Dask worker: {error} Workers are sent the Python files that the bot imports from its "
                "own folder; install or copy anything else that it needs."
            ) from None

    def _load(self) -> BotFunction:
        """A worker outlives the command, so what an earlier one sent is forgotten first."""
        for name in {*_FINDER.modules, *dict(self.modules)}:
            sys.modules.pop(name, None)
        _FINDER.modules = dict(self.modules)
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)
        if self.place.module in _FINDER.modules:
            if self.place.folder not in sys.path:
                sys.path.append(self.place.folder)
            with loading(self.place.name):
                import_module(self.place.module)
        return self.place()


class _Finder(MetaPathFinder):
    def __init__(self) -> None:
        self.modules: dict[str, _Module] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not (module := self.modules.get(name)):
            return None
        return spec_from_file_location(name, module.file, loader=_Loader(name, module))


class _Loader(SourceFileLoader):
    def __init__(self, name: str, module: _Module) -> None:
        super().__init__(name, module.file)
        self._source = module.source

    def get_code(self, fullname: str) -> CodeType:
        return compile(self._source, self.path, "exec")


_MOST_LOADED = 8
_LOCK = threading.Lock()
_FINDER = _Finder()
_LOADED: dict[_Sent, BotFunction] = {}
