"""`gemline edit DIR`."""

import re

import pytest
from playwright.sync_api import expect

from gemline.levels.pack_files import load_pack
from harness.chromium import PHONE
from harness.server import Server
from tests.app.test_draft_pack import named
from tests.browser.editing import Editor

pytestmark = pytest.mark.server_only


def drag_by_finger(editor, name, other):
    """Holds one card until it lifts, and lets it go on the near half of another."""
    finger = editor.page.context.new_cdp_session(editor.page)
    start, end = (editor.card(each).bounding_box() for each in (name, other))

    def touch(kind, *places):
        points = [{"x": x, "y": start["y"] + 50} for x in places]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", start["x"] + 40)
    expect(editor.page.locator(".dragged-card")).to_be_visible()
    for x in (start["x"], end["x"] + 60, end["x"] + 30):
        touch("touchMove", x)
    touch("touchEnd")


def test_a_new_folder_is_filled_edited_and_ordered_on_a_phone(new_page, tmp_path):
    folder = tmp_path / "thaw"
    with Server(tmp_path / "home", "edit", f"{folder}/") as server:
        editor = Editor(new_page(PHONE), server.address).begin()
        page = editor.page
        expect(editor.pack).to_be_visible()
        editor.make_level(named("A"))
        page.keyboard.press("Control+s")
        expect(editor.toast).to_have_text("Saved level-01.toml")

        editor.begin(named("B"))
        expect(page.get_by_role("heading", level=1)).to_contain_text("not in the folder")
        page.keyboard.press("Control+s")
        expect(editor.toast).to_have_text("Added to the pack as level-02.toml")
        editor.text.fill(named("Unsaved"))
        editor.expect_my_levels("A", "B")
        expect(editor.card("B")).to_contain_text("Not saved")
        editor.button("Download pack").click()
        question = page.get_by_role("dialog", name="Download it as it is saved?")
        expect(question).to_contain_text("the unsaved changes to: B.")
        question.get_by_role("button", name="Cancel").click()
        assert not (folder / "pack.toml").exists()
        expect(editor.pack).not_to_have_class(re.compile("opening"))
        drag_by_finger(editor, "B", "A")
        editor.expect_my_levels("B", "A")
        assert [level.text for level in load_pack(folder).levels] == [named("B"), named("A")]

        (folder / "level-01.toml").write_text(named("Theirs"))
        editor.come_back()
        editor.use("Open", "Theirs")
        expect(editor.text).to_have_value(named("Theirs"))
        page.reload()
        expect(editor.text).to_have_value(named("Theirs"))
        editor.use("Open", "B")
        expect(editor.text).to_have_value(named("Unsaved"))
