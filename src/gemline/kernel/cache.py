"""The file that keeps the compiled kernel from one run to the next.

Numba's own cache looks only at the entry point's file, and runs damaged code unchecked. This one is named
after all the sources, the tools and the processor, and starts with a checksum.
"""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_SOURCES = Path(__file__).parent
_FOLDER_VARIABLE = "NUMBA_CACHE_DIR"
# Several environments or machines may share a folder.
_FILES_KEPT = 16
# Compiling never takes this long, so a lock that is held for longer belongs to a process that was paused.
_PATIENCE_SECONDS = 600
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def folder() -> Path:
    return Path(os.environ.get(_FOLDER_VARIABLE) or user_cache_path("gemline") / "kernel")


def read() -> bytes | None:
    """The compiled code, unless it is missing or damaged."""
    try:
        content = _path().read_bytes()
    except OSError:
        return None
    checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    return code if hashlib.sha256(code).digest() == checksum else None


def write(code: bytes) -> None:
    """A folder that cannot be written is no error: the next run compiles again."""
    with suppress(OSError):
        _path().write_bytes(hashlib.sha256(code).digest() + code)
        files = sorted(folder().glob("gemline-*.kernel"), key=lambda file: -file.stat().st_mtime)
        for file in files[_FILES_KEPT:]:
            file.unlink()
            file.with_suffix(".lock").unlink()


@contextmanager
def locked() -> Iterator[None]:
    """Lets one process compile while the others wait. Where no lock can be had, each compiles for itself."""
    import locket

    with ExitStack() as held:
        with suppress(OSError, locket.LockError):
            folder().mkdir(parents=True, exist_ok=True)
            held.enter_context(locket.lock_file(_path().with_suffix(".lock"), timeout=_PATIENCE_SECONDS))
        yield


def fingerprint(sources: Path) -> str:
    from llvmlite import binding

    settings = [each for each in os.environ.items() if each[0].startswith("NUMBA_")]
    facts = [
        sys.version,
        *map(version, ("numba", "llvmlite", "numpy")),
        binding.get_process_triple(),
        binding.get_host_cpu_name(),
        binding.get_host_cpu_features().flatten(),
        sorted(each for each in settings if each[0] != _FOLDER_VARIABLE),
        [file.read_bytes() for file in sorted(sources.rglob("*.py"))],
    ]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


@cache
def _name() -> str:
    return f"gemline-{fingerprint(_SOURCES)}.kernel"


def _path() -> Path:
    return folder() / _name()
