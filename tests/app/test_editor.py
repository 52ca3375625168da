import base64
import os

import pytest

from gemline import parse_level
from tests.app.playing import LEVEL_TEXT, WIN, Tab


@pytest.fixture
def tab(tmp_path):
    tab = Tab(tmp_path / "home")
    yield tab
    tab.store.close()


def change(tab, text, **changes):
    return tab.ask("editor.change", text=text, changes=changes)["text"]


def test_emptied_fields_leave_the_text(tab):
    text = change(tab, LEVEL_TEXT, seed="", stars=["", ""], refill=["", ""], collect={"R": ""}, score="0")
    level = parse_level(text)
    assert (level.seed, level.stars, level.refill, level.has_goals) == (None, (), (), False)


def test_a_seed_of_zero_or_of_64_bits_is_kept_exactly(tab):
    for seed in ("0", str(2**63 - 1)):
        assert tab.ask("editor.change", text=LEVEL_TEXT, changes={"seed": seed})["level"]["seed"] == seed


def test_a_narrower_board_drops_the_refills_of_its_lost_columns(tab):
    assert len(parse_level(change(tab, LEVEL_TEXT, board=[["?"] * 3] * 3)).refill) == 3


def test_every_error_of_a_draft_is_listed_with_its_cells(tab):
    errors = tab.ask("editor.read", text="R R R\n? ? ?\n? D ?")["errors"]
    assert [error["cells"] for error in errors] == [["a1", "b1", "c1"], ["b3"]]


def test_drawing_the_random_gems_follows_the_levels_seed(tab):
    text = 'seed = 3\nboard = """\n?1 ? ?\n? ? ?\n? ? ?\n"""'
    assert "?" not in tab.ask("editor.deal", text=text)["text"]
    assert tab.ask("editor.deal", text=text) == tab.ask("editor.deal", text=text)


def test_a_file_is_read_as_it_was_saved(tab):
    data = base64.b64encode('name = "Café"\r\n'.encode("cp1252")).decode()
    assert "Café" in tab.ask("editor.open", data=data)["text"]


def test_without_gemline_edit_nothing_can_be_saved(tab, tmp_path):
    _, sentence = tab.refusal("editor.save", text=LEVEL_TEXT, force=True, path=str(tmp_path / "x"))
    assert "gemline edit FILE" in sentence


def test_save_writes_only_the_edited_file_and_notices_another_programs_change(tab, tmp_path):
    file = tab.door.desk.level_file = tmp_path / "new.toml"
    stamp = tab.ask("editor.file")["stamp"]
    stamp = tab.ask("editor.save", text=LEVEL_TEXT, basedOn=stamp, path=str(tmp_path / "other"))["stamp"]
    assert [each.name for each in tmp_path.iterdir()] == ["new.toml"]
    file.write_text("theirs")
    assert tab.refusal("editor.save", text=LEVEL_TEXT, basedOn=stamp)[0] == "changed"
    tab.ask("editor.save", text=LEVEL_TEXT, force=True)
    assert file.read_text() == LEVEL_TEXT


def test_a_save_that_fails_leaves_the_old_file_whole(tab, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file = tab.door.desk.level_file = tmp_path / "level.toml"
    file.write_text("before")
    monkeypatch.setattr(os, "fsync", full)
    _, sentence = tab.refusal("editor.save", text=LEVEL_TEXT, force=True)
    assert sentence == "level.toml was not saved: No space left on device."
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("level.toml", "before")]


def test_save_keeps_a_files_line_ends(tab, tmp_path):
    file = tab.door.desk.level_file = tmp_path / "level.csv"
    file.write_bytes(b"?,?,?\r\n" * 3)
    tab.ask("editor.save", text="R,?,?\n" + "?,?,?\n" * 2, force=True)
    assert file.read_bytes() == b"R,?,?\r\n" + b"?,?,?\r\n" * 2


def test_a_position_keeps_its_comments_and_the_refills_still_to_come(tab):
    text = "# Mine" + LEVEL_TEXT.replace("moves = 1", "moves = 4").replace("R = 3", "R = 30")
    game = tab.play(tab.ask("game.open", mode="try", text=text)["game"], WIN)["game"]
    assert tab.ask("game.position", id=game["id"], text=text, earlier=True)["text"] == text
    now = tab.ask("game.position", id=game["id"], text=text)["text"]
    assert now.startswith("# Mine")
    assert ["".join(column) for column in parse_level(now).refill] == ["Y", "V", "G", "VM", "GY"]
