"""The editor, as a designer uses it."""

import re

import pytest
from playwright.sync_api import expect

from gemline import Game, parse_level
from harness.chromium import PHONE
from harness.profiles import winning_replay
from tests.browser.editing import LEVEL, PASTE, SEND_FILE, Editor


@pytest.fixture
def editor(page, site):
    return Editor(page, site)


def test_a_painted_position_plays_as_the_engine_says(editor):
    editor.begin()
    for label in ("Columns", "Rows"):
        editor.page.get_by_label(label).select_option("5")
    editor.paint("red bomb", "b3")
    editor.paint("rainbow", "c3")
    editor.paint("dwarf", "c1")
    editor.brush("2 layers")
    editor.cell("a5").drag_to(editor.cell("e5"))
    editor.button("Mirror left and right").click()
    editor.paint("hole", "a1")
    editor.paint("thick ice", "a2")
    editor.field("Seed", "4")
    editor.expect_board("_ ? D ? _\n?~~ ? ? ? ?~~\n? R* W ? ?\n? ? ? ? ?\n?2 ?2 ?2 ?2 ?2")
    expect(editor.text).to_have_value(re.compile("seed = 4"))
    game = Game(parse_level(editor.text.input_value()))
    editor.button("Test play").click()
    expect(editor.stat("moves")).to_be_visible()
    editor.expect(game)
    editor.play(game, "b3-c3")


def test_fill_undo_and_redo_by_touch(site, new_page):
    editor = Editor(new_page(PHONE), site).begin("? ? ? ?\n? ? ? ?\n_ _ _ _\n? ? ? ?")
    editor.button("Fill").click()
    editor.paint("1 layer", "b1")
    filled = "?1 ?1 ?1 ?1\n?1 ?1 ?1 ?1\n_ _ _ _\n? ? ? ?"
    editor.expect_board(filled)
    editor.button("Undo").click()
    editor.expect_board(filled.replace("1", ""))
    editor.button("Redo").click()
    editor.expect_board(filled)


def test_the_keyboard_paints_and_undoes(editor):
    editor.begin("? ? ?\n? ? ?\n? ? ?")
    editor.page.get_by_role("radio", name="red gem").press("ArrowRight")
    editor.cell("a1").focus()
    for key in ("Enter", "ArrowDown", "ArrowRight", "Shift+ArrowRight"):
        editor.page.keyboard.press(key)
    editor.expect_board("Y ? ?\n? Y Y\n? ? ?")
    editor.page.keyboard.press("Control+z")
    editor.expect_board("Y ? ?\n? ? ?\n? ? ?")
    for key in ("w", "2", "ArrowDown", "g", "~", "ArrowLeft", "x", "Delete"):
        editor.page.keyboard.press(key)
    editor.expect_board("Y ? ?\n? ? W2\n? ? G~")


def test_the_form_and_the_text_stay_in_step_and_comments_stay(editor):
    editor.begin(LEVEL)
    editor.page.get_by_text("Scripted refills").click()
    typed = {"Name": "Deep thaw", "Moves": "18", "Score goal": "5,000", "Collect blue": "15"}
    for label, value in {
        **typed,
        "Second star": "6000",
        "Third star": "9000",
        "Refill of column b": "rg*",
    }.items():
        editor.field(label, value)
    expect(editor.text).to_have_value(re.compile("refill"))
    text = editor.text.input_value()
    level = parse_level(text)
    assert text.startswith('# My idea\nname = "Deep thaw"  # for now\n')
    assert (level.moves, level.target_score, level.collect) == (18, 5000, (("B", 15),))
    assert (level.stars, level.refill) == ((6000, 9000), ((), ("R", "G*")))
    editor.field("Moves", "lots")
    expect(editor.checks).to_contain_text("'moves' must be a whole number")
    editor.text.fill(text.replace("moves = 18", "moves = 7").replace("?2", "XX"))
    expect(editor.page.get_by_label("Moves", exact=True)).to_have_value("7")
    expect(editor.cell("e5")).to_have_attribute("data-piece", "XX")


