"""Small levels that play quickly, and ways to run the commands."""

import json
import sys

import pytest

from gemline import parse_level
from gemline.cli.main import run
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial, playtest

PATIO_TEXT = '''# A small test level.
name = "Patio"
moves   = 9   # a guess
colors = 5

# The layers sit in the middle.
board = """
? ?  ?   ?  ?  ?
? ?1 ?1  ?1 ?1 ?
? ?1 ?~2 ?2 ?1 ?
? ?1 ?2  X2 ?1 ?
? ?1 ?1  ?1 ?1 ?
_ ?  ?   ?  ?  _
"""
'''
PATIO = parse_level(PATIO_TEXT)
HOPELESS_TEXT = f"{PATIO_TEXT}[goals]\nscore = 900000000\n"


def measured(level=PATIO, bot="casual", games=20, **more):
    return finish(playtest(Trial(level, bot, games, **more)))


class Terminal:
    """Runs `gemline` in this process, in a folder that holds patio.toml."""

    def __init__(self, folder, monkeypatch, capsys):
        self.monkeypatch, self.capsys = monkeypatch, capsys
        self.file = folder / "patio.toml"
        self.file.write_bytes(PATIO_TEXT.encode())
        monkeypatch.chdir(folder)
        monkeypatch.setenv("COLUMNS", "120")

    def _run(self, line):
        jobs = [] if "--jobs" in line else ["--jobs", "1"]
        self.monkeypatch.setattr(sys, "argv", ["gemline", *line.split(), *jobs])
        with pytest.raises(SystemExit) as ending:
            run()
        return ending.value.code, self.capsys.readouterr()

    def output(self, line):
        code, printed = self._run(line)
        assert not code, code
        return printed.out

    def json(self, line):
        return json.loads(self.output(f"{line} --json"))

    def refusal(self, line):
        code, printed = self._run(line)
        assert code
        sentence = code if isinstance(code, str) else printed.err.strip()
        assert "\n" not in sentence
        return sentence


@pytest.fixture(name="terminal")
def terminal_fixture(tmp_path, monkeypatch, capsys):
    return Terminal(tmp_path, monkeypatch, capsys)
