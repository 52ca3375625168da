import os

import pytest

from tests.app.playing import LEVEL_TEXT

GRID = "?1,?,?\n" + "?,?,?\n" * 2


@pytest.fixture
def file(tab, tmp_path):
    (tmp_path / "levels").mkdir()
    tab.api.context.level_file = tmp_path / "levels" / "level.toml"
    return tab.api.context.level_file


def save(tab, text, **fields):
    """Saves a text that builds on the file as it is."""
    return tab.ask("editor.save", text=text, **{"basedOn": tab.ask("editor.file")["stamp"], **fields})


def test_without_gemline_edit_nothing_can_be_saved(tab, tmp_path):
    _, sentence = tab.refusal("editor.save", text=LEVEL_TEXT, path=str(tmp_path / "x"))
    assert "gemline edit FILE" in sentence


def test_save_writes_only_the_edited_file(tab, file):
    save(tab, LEVEL_TEXT, path=str(file.with_name("other")))
    assert [(each, each.read_text()) for each in file.parent.iterdir()] == [(file, LEVEL_TEXT)]


def test_a_yes_holds_only_for_the_change_that_was_asked_about(tab, file):
    stamp = save(tab, LEVEL_TEXT)["stamp"]
    file.write_text("theirs")
    asked = save(tab, LEVEL_TEXT, basedOn=stamp)
    assert "changed by another program" in asked["questions"][0]
    assert asked["losesWork"]
    file.write_text("theirs again")
    asked = save(tab, LEVEL_TEXT, basedOn=stamp, overwrite=asked["stamp"])
    assert file.read_text() == "theirs again"
    save(tab, LEVEL_TEXT, basedOn=stamp, overwrite=asked["stamp"])
    assert file.read_text() == LEVEL_TEXT


def test_saving_the_same_text_twice_is_no_conflict(tab, file):
    stamp = tab.ask("editor.file")["stamp"]
    assert save(tab, LEVEL_TEXT, basedOn=stamp) == save(tab, LEVEL_TEXT, basedOn=stamp)


@pytest.mark.parametrize(
    ("before", "text", "sentence"),
    [
        (LEVEL_TEXT, LEVEL_TEXT.replace("R R", "R Q"), "would not load"),
        (LEVEL_TEXT, LEVEL_TEXT.replace("R R G", "R R R"), "already form a line"),
        (GRID, LEVEL_TEXT, "from a bare grid to TOML"),
    ],
    ids=["unreadable", "unplayable", "grid"],
)
def test_save_asks_before_it_spoils_a_good_file(tab, file, before, text, sentence):
    file.write_text(before)
    asked = save(tab, text)
    assert file.read_text() == before
    assert sentence in asked["questions"][0]
    save(tab, text, overwrite=asked["stamp"])
    assert file.read_text() == text


def test_a_text_over_the_limit_is_refused(tab, file):
    assert "64 KB" in tab.refusal("editor.save", text=LEVEL_TEXT + "#" * 70_000)[1]
    assert not file.exists()


def test_a_save_that_fails_leaves_the_old_file_whole(tab, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file.write_text(LEVEL_TEXT)
    monkeypatch.setattr(os, "fsync", full)
    _, sentence = tab.refusal("editor.save", text="#" + LEVEL_TEXT, basedOn=tab.ask("editor.file")["stamp"])
    assert sentence == "level.toml was not saved: No space left on device."
    assert [(each, each.read_text()) for each in file.parent.iterdir()] == [(file, LEVEL_TEXT)]


def test_save_keeps_a_files_line_ends(tab, file):
    file.write_bytes(b"?,?,?\r\n" * 3)
    save(tab, GRID)
    assert file.read_bytes() == GRID.replace("\n", "\r\n").encode()