def test_a_draft_that_is_not_valid_is_shown_marked_and_kept(editor):
    editor.begin(LEVEL)
    editor.paint("green gem", "a3", "b3", "c3")
    for _ in range(2):
        expect(editor.checks).to_contain_text("a3, b3 and c3 already form a line")
        expect(editor.page.locator('[aria-invalid="true"]')).to_have_count(3)
        editor.page.reload()
    editor.button("Test play").click()
    expect(editor.toast).to_contain_text("already form a line")
    half_typed = editor.text.input_value().replace("?2", "Q", 1)
    editor.text.fill(half_typed)
    for _ in range(2):
        expect(editor.checks).to_contain_text("a5 holds 'Q'")
        expect(editor.cell("a5")).to_have_attribute("aria-invalid", "true")
        expect(editor.cell("a3")).to_have_attribute("data-piece", "G")
        editor.page.reload()
    editor.paint("red gem", "e2")
    expect(editor.toast).to_contain_text("Mend the text first")
    expect(editor.text).to_have_value(half_typed)


def test_the_brush_and_redo_outlive_a_test_play(editor):
    editor.begin(LEVEL)
    editor.paint("dwarf", "c2")
    editor.button("Undo").click()
    editor.button("Test play").click()
    editor.page.get_by_role("link", name="Open in the editor").click()
    expect(editor.text).to_have_value(LEVEL)
    expect(editor.page.get_by_role("radio", name="dwarf")).to_be_checked()
    editor.button("Redo").click()
    expect(editor.cell("c2")).to_have_attribute("data-piece", "D")


def test_arrowing_through_sizes_and_raising_both_stars_lose_nothing(editor):
    editor.begin(LEVEL.replace("board", "stars = [50, 90]\nboard"))
    for key in ("ArrowUp", "ArrowDown"):
        editor.page.get_by_label("Columns").press(key)
    editor.field("Second star", "100")
    editor.field("Third star", "200")
    expect(editor.text).to_have_value(re.compile(r"\[100, 200\]"))
    assert parse_level(editor.text.input_value()).board == parse_level(LEVEL).board


def test_pasted_spreadsheet_cells_and_their_legal_moves(editor):
    editor.begin()
    editor.page.evaluate(PASTE, "r\tr\tg\tr\r\nb\tg\tr\tb\r\ny\tv\tm\ty\r\n")
    editor.expect_board("R R G R\nB G R B\nY V M Y")
    editor.button("Legal moves").click()
    expect(editor.checks).to_contain_text("Legal moves: c1-d1, c1-c2.")
    editor.cell("d3").focus()
    editor.page.evaluate(PASTE, "w\txx")
    editor.button("Grow it to 5×3").click()
    editor.expect_board("R R G R ?\nB G R B ?\nY V M W XX")


def test_a_paste_after_a_click_lands_at_a_drawn_cursor_and_asks_before_the_board_grows(editor):
    editor.begin("? ? ?\n? ? ?\n? ? ?")
    editor.paint("red gem", "b2")
    expect(editor.cell("b2")).not_to_have_css("outline-style", "none")
    editor.page.evaluate(PASTE, "g\tb")
    editor.expect_board("? ? ?\n? G B\n? ? ?")
    expect(editor.toast).to_have_text("Pasted 2×1 cells at b2")
    editor.page.evaluate(PASTE, "x\t?\t?\n?\t?\t?\n?\t?\ty")
    expect(editor.button("Grow it to 4×4")).to_be_visible()
    editor.button("Replace the board").click()
    editor.expect_board("X ? ?\n? ? ?\n? ? Y")


def test_tune_says_when_it_misses_its_target_and_names_its_bot(editor):
    editor.begin('board = """\n? ? ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?\n"""\n[goals]\nscore = 1\n')
    editor.button("Tune").click()
    verdict = editor.page.locator(".verdict")
    expect(verdict).to_contain_text("That misses the target of 60%.")
    expect(verdict).to_contain_text("in 300 games of 1 move by the casual bot")
    expect(verdict).to_contain_text("The moves are now 1,")
    expect(editor.page.get_by_role("list", name="Findings")).to_contain_text("Luck alone wins this level")


