"""Small levels that play quickly, and ways to run the commands."""

import json
import sys
import tempfile
from pathlib import Path

import pytest

from gemline import parse_level
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial, playtest
from tests.cli.running import gemline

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
GATHER_TEXT = (
    'name = "Gather"\nmoves = 5\ncolors = 5\nboard = """\n'
    + "? ? ? ? ?\n" * 5
    + '"""\n[goals]\ncollect = { R = 12 }  # about right\n'
)
HOPELESS_TEXT = f"{PATIO_TEXT}[goals]\nscore = 900000000\n"


def measured(level=PATIO, bot="casual", games=20, **more):
    return finish(playtest(Trial(level, bot, games, **more)))


def make_pack(name, texts):
    """A folder with these files, and a pack.toml that lists them in one chapter."""
    folder = Path(name)
    manifest = f'name = "{name.title()}"\n[[chapters]]\nlevels = {json.dumps(list(texts))}\n'
    for file, text in {**texts, "pack.toml": manifest}.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(text.encode())
    return folder


class Terminal:
    """Runs command lines on one core and the Python engine, unless they say otherwise."""

    def __init__(self, file):
        self.file = file

    def _run(self, line):
        usual = [each for each in ("--jobs=1", "--engine=python") if each.partition("=")[0] not in line]
        return gemline(*line.split(), *usual)

    def output(self, line):
        failed, out, err = self._run(line)
        assert not failed, err
        return out

    def json(self, line):
        return json.loads(self.output(f"{line} --json"))

    def refusal(self, line):
        failed, _, err = self._run(line)
        assert failed
        (sentence,) = err.splitlines()
        return sentence


@pytest.fixture(name="terminal")
def terminal_fixture(tmp_path, monkeypatch):
    """A terminal in a folder that holds patio.toml."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    file = tmp_path / "patio.toml"
    file.write_bytes(PATIO_TEXT.encode())
    return Terminal(file)


@pytest.fixture(name="own_modules")
def own_modules_fixture(tmp_path, monkeypatch):
    """The bots that a test writes in its folder are forgotten after it. Their failures are saved there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    before = set(sys.modules)
    yield
    for name in sys.modules.keys() - before:
        if str(tmp_path) in repr(sys.modules[name]):
            del sys.modules[name]
