import json
import shutil
import sys
from pathlib import Path

import pytest

from gemline.cli.main import run
from gemline.levels.bundled import entry
from tests.app.playing import Tab


@pytest.fixture
def stats(tmp_path, monkeypatch, capsys):
    """Runs the command, and gives what it printed and the sentence that it failed with."""
    monkeypatch.setenv("GEMLINE_HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "100")

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["gemline", "stats", *arguments])
        with pytest.raises(SystemExit) as ending:
            run()
        return capsys.readouterr().out, ending.value.code

    return command


@pytest.fixture
def tab(tmp_path):
    tab = Tab(tmp_path)
    shutil.copy(Path(__file__).parent.parent / "samples" / "saves-1.sqlite3", tab.store.path)
    yield tab
    tab.store.close()


def test_the_table_sets_the_player_beside_the_bot(stats, tab):
    printed, failure = stats()
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    assert (lines[0], failure) == ("Sample: 1 of 60 levels won, 1 of 180 stars", None)
    assert f"1 {entry(1).name} 1 400 1 1 100% {entry(1).bot_win_rate:.0%} 1" in lines
    assert "Power-ups used: hammer 1" in lines


def test_the_json_is_what_the_page_gets_and_a_running_game_does_not_block_it(stats, tab):
    expected = tab.ask("campaign.stats")
    assert json.loads(stats("--json")[0]) == expected


def test_a_profile_is_chosen_by_name_and_its_name_stays_text(stats, tab):
    tab.ask("profile.create", name="[/red]:gem:")
    assert stats()[0].startswith("[/red]:gem:: 0 of 60")
    assert stats("--profile", "sample")[0].startswith("Sample: 1 of 60")
    assert stats("--profile", "Bob") == ("", "There is no profile 'Bob'; try Sample, [/red]:gem:.")


def test_before_any_play_there_is_nothing_to_show(stats):
    assert "No campaign level has been played yet." in stats()[0]
    assert json.loads(stats("--json")[0])["levels"] == []


def test_damaged_saves_get_one_sentence(stats, tab):
    tab.store.path.write_text("rubbish")
    assert stats() == ("", "Your saves are damaged and cannot be read; start gemline to restore them.")
