"""Choosing a language, and hearing Python's words in it."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE
from harness.table import Table
from harness.web_app import wait_for_service_worker
from scripts import languages

GERMAN, RUSSIAN, JAPANESE = (languages.read(languages.FOLDER / f"{tag}.json") for tag in ("de", "ru", "ja"))
FUSES = '''name = "First Light"
board = """
R(1)  G(22) B(5)
Y     B     Y
G     Y     R
"""'''
HOPELESS = 'moves = 1\ngoals.score = 9000000\nboard = """\n' + "? ? ? ? ? ?\n" * 6 + '"""\n'
BLOCK_STORAGE = """for (const shelf of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, shelf, { get() { throw new DOMException("No.", "SecurityError"); } });"""


def speak(page, *tags):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }})")


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)


def choose(page, tag):
    page.locator('select[name="language"]').select_option(tag)


def catalogues_fetched(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return [found[1] for name in names if (found := re.search(r"/languages/(\w\w)", name))]


def test_the_browsers_language_is_the_default_and_settings_changes_it_for_a_profile(phone):
    page = phone.page
    speak(page, "nl", "de-AT", "en")
    phone.open("level/1?seed=1")
    card = page.locator("dialog.goals-card")
    expect(card).to_contain_text(GERMAN["bundled|Swap and match"])
    expect(page.locator(".lead")).to_contain_text(GERMAN["bundled|First Light"])
    assert catalogues_fetched(page) == ["de"]
    phone.close_card()
    phone.swap("d4-d5")
    board = phone.board()
    expect(phone.stat("score")).to_have_text(re.compile(r"^\d+\.\d{3}$"))

    phone.button(GERMAN["Settings"]).click()
    choose(page, "ja")
    expect(page.get_by_label(JAPANESE["Language"])).to_be_focused()
    expect_language(page, "ja")
    assert (catalogues_fetched(page), phone.board()) == (["ja"], board)
    choose(page, "en")
    expect(page.get_by_label("Language")).to_be_focused()
    assert catalogues_fetched(page) == []
    page.keyboard.press("Escape")

    page.get_by_role("link", name="map").click()
    page.get_by_role("link", name="Home").click()
    phone.button("Profile").wait_for()
    page.evaluate("import('./transport.js').then(({ ask }) => { ask('profile.create', { name: 'Ute' }); })")
    expect(phone.button(f"{GERMAN['Profile:']} Ute")).to_be_visible()


def test_refusals_and_cells_are_said_in_russian_and_a_designers_words_are_left_alone(phone):
    page = phone.page
    speak(page, "ru")
    phone.try_level(FUSES)
    expect(page.locator(".lead")).to_contain_text("First Light")
    for cell, moves in (("a1", "1 ход"), ("b1", "22 хода"), ("c1", "5 ходов")):
        expect(phone.cell(cell)).to_have_accessible_name(re.compile(rf"^{cell}\W+[^a-z]*\b{moves}(?!\w)"))
    phone.swap("a1-b1")
    expect(page.locator("#speech")).to_contain_text(RUSSIAN["move.no_line"].replace("{move}", "a1-b1"))
    page.goto(f"{phone.site}#/try?level=" + quote(f"moves = 0\n{FUSES}"))
    refusal = page.locator(".trouble [role=alert]")
    expect(refusal).to_contain_text("moves")
    assert re.findall("[a-z]+", refusal.text_content()) == ["moves"]


def test_a_bot_goes_by_its_russian_name_in_the_picker_the_verdict_and_a_refusal(phone):
    page = phone.page
    speak(page, "ru")
    phone.open("editor?level=" + quote(HOPELESS))
    page.get_by_role("tab", name=RUSSIAN["Playtest"]).click()
    lab, name = page.locator(".lab"), RUSSIAN["bot|random"]
    lab.locator('[data-part="bot"]').select_option(label=name)
    lab.locator('[data-part="playtest"]').click()
    expect(lab.locator('[data-part="basis"]')).to_contain_text(name)
    lab.locator('[data-part="tune"]').click()
    expect(lab.locator('[data-part="problem"]').first).to_contain_text(name)


def test_without_storage_the_address_carries_the_choice(phone):
    page = phone.page
    page.add_init_script(BLOCK_STORAGE)
    page.goto(phone.site)
    phone.button("Settings").click()
    choose(page, "de")
    phone.button(GERMAN["Settings"]).click()
    expect(page.get_by_label(GERMAN["Language"])).to_have_value("de")
    assert "?language=de" in page.url
    choose(page, "browser")
    expect(phone.button("Settings")).to_be_visible()


@pytest.mark.http_errors
def test_a_catalogue_that_cannot_be_fetched_leaves_the_page_in_english(phone):
    speak(phone.page, "de")
    phone.page.route("**/languages/*", lambda route: route.fulfill(status=404, body="Gone"))
    phone.page.goto(phone.site)
    expect(phone.button("Settings")).to_be_visible()
    expect_language(phone.page, "en")


def test_the_offline_copy_holds_every_language(file_server, new_page):
    page = new_page(PHONE)
    page.goto(file_server.address)
    wait_for_service_worker(page)
    fetched = " ".join(path for path, _ in file_server.log)
    assert all(f"languages/{path.stem}-" in fetched for path in languages.translations())
    file_server.stop()
    page.reload()
    Table(page, file_server.address).button("Settings").click()
    choose(page, "ja")
    expect_language(page, "ja")
