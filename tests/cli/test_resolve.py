import json
import re

import pytest

from gemline import CLASSIC, Game
from tests.cli.running import SAMPLES, gemline

QUARRY = SAMPLES / "level-1.toml"


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm-256color")


def level_file(folder, more=""):
    path = folder / "level.toml"
    path.write_text(f'board = "R R G R\\nB G R B\\nY V M Y"\nrefill = ["M", "Y", "", "V"]\n{more}')
    return path


def test_each_wave_is_a_board_with_its_hits_marked_beside_what_it_became(tmp_path):
    assert (
        "Wave 1: 4 gems, 400 points; made R* in c1\n"
        "    a   b   c   d          a   b   c   d\n"
        " 1 [R] [R] [R] [R]      1  M   Y   R*  V\n"
    ) in gemline("resolve", level_file(tmp_path), "c2-c1").out


def test_a_narrow_terminal_gets_the_boards_one_below_the_other(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    boards = [line for line in gemline("resolve", QUARRY, "c3-c4").out.splitlines() if line.startswith(" ")]
    assert len(boards) == 5 * 7 and max(map(len, boards)) <= 40


def test_a_terminal_gets_colour(tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert re.search(r"\x1b\[7;31m\[R\]", gemline("resolve", level_file(tmp_path), "c2-c1").out)


def test_a_name_is_neither_markup_nor_an_escape(tmp_path):
    path = level_file(tmp_path, 'name = "[/bold] :smile: \\u001b[2J"')
    assert gemline("resolve", path).out.startswith("[/bold] :smile: \\x1b[2J, seed 0\n")


def test_a_power_up_needs_no_quotes():
    quoted = gemline("resolve", QUARRY, "hammer d2", "shuffle", "swap a6-b6")
    assert gemline("resolve", QUARRY, "hammer", "d2", "shuffle", "swap", "a6-b6") == quoted
    assert "Shuffled" in quoted.out


def test_a_win_shows_its_finale_and_stars(tmp_path):
    out = gemline("resolve", level_file(tmp_path, "moves = 2\ngoals.score = 1"), "c2-c1").out
    assert "\nFinale: " in out
    assert re.search("The game is won: .* 1 star, score 1 of 1\n$", out)


def test_json_tells_the_game_that_the_seed_gives():
    game = Game(CLASSIC, seed=7)
    turn = game.play(game.legal_moves()[0])
    told = json.loads(gemline("resolve", "classic", turn.move, "--seed", 7, "--json").out)
    assert (told["score"], told["moves_left"], told["status"]) == (game.score, 29, "playing")
    assert told["board"] == told["turns"][0]["waves"][-1]["board"] == str(game.board).splitlines()
    assert set(told["turns"][0]["waves"][0]["cleared"]) == set(map(str, turn.waves[0].cleared))
    assert told["legal_moves"] == list(map(str, game.legal_moves()))


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ((QUARRY, "c3-c4", "a1-a2"), "Move 2: a1 is a hole.\n"),
        ((QUARRY, "hammer"), "'hammer' is not a move: write it like 'hammer c3'.\n"),
        (("missing.toml", "a1-a2"), "missing.toml: No such file or directory.\n"),
    ],
)
def test_bad_input_gets_one_sentence_and_no_half_of_a_json(arguments, sentence):
    assert gemline("resolve", *arguments, "--json") == (True, "", sentence)
