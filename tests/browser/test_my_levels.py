"""My levels: the pack that the drafts make, and that nothing replaces a draft."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gemline import Game, parse_level
from gemline.levels.pack_files import load_pack
from harness.chromium import PHONE
from harness.server import Server
from tests.app.test_draft_pack import named
from tests.browser.editing import LEVEL, SEND_FILE, Editor
from tests.browser.reading import AXE, RUN_AXE

OLD_DRAFT = (Path(__file__).parents[1] / "samples" / "draft-1.json").read_text()
OTHER = LEVEL.replace("Thaw", "Other")
BLOCK_SITE_DATA = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });"""


@pytest.fixture
def editor(page, site):
    return Editor(page, site)


def old_draft_keys(editor):
    script = "[...Object.keys(localStorage), ...Object.keys(sessionStorage)]"
    return [key for key in editor.page.evaluate(script) if key.startswith("gemline.draft")]


def test_levels_are_made_renamed_duplicated_opened_and_deleted_by_touch(site, new_page):
    editor = Editor(new_page(PHONE), site).begin(LEVEL)
    editor.paint("rainbow", "c3")
    editor.expect_my_levels("Thaw")
    expect(editor.cards.locator("canvas")).to_have_attribute("width", re.compile(r"\d\d"))
    editor.use("Duplicate", "Thaw")
    editor.use("Rename", "Thaw copy")
    expect(editor.input("New name")).to_be_focused()
    editor.page.keyboard.type("<b>Melt</b>\n")
    editor.use("Move earlier", "<b>Melt</b>")
    editor.expect_my_levels("<b>Melt</b>", "Thaw")
    editor.page.get_by_role("dialog").get_by_role("button", name="New level").click()
    expect(editor.cell("h8")).to_be_visible()

    editor.page.reload()
    editor.expect_my_levels("<b>Melt</b>", "Thaw", "Untitled")
    editor.use("Delete", "Thaw")
    editor.button("Cancel").click()
    editor.use("Delete", "Untitled")
    editor.page.get_by_role("dialog", name="Delete this level?").get_by_role("button", name="Delete").click()
    editor.expect_my_levels("<b>Melt</b>", "Thaw")
    expect(editor.text).to_have_value(re.compile("Melt"))
    editor.use("Open", "Thaw")
    expect(editor.text).to_have_value(re.compile("Thaw[^W]*W"))
    editor.button("Undo").click()
    expect(editor.text).to_have_value(LEVEL)


def test_a_pack_is_made_measured_ordered_and_downloaded(editor, tmp_path):
    page = editor.begin(named("A")).page
    editor.make_level(named("B").replace("R = 3", "R = 99"))
    editor.make_level(named("C").replace("R R G", "R R R"))
    editor.expect_my_levels("A", "B", "C")
    expect(editor.cards.locator("small")).to_have_text(
        [re.compile(r"wins [1-9]"), "Bot wins 0%", "Has errors"]
    )
    expect(page.locator(".curve span")).to_have_count(3)
    page.keyboard.press("Shift+ArrowLeft")
    editor.expect_my_levels("A", "C", "B")
    editor.card("B").drag_to(editor.card("A"), target_position={"x": 10, "y": 50})
    editor.expect_my_levels("B", "A", "C")
    editor.move_level("A", 1)
    editor.use("New chapter", "B")
    editor.button("Chapter 2").click()
    page.get_by_label("crown").check()
    editor.fill_form(Name="Summit")
    editor.name_pack("Thaw", "Me")

    editor.button("Download pack").click()
    expect(editor.pack.get_by_role("alert")).to_contain_text("Level 3, “C”, cannot be played.")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate(RUN_AXE) == []
    editor.button("Leave out").click()
    pack = load_pack(editor.download_pack(tmp_path))
    assert (pack.name, pack.author) == ("Thaw", "Me")
    assert pack.manifest.chapters == (("", "grotto", ("a.toml",)), ("Summit", "crown", ("b.toml",)))

    editor.button("Copy a bundled level").click()
    editor.button("Crossroads").click()
    expect(editor.text).to_have_value(re.compile("Crossroads"))
    editor.expect_my_levels("A", "B", "Crossroads", "C")


def test_an_older_tab_leaves_a_newer_draft_alone(editor):
    editor.begin(LEVEL)
    other = editor.another_tab().begin(OTHER)
    other.paint("rainbow", "c3")
    expect(other.text).to_have_value(re.compile("W"))
    other.wait_until_kept()
    other.page.close()
    editor.page.reload()
    expect(editor.text).to_have_value(LEVEL)
    expect(editor.another_tab().begin().text).to_have_value(re.compile("Other[^W]*W"))
    editor.expect_my_levels("Thaw", "Other")


def test_two_tabs_on_one_draft_catch_up_and_lose_neither_version(editor):
    editor.begin(LEVEL)
    other = editor.another_tab().begin()
    other.paint("rainbow", "c3")
    expect(other.text).to_have_value(re.compile("W"))
    other.wait_until_kept()
    editor.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(editor.cell("c3")).to_have_attribute("data-piece", "W")

    for tab, name in ((other, "Theirs"), (editor, "Mine")):
        tab.text.fill(LEVEL.replace("Thaw", name))
        tab.wait_until_kept()
    expect(editor.toast).to_contain_text("Both versions are in My levels")
    editor.page.reload()
    expect(editor.text).to_have_value(re.compile("Mine"))
    editor.expect_my_levels("Theirs", "Mine")


