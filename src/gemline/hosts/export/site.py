"""The files of the static site."""

import base64
import hashlib
import html
import json
import re
import zlib
from pathlib import Path

from gemline.hosts.export.library import PACKAGE, Files, dependency_licences
from gemline.hosts.export.naming import fingerprint, hashed_name, imported_by, with_hashed_names
from gemline.hosts.export.pyodide import VERSION
from gemline.hosts.policy import content_policy

PAGE = "index.html"
NOT_FOUND_PAGE = "404.html"
SERVICE_WORKER = "service-worker.js"
# The offline copy never holds it, so it tells which version the host has.
VERSION_FILE = "version.json"
_TEXT_KINDS = (".html", ".js", ".css", ".svg", ".json", ".webmanifest")
# English stands in the code. This file is for translators.
_SOURCE_CATALOGUE = "languages/en.json"
_FIRST_MODULES = ("main.js", "screens/home.js")
_ADDRESS = re.compile(r'(?<= href=")[^"]+|(?<= src=")[^"]+')
_LINKS = """\
  <link rel="stylesheet" href="host/host.css">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icons/180.png">
    <meta name="apple-mobile-web-app-status-bar-style" content="black-translucent">
  """
_NOTICE = f"""\
This folder holds Pyodide {VERSION}, under the Mozilla Public License 2.0, and parts of Python's standard
library, under the Python Software Foundation License. Their sources and licences are at
https://github.com/pyodide/pyodide and https://github.com/python/cpython.
Gemline itself is under the MIT licence.
"""


def page_files() -> Files:
    """The page as the server has it, with the export's own files laid over it."""
    files = _read(PACKAGE / "web") | _read(PACKAGE / "hosts" / "static")
    return {name: data for name, data in files.items() if name != _SOURCE_CATALOGUE}


def site_files(page: Files, pyodide: Path, library: bytes, packs: bytes = b"") -> Files:
    """`packs` has the form of `library`, and is a file of its own so that a new level is a small download."""
    files, names = with_hashed_names(
        {path: data for path, data in page.items() if path not in (SERVICE_WORKER, NOT_FOUND_PAGE)}
    )
    # Packed here, because many file servers compress nothing. They are zlib, because itch.io recognises gzip
    # and has the browser unpack it on the way. They are named .js, because some hosts do not know .mjs.
    parts = {
        "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "interpreter.bin": zlib.compress((pyodide / "pyodide.asm.wasm").read_bytes()),
        "library.bin": library,
        **({"packs.bin": packs} if packs else {}),
    }
    python = {}
    for name, data in parts.items():
        path = hashed_name(f"python/{name}", data)
        files[path] = data
        python[name.partition(".")[0]] = {"path": path, "size": len(data)}
    files["python/NOTICE.txt"] = (_NOTICE + dependency_licences()).encode()

    version = fingerprint(json.dumps(_hashes(files)).encode() + page[SERVICE_WORKER])
    files[PAGE] = _page(page, names, {"version": version, "python": python}).encode()
    edition = json.dumps({"version": version, "hashes": _hashes(files)})
    return files | {
        SERVICE_WORKER: page[SERVICE_WORKER].replace(b'JSON.parse("$EDITION")', edition.encode()),
        NOT_FOUND_PAGE: page[NOT_FOUND_PAGE],
        VERSION_FILE: json.dumps({"version": version}).encode(),
    }


def _read(folder: Path) -> Files:
    """Line ends become LF, because Git would change CRLF on its way to a host, and with it the hashes."""
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix in _TEXT_KINDS:
            files[name] = path.read_bytes().replace(b"\r\n", b"\n")
        elif path.suffix == ".png":
            files[name] = path.read_bytes()
    return files


def _page(page: Files, names: dict[str, str], edition: object) -> str:
    import_map = json.dumps({"imports": {f"./{old}": f"./{new}" for old, new in names.items()}})
    policy = content_policy(
        script=f"'self' 'wasm-unsafe-eval' 'sha256-{_digest(import_map.encode())}'",
        worker="'self'",
        manifest="'self'",
    )
    # A policy covers only what follows it, and so does an import map.
    early = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n    '
        f'<meta name="gemline-edition" content="{html.escape(json.dumps(edition))}">\n    '
        f'<script type="importmap">{import_map}</script>\n    '
    )
    # Named up front, the home screen's modules arrive together, and not one round trip after another.
    late = (
        "".join(f'  <link rel="modulepreload" href="{path}">\n  ' for path in _first_modules(page)) + _LINKS
    )
    text = page[PAGE].decode().replace("</head>", f"{late}</head>", 1)
    text = _ADDRESS.sub(lambda found: names.get(found[0], found[0]), text)
    return text.replace("<title>", f"{early}<title>", 1)


def _first_modules(page: Files) -> list[str]:
    modules = list(_FIRST_MODULES)
    for module in modules:
        modules += [path for path in imported_by(module, page) if path not in modules]
    return modules


def _hashes(files: Files) -> dict[str, str]:
    return {path: _digest(data) for path, data in sorted(files.items())}


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()
