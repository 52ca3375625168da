import json
from pathlib import Path

import pytest

from gemline import CLASSIC, Game
from gemline.levels.replays import Replay, parse_replay

SAMPLE = (Path(__file__).parents[1] / "samples/replay-1.json").read_text(encoding="utf-8")
FIELDS = json.loads(SAMPLE)


def verify(**changes):
    return parse_replay(json.dumps(FIELDS | changes)).verify()


def with_item(key, place, value):
    return {key: [*FIELDS[key][:place], value, *FIELDS[key][place + 1 :]]}


def test_a_replay_of_format_1_plays_out_and_is_written_back_the_same():
    game = parse_replay(SAMPLE).verify()
    assert (game.status, game.score, len(game.history)) == ("lost", 20_000, 32)
    assert Replay.of(game).to_json() == SAMPLE


def test_a_game_in_progress_has_a_replay_whatever_its_seed():
    game = Game(CLASSIC, seed=-(2**70))
    game.play(game.legal_moves()[0])
    assert parse_replay(Replay.of(game).to_json()).verify().to_json() == game.to_json()


def test_a_typed_replay_needs_no_trail_and_no_quotes_round_its_seed():
    assert verify(trail=[], seed=11).score == 20_000


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        (with_item("moves", 4, "a1-a2"), r"at move 5 \(a1-a2\): a1 is a hole"),
        (with_item("moves", 1, "hammer a6"), r"at move 2 \(hammer a6\): the board is not the one recorded"),
        (with_item("trail", 6, "1 00000000"), r"at move 7 \(a5-b5\): the score, 2,900, is not"),
        ({"seed": "12"}, "at move 1 "),
        ({"score": 1}, "After move 32.* 20,000 points; the replay expects lost with 1"),
        ({"status": "won"}, "expects won"),
        ({"moves": FIELDS["moves"][:3]}, "After move 3"),
        (with_item("moves", 2, "dance"), "damaged at move 3"),
        ({"format": 2, "new": 1}, "has format 2"),
        ({"sede": 1}, "did you mean 'seed'"),
        ({"moves": "a1-a2"}, "'moves' must be a list"),
        ({"moves": ["extra"] * 40_000}, "the limit is 256 KB"),
        ({"level": {"board": "R R R\n? ? ?\n? ? ?"}}, "already form a line"),
    ],
)
def test_a_replay_that_does_not_play_out_says_where(changes, sentence):
    with pytest.raises(ValueError, match=sentence):
        verify(**changes)


def test_a_copy_with_fresh_chance_has_no_replay():
    game = Game(CLASSIC, seed=1).copy(seed=2)
    game.play(game.legal_moves()[0])
    with pytest.raises(ValueError, match="has no replay"):
        Replay.of(game)
