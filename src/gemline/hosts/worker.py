"""The door as the export holds it. This module runs under Pyodide, called by static/host/worker.js."""

from pathlib import Path

from gemline.app.desk import Desk
from gemline.app.door import Door
from gemline.app.store import Store


class Host:
    def __init__(self, folder: str) -> None:
        self._door = Door(Desk(Store(Path(folder))))

    def answer(self, request: str) -> str:
        return self._door.answer(request)

    def changes(self) -> int:
        return self._door.desk.store.changes

    def forget_replies(self) -> None:
        """The files were put back, so a request that was answered but never saved must be done again."""
        self._door = Door(self._door.desk)
