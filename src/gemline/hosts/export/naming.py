"""Names each script, style sheet and catalogue by its hash, so that no cache can mix two versions."""

import hashlib
import posixpath
import re

from gemline.hosts.export.library import Files

WORKER = "host/worker.js"
_HASHED_KINDS = (".js", ".css", ".json")
_IMPORT = re.compile(r'^((?:import [^;]*?|export \{[^;}]*\} from )")(\.[^"]+)";', re.MULTILINE)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def hashed_name(path: str, data: bytes) -> str:
    stem, kind = posixpath.splitext(path)
    return f"{stem}-{fingerprint(data)}{kind}"


def imported_by(path: str, files: Files) -> list[str]:
    """The modules that a module imports statically, or exports from."""
    return [_beside(path, relative) for _, relative in _IMPORT.findall(files[path].decode())]


def with_hashed_names(files: Files) -> tuple[Files, dict[str, str]]:
    """The files under their new names, and the new name of each old one, for the page's import map."""
    files = dict(files)
    linked: set[str] = set()

    def link(path: str) -> None:
        """Import maps do not reach a worker, so its modules name one another in full."""

        def renamed(found: re.Match[str]) -> str:
            imported = _beside(path, found[2])
            link(imported)
            return f'{found[1]}{hashed_name(found[2], files[imported])}";'

        if path not in linked:
            linked.add(path)
            files[path] = _IMPORT.sub(renamed, files[path].decode()).encode()

    link(WORKER)
    names = {path: hashed_name(path, data) for path, data in files.items() if path.endswith(_HASHED_KINDS)}
    return {names.get(path, path): data for path, data in files.items()}, names


def _beside(module: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
