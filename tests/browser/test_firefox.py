"""A level played to its end in Firefox, by mouse, on either host."""

from pathlib import Path

import pytest

from gemline import Board, Game
from gemline.levels.replays import parse_replay
from harness.firefox import PROGRAM, eventually, firefox

WIN = Path(__file__).parent.parent / "samples" / "campaign" / "01.json"
SETTLED = '[role=grid][aria-busy="false"]'
ROWS = "[...document.querySelectorAll('[role=row]')].map(row => [...row.children].map(c => c.dataset.piece))"
SCORE = "document.querySelector('[data-stat=score]').textContent"

pytestmark = pytest.mark.skipif(not PROGRAM, reason="Firefox is not installed")


@pytest.fixture(scope="module")
def fox(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as fox:
        yield fox


def expect_game(fox, game):
    eventually(lambda: fox.find(SETTLED) and fox.evaluate(SCORE) == f"{game.score:,}")
    assert Board.from_rows(fox.evaluate(ROWS)) == game.board


@pytest.mark.both_hosts
def test_a_level_is_won_across_a_reload(site, fox):
    win = parse_replay(WIN.read_text())
    game = Game(win.level, win.seed)
    fox.command("Navigate", url=f"{site}#/level/1?seed={win.seed}")
    fox.click("dialog[open] .button.go")
    for number, move in enumerate(win.moves, 1):
        expect_game(fox, game)
        for cell in move.cells:
            fox.click(f'[data-cell="{cell}"]')
        game.play(move)
        if number == 2:
            expect_game(fox, game)
            fox.command("Refresh")
    expect_game(fox, game)
    assert game.status == "won"
    eventually(lambda: fox.evaluate("document.querySelector('dialog[open]')?.textContent.includes('Next')"))
