from pathlib import Path

import pytest

from gemline import load_level
from gemline.levels.replays import parse_replay
from tests.playtest.bench import terminal_fixture  # noqa: F401


def test_a_level_comes_with_a_winning_replay_and_the_command_that_makes_it_again(terminal):
    line = "generate --seed 3 --mechanics ice,Layers --difficulty 0.7 --width 6 --height 7 --output new.toml"
    found = terminal.json(line)
    text, game = Path("new.toml").read_text(), parse_replay(Path("new.replay.json").read_text()).verify()
    assert (game.status, game.level) == ("won", load_level("new.toml"))
    assert (game.board.width, game.board.height, found["text"]) == (6, 7, text)
    assert 12 <= game.level.moves <= 40
    assert terminal.output(text.splitlines()[0].removeprefix("# gemline ") + " --jobs 2") == text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mechanics lava", "'lava' is not a mechanic"),
        ("--difficulty brutal", "easy, medium, hard"),
        ("--difficulty nan", "from 0.1 to 0.95"),
        ("--width 13", "6 to 12"),
        ("--output patio.toml", "already exists"),
    ],
)
def test_bad_input_gets_one_sentence(terminal, arguments, cause):
    assert cause in terminal.refusal(f"generate --seed 1 {arguments}")
