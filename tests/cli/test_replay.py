import json

import pytest

from tests.cli.running import SAMPLES, gemline

SAMPLE = SAMPLES / "replay-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_replay_that_plays_out_is_ok(tmp_path, encoding):
    path = tmp_path / "replay.json"
    path.write_text(TEXT, encoding=encoding)
    failed, out, _ = gemline("replay", path)
    assert not failed and "ok; after 32 moves the game is lost: 20,000 points" in out


def test_json_tells_the_end():
    told = json.loads(gemline("replay", SAMPLE, "--json").out)
    assert (told["moves"], told["status"], told["score"]) == (32, "lost", 20_000)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TEXT.replace("hammer d2", "hammer a6"), "astray at move 2"),
        (TEXT[:99], "not valid JSON"),
        ("[]", "must be a table"),
    ],
    ids=["changed", "cut short", "a list"],
)
def test_one_that_does_not_gets_one_sentence(tmp_path, text, words):
    path = tmp_path / "replay.json"
    path.write_text(text)
    failed, out, err = gemline("replay", path)
    assert (failed, out, err.count("\n")) == (True, "", 1)
    assert words in err
