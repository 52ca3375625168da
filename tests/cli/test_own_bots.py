"""`--bot module:function` in `playtest` and `tune`."""

import json
import re
import shlex
import sys
import threading
from pathlib import Path

import pytest

from gemline import Game
from gemline.levels.replays import parse_replay
from tests.cli.running import gemline
from tests.playtest.bench import GATHER_TEXT, make_pack, own_modules_fixture, terminal_fixture  # noqa: F401

MINE = """
from gemline.playtest.bots import hint
print("loading")

def choose(game):
    print("thinking")
    return hint(game)

def shaky(game):
    return hint(game) if game.seed % 7 else {}[game.seed]
"""


@pytest.fixture(autouse=True)
def mine(terminal, own_modules):
    Path("mine.py").write_text(MINE)
    Path("gather.toml").write_text(GATHER_TEXT)


def test_a_module_in_the_folder_plays_beside_the_built_in_bots(terminal):
    line = "playtest gather.toml --games 4 --bot greedy,mine:choose"
    greedy, own = terminal.json(f"{line} --csv games.csv --report report.html")
    assert own == {**greedy, "bot": "mine:choose"}
    assert Path("games.csv").read_text("utf-8").count(",mine:choose,") == 4
    assert "<td>mine:choose</td>" in Path("report.html").read_text("utf-8")
    assert "choose" in terminal.output(line)
    terminal.output("playtest gather.toml --games 4 --bot mine:choose --replay win.json")
    assert parse_replay(Path("win.json").read_text()).verify().status == "won"
    tuned = terminal.json("tune gather.toml --games 4 --bot mine:choose")
    assert tuned == {**terminal.json("tune gather.toml --games 4 --bot greedy"), "bot": "mine:choose"}


def test_files_of_one_name_are_two_bots_in_spawned_workers(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    for folder, place in (("old one", 0), ("new", -1)):
        Path(folder).mkdir()
        Path(folder, "bot.py").write_text(f"def play(game): return game.legal_moves()[{place}]")
    line = ["playtest", "gather.toml", "--games=3", "--json", "--bot", "old one/bot.py:play, new/bot.py:play"]
    old, new = json.loads(gemline(*line, "--jobs=2").out)
    assert [old, new] == json.loads(gemline(*line, "--jobs=1").out)
    assert old["mean_score"] != new["mean_score"]


def test_a_failure_is_the_same_for_any_jobs_and_can_be_met_again(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    alone, shared = (gemline("playtest", "patio.toml", "--bot=mine:shaky", "--jobs", jobs) for jobs in (1, 3))
    *_, fault, resolve, call = alone.err.splitlines()
    assert (alone.failed, alone.out, shared.err.splitlines()[:2]) == (True, "", [fault, resolve])
    assert re.fullmatch(r"patio.toml: .* seed \d+: It raised KeyError: \d+ \(mine.py, line 10\)\.", fault)
    given = Game.from_json(Path(re.search(r"open\('(.*)'\)", call)[1]).read_text())
    with pytest.raises(KeyError):
        sys.modules["mine"].shaky(given)
    shown = json.loads(gemline(*shlex.split(resolve.partition("gemline ")[2]), "--json").out)
    assert shown["legal_moves"] == list(map(str, given.legal_moves()))


def test_a_failure_stops_the_tuning_of_a_pack_at_once():
    make_pack("trip", {"a.toml": GATHER_TEXT, "b.toml": GATHER_TEXT})
    failed, _, err = gemline("tune", "trip", "--bot=mine:shaky", "--jobs=1", "--write")
    assert (failed, err.count("failed at move")) == (True, 1)
    assert Path("trip/a.toml").read_text() == GATHER_TEXT


@pytest.mark.parametrize(
    ("bot", "source", "cause"),
    [
        ("other.py", "", "write module:function or file.py:function"),
        ("other:", "", "write module:function or file.py:function"),
        ("gone.deep:play", "", "no module called 'gone.deep' in "),
        ("gone.py:play", "", "gone.py does not exist"),
        ("other:play", "play = 3", "other.py has no function called 'play'"),
        ("other:play", "import gone", "No module named 'gone' (other.py, line 1)"),
        ("other.py:play", "\ndef play(:", "SyntaxError: invalid syntax (other.py, line 2)"),
        ("other:play", "raise SystemExit", "could not be loaded: It raised SystemExit"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_one_sentence(terminal, bot, source, cause):
    Path("other.py").write_text(source)
    assert cause in terminal.refusal(f"playtest patio.toml --bot {bot}")
