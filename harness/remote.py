"""What the tests do in a browser that Playwright cannot drive: the system's Firefox or WebKit."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from gemline import Board, Game
from harness.clock import TEST_SPEED, faster_clock
from harness.plain import PLAIN_LOOKS

PATIENCE_SECONDS = 120
_CLICKABLE = """((element) => {
  if (!element || document.querySelector(".tap-cover")) return false;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})(document.querySelector(%s))"""
_SETTLED_SCORE = """document.querySelector('[role=grid][aria-busy="false"]')
  && document.querySelector("[data-stat=score]")?.textContent"""
_ROWS = "[...document.querySelectorAll('[role=row]')].map(row => [...row.children].map(c => c.dataset.piece))"
_T = TypeVar("_T")


class RemoteBrowser(ABC):
    @abstractmethod
    def _visit(self, address: str) -> None: ...

    @abstractmethod
    def _reload(self) -> None: ...

    @abstractmethod
    def evaluate(self, expression: str) -> Any: ...

    @abstractmethod
    def _click(self, selector: str) -> None: ...

    def visit(self, address: str) -> None:
        self._visit(address)
        self._spare_work()

    def reload(self) -> None:
        self._reload()
        self._spare_work()

    def _spare_work(self) -> None:
        self.evaluate(faster_clock(TEST_SPEED))
        self.evaluate(PLAIN_LOOKS)

    def click(self, selector: str) -> None:
        """Waits until the element would get the click: a dialog that is still opening takes none."""
        eventually(lambda: self.evaluate(_CLICKABLE % json.dumps(selector)))
        self._click(selector)

    def wait_for_text(self, words: str) -> None:
        eventually(lambda: words in self.evaluate("document.body.innerText"))

    def play(self, game: Game, move: object) -> None:
        """Play a swap on the page and in `game`, and compare the two before and after."""
        self.expect(game)
        for cell in str(move).split("-"):
            self.click(f'[data-cell="{cell}"]')
        game.play(str(move))
        self.expect(game)

    def expect(self, game: Game) -> None:
        eventually(lambda: self.evaluate(_SETTLED_SCORE) == f"{game.score:,}")
        assert Board.from_rows(self.evaluate(_ROWS)) == game.board


def eventually(look: Callable[[], _T]) -> _T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError("The browser did not get there in time.")
        time.sleep(0.1)
    return found