def test_a_damaged_or_oversized_link_or_file_leaves_the_draft_alone(editor):
    editor.begin(LEVEL)
    links = {
        "R%2": "link is damaged",
        "%20%0A": "empty",
        "R%20" * 40_000: "64 KB",
    }
    for link, sentence in links.items():
        editor.page.goto(f"{editor.site}#/editor?level={link}")
        expect(editor.toast).to_contain_text(sentence)
        expect(editor.text).to_have_value(LEVEL)
    files = {
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR": "binary",
        b"? ? ?\n" * 12_000: "64 KB",
        b'{"format": 1': "JSON",
    }
    for data, sentence in files.items():
        editor.page.evaluate(SEND_FILE, [list(data), "level.toml"])
        expect(editor.toast).to_contain_text(sentence)
        expect(editor.text).to_have_value(LEVEL)


def test_open_download_and_share(editor, tmp_path):
    editor.begin()
    (tmp_path / "level.toml").write_text(LEVEL, encoding="utf-16")
    with editor.page.expect_file_chooser() as chooser:
        editor.button("Open a level").click()
    chooser.value.set_files(tmp_path / "level.toml")
    expect(editor.text).to_have_value(LEVEL)
    with editor.page.expect_download() as download:
        editor.button("Download").click()
    assert download.value.suggested_filename == "gemline-thaw-level.toml"
    assert download.value.path().read_text() == LEVEL
    editor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor.button("Copy a share link").click()
    expect(editor.toast).to_have_text("Link copied")
    editor.page.goto(editor.page.evaluate("navigator.clipboard.readText()"))
    expect(editor.page.get_by_role("heading", level=1)).to_contain_text("Thaw")


def test_a_dropped_replay_plays_back(editor):
    replay = winning_replay(1)
    editor.begin()
    editor.page.evaluate(SEND_FILE, [list(replay.to_json().encode()), "win.json"])
    expect(editor.page.get_by_role("dialog", name="Level complete!")).to_be_visible(timeout=60_000)
    editor.expect(replay.verify())


@pytest.mark.both_hosts
def test_the_playtest_panel_measures_tunes_generates_and_shows_the_bot(editor):
    editor.begin(LEVEL)
    verdict = editor.page.locator(".verdict")
    editor.page.get_by_label("Games").select_option("2000")
    editor.page.get_by_role("combobox", name="Bot").select_option("search")
    editor.page.get_by_role("button", name="Playtest").click()
    expect(verdict).to_contain_text("% won")
    expect(editor.button("Stop")).to_be_visible()
    editor.paint("1 layer", "c3")
    expect(verdict).to_be_hidden()
    expect(editor.button("Stop")).to_be_hidden()

    editor.page.get_by_role("combobox", name="Bot").select_option("casual")
    editor.button("Tune").click()
    expect(editor.text).to_have_value(re.compile(r"# My idea[\s\S]*stars = \["), timeout=90_000)
    details, moves = editor.page.locator(".lab-details"), parse_level(editor.text.input_value()).moves
    rate = verdict.locator("b").inner_text().removesuffix(" won")
    expect(details.locator(".own")).to_have_text([str(moves), rate])
    for words in ("five more moves would win", "Eight wins in ten leave", "Out of moves", "bomb"):
        expect(details).to_contain_text(words)
    editor.page.get_by_label("From seed").fill("5")
    editor.page.get_by_role("checkbox", name="collect").check()
    editor.button("Generate").click()
    expect(verdict).to_contain_text("Generated from seed 5", timeout=90_000)
    budget = parse_level(editor.text.input_value()).moves
    editor.button("Watch the bot").click()
    expect(editor.stat("moves")).to_have_text(str(budget - 1))
