"""The system's own Firefox, driven through its Marionette port. Playwright needs a patched build."""

import json
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
_PATIENCE_SECONDS = 90
_CLICKABLE = """((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})(document.querySelector(%s))"""
_T = TypeVar("_T")


class Firefox:
    def __init__(self, connection: socket.socket) -> None:
        self._stream = connection.makefile("rwb")
        self._receive()
        self.command("NewSession")
        self.command("SetTimeouts", implicit=_PATIENCE_SECONDS * 1000)

    def command(self, name: str, **details: object) -> Any:
        message = json.dumps([0, 1, f"WebDriver:{name}", details]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(f"{name}: {error['message']}")
        return result.get("value") if isinstance(result, dict) else result

    def evaluate(self, expression: str) -> Any:
        return self.command("ExecuteScript", script=f"return {expression}", args=[])

    def find(self, selector: str) -> str:
        """Waits for the element, and gives its handle."""
        (handle,) = self.command("FindElement", using="css selector", value=selector).values()
        return str(handle)

    def click(self, selector: str) -> None:
        """Waits until the element would get the click: a dialog that is still opening takes none."""
        element = self.find(selector)
        eventually(lambda: self.evaluate(_CLICKABLE % json.dumps(selector)))
        self.command("ElementClick", id=element)

    def _receive(self) -> Any:
        """A message is its length, a colon, and that much JSON."""
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))


def eventually(look: Callable[[], _T]) -> _T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError("Firefox did not get there in time.")
        time.sleep(0.05)
    return found


@contextmanager
def firefox(profile: Path) -> Iterator[Firefox]:
    assert PROGRAM
    (profile / "user.js").write_text('user_pref("marionette.port", 0);\n')
    command = [PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, env={**os.environ, "HOME": str(profile)}, stdout=quiet, stderr=quiet
    ) as process:
        try:
            note = profile / "MarionetteActivePort"
            port = int(eventually(lambda: note.exists() and note.read_text()))
            with socket.create_connection(("127.0.0.1", port), 2 * _PATIENCE_SECONDS) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()