def test_the_way_out_of_an_old_test_play_leads_to_the_draft_as_it_is(editor):
    editor.begin(LEVEL)
    editor.button("Test play").click()
    expect(editor.stat("moves")).to_be_visible()
    old_test_play = editor.page.url
    editor.page.get_by_role("link", name="Open in the editor").click()
    editor.paint("rainbow", "c3")
    expect(editor.text).to_have_value(re.compile("W"))
    editor.page.goto(old_test_play)
    editor.page.reload()
    editor.page.get_by_role("link", name="Open in the editor").click()
    expect(editor.text).to_have_value(re.compile("W"))
    editor.expect_my_levels("Thaw")


def test_a_shared_link_and_a_file_each_get_a_draft_of_their_own(editor):
    editor.begin(LEVEL)
    for _ in range(2):
        editor.try_level(OTHER)
        editor.page.get_by_role("link", name="Open in the editor").click()
        expect(editor.text).to_have_value(OTHER)
    editor.page.evaluate(SEND_FILE, [list(b"R,?,?\n?,?,?\n?,?,?\n"), "sheet.csv"])
    expect(editor.text).to_have_value(re.compile("^R,"))
    editor.expect_my_levels("Thaw", "Other", "Untitled")
    expect(editor.pack.locator(".level-tools")).to_contain_text("sheet.csv")


def test_a_link_or_a_file_with_a_typo_opens_to_be_mended(editor):
    typo = LEVEL.replace("?2", "Q", 1)
    editor.page.goto(f"{editor.site}#/editor?level={quote(typo)}")
    expect(editor.text).to_have_value(typo)
    expect(editor.checks).to_contain_text("a5 holds 'Q'")
    unclosed = LEVEL.replace('"Thaw"', '"Thaw')
    editor.page.evaluate(SEND_FILE, [list(unclosed.encode()), "thaw.toml"])
    expect(editor.text).to_have_value(unclosed)
    editor.text.fill(LEVEL)
    editor.expect_board(str(parse_level(LEVEL).board))


@pytest.mark.both_hosts
def test_drafts_in_the_browsers_storage_move_into_the_list_once(editor):
    newer = json.dumps({**json.loads(OLD_DRAFT), "text": OTHER, "sound": OTHER})
    editor.page.goto(editor.site)
    editor.page.evaluate(
        """([old, newer]) => {
          sessionStorage["gemline.draft"] = old;
          localStorage["gemline.draft"] = newer;
          for (const each of [localStorage, sessionStorage]) each["gemline.draft0123456789abcdef"] = old;
        }""",
        [OLD_DRAFT, newer],
    )
    editor.begin()
    assert old_draft_keys(editor) == []
    editor.page.reload()
    expect(editor.text).to_have_value("R ? ?\n? Q ?\n? ? ?\n")
    expect(editor.cell("b2")).to_have_attribute("data-piece", "G")
    editor.button("Undo").click()
    editor.expect_board("R ? ?\n? ? ?\n? ? ?")
    editor.button("My levels").click()
    expect(editor.cards).to_have_count(3)


def damage(saves):
    saves.write_bytes(b"not a database" * 100)


def make_newer(saves):
    with closing(sqlite3.connect(saves)) as connection:
        connection.executescript(
            f"PRAGMA application_id = {int.from_bytes(b'GEML')}; PRAGMA user_version = 99"
        )


@pytest.mark.server_only
@pytest.mark.parametrize("spoil", [damage, make_newer, Path.mkdir], ids=["damaged", "newer", "unwritable"])
def test_without_saves_the_editor_says_so_plays_and_keeps_its_drafts_for_later(new_page, tmp_path, spoil):
    saves = tmp_path / "home" / "saves.sqlite3"
    saves.parent.mkdir()
    spoil(saves)
    with Server(saves.parent) as server:
        editor = Editor(new_page(), server.address)
        editor.page.goto(f"{server.address}art/logo.svg")
        editor.page.evaluate("old => localStorage['gemline.draft'] = old", OLD_DRAFT)
        editor.begin()
        notice = editor.page.get_by_text("Drafts are not being kept")
        expect(notice).to_be_visible()
        expect(editor.text).to_have_value(json.loads(OLD_DRAFT)["text"])
        assert old_draft_keys(editor) == ["gemline.draft"]

        editor.begin("seed = 3\n" + LEVEL)
        editor.button("Test play").click()
        expect(editor.stat("moves")).to_be_visible()
        editor.play(Game(parse_level(LEVEL), 3))
        editor.page.get_by_role("link", name="Open in the editor").click()
        editor.expect_my_levels("Thaw")
        expect(editor.cards).to_contain_text("Not kept")

        saves.rename(tmp_path / "spoiled")
        editor.page.reload()
        editor.expect_my_levels("Thaw", "Untitled")
        expect(notice).to_be_hidden()
        assert old_draft_keys(editor) == []


def test_with_site_data_blocked_the_server_still_keeps_drafts_and_plays_them(server, new_page):
    editor = Editor(new_page(), server.address)
    editor.page.add_init_script(BLOCK_SITE_DATA)
    editor.begin("seed = 3\n" + LEVEL)
    editor.button("Test play").click()
    expect(editor.stat("moves")).to_be_visible()
    editor.play(Game(parse_level(LEVEL), 3))
    editor.page.get_by_role("link", name="Open in the editor").click()
    expect(editor.text).to_be_visible()
    editor.page.reload()
    expect(editor.text).to_have_value("seed = 3\n" + LEVEL)
