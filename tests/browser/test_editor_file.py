"""`gemline edit FILE`: Save, and changes that other programs make to the file."""

import re

import pytest
from playwright.sync_api import expect

from harness.server import Server
from tests.browser.editing import LEVEL, Editor

pytestmark = pytest.mark.server_only
THEIRS = LEVEL.replace("My idea", "Changed outside")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "thaw.toml").write_text(LEVEL)
    return tmp_path / "thaw.toml"


@pytest.fixture
def editor(new_page, tmp_path, file):
    with Server(tmp_path / "home", "edit", str(file)) as server:
        editor = Editor(new_page(), server.address).begin()
        expect(editor.text).to_have_value(LEVEL)
        yield editor


def expect_question(editor, words):
    expect(editor.page.get_by_role("dialog")).to_contain_text(words)


def expect_saved(editor, file, text):
    expect(editor.toast).to_have_text("Saved thaw.toml")
    assert file.read_text() == text


def test_save_writes_a_field_that_is_still_being_typed(editor, file):
    expect(editor.button("Undo")).to_be_disabled()
    editor.input("Moves").fill("9")
    editor.page.keyboard.press("Control+s")
    expect_saved(editor, file, LEVEL.replace("12", "9"))


def test_the_first_typing_can_be_undone(editor):
    editor.text.press_sequentially("# x")
    editor.button("Undo").click()
    expect(editor.text).to_have_value(LEVEL)


def test_save_asks_before_it_writes_what_would_not_load(editor, file):
    editor.text.fill(LEVEL + "oops")
    editor.button("Save").click()
    expect_question(editor, "Save it anyway?")
    expect_question(editor, "would not load")
    editor.button("Cancel").click()
    assert file.read_text() == LEVEL


def test_a_double_click_on_save_is_no_conflict(editor, file):
    editor.text.fill(THEIRS)
    release = editor.hold("editor.save")
    editor.button("Save").dblclick()
    release()
    expect_saved(editor, file, THEIRS)
    editor.button("Test play").click()
    expect(editor.stat("moves")).to_be_visible()


def test_unsaved_work_and_a_change_on_disk_are_both_kept_and_save_asks(editor, file):
    editor.paint("rainbow", "c3")
    editor.button("Test play").click()
    expect(editor.stat("moves")).to_be_visible()
    file.write_text(THEIRS)
    editor.page.get_by_role("link", name="Open in the editor").click()
    for _ in range(2):
        expect(editor.text).to_have_value(re.compile("My idea[^W]*W"))
        editor.button("Save").click()
        expect_question(editor, "changed by another program")
        editor.button("Cancel").click()
        editor.page.reload()
    editor.button("Open that version").click()
    expect(editor.text).to_have_value(THEIRS)
    editor.expect_my_levels("Thaw", "Thaw")
    assert file.read_text() == THEIRS


def test_a_saved_draft_follows_the_disk_and_after_an_undo_save_asks(editor, file):
    editor.input("Moves").fill("9")
    editor.button("Save").click()
    expect_saved(editor, file, LEVEL.replace("12", "9"))
    file.write_text(THEIRS)
    editor.page.reload()
    expect(editor.text).to_have_value(THEIRS)
    editor.button("Undo").click()
    editor.button("Save").click()
    expect_question(editor, "changed by another program")
    assert file.read_text() == THEIRS


def test_a_file_that_has_become_binary_can_be_overwritten(editor, file):
    editor.text.fill(THEIRS)
    file.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    editor.page.reload()
    expect(editor.page.get_by_role("alert").filter(has_text="binary")).to_be_visible()
    editor.button("Save").click()
    editor.button("Overwrite").click()
    expect_saved(editor, file, THEIRS)


def test_another_level_is_saved_over_the_file_only_after_a_question(editor, file):
    editor.begin(THEIRS)
    editor.button("Save").click()
    expect_question(editor, "holds another level")
    editor.button("Overwrite").click()
    expect_saved(editor, file, THEIRS)
