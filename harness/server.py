"""The `gemline` command, running in a process of its own."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit


class Server:
    def __init__(
        self, home: Path, *arguments: str, program: Sequence[str] = (sys.executable, "-m", "gemline")
    ):
        self.home = home
        self.port = 0
        self._command = [*program, *arguments, "--no-browser"]
        self.start()

    def start(self) -> None:
        """On any free port the first time, and on that same port after a stop."""
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            env={**os.environ, "GEMLINE_HOME": str(self.home)},
            cwd=self.home.parent,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout
        self.greeting = ""
        while (line := self.process.stdout.readline()) and "Ctrl-C" not in line:
            self.greeting += line
        found = re.search(r"http://[^/]+/", self.greeting)
        if not found:
            raise RuntimeError("gemline printed no address")
        self.address = found[0]
        self.port = urlsplit(self.address).port or 0

    def stop(self) -> None:
        with self.process:
            self.process.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
