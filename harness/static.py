"""The static export, on a plain file server."""

import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

SUBFOLDER = "/games/gemline/"


def export(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "gemline", "export", folder], check=True, stdout=subprocess.DEVNULL)
    return folder


class FileServer:
    """Serves `folder` under a sub-folder, as `python -m http.server` would."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Each path that was asked for, with the status of its answer.
        self.log: list[tuple[str, int]] = []
        # Called with each path before it is served. It may wait, or give a status to fail with.
        self.meddle: Callable[[str], int | None] = lambda path: None
        self.port = 0
        self.start()
        self.address = f"http://127.0.0.1:{self.port}{SUBFOLDER}"

    def start(self) -> None:
        files = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                self.directory = str(files.folder)
                status = files.meddle(self.path) if self.path.startswith(SUBFOLDER) else 404
                self.path = self.path.replace(SUBFOLDER, "/", 1)
                with suppress(ConnectionError):
                    self.send_error(status) if status else super().do_GET()

            def log_request(self, code: int | str = 0, size: int | str = 0) -> None:
                files.log.append((self.path.removeprefix("/"), int(code)))

            def log_message(self, format: str, *args: Any) -> None:
                """Kept quiet; `log` has it."""

        class Server(ThreadingHTTPServer):
            # A browser opens more connections at once than the usual five.
            request_queue_size = 64

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
