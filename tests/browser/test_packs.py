"""Packs and shared levels, as a player meets them."""

from urllib.parse import quote

from playwright.sync_api import expect

from gemline import Game, parse_level
from gemline.levels.manifests import Manifest, chapters_of
from gemline.levels.pack_files import load_pack, zipped
from gemline.levels.packs import Pack
from harness.chromium import PHONE
from harness.packs import add_pack
from harness.server import Server
from tests.app.playing import IDLE, LEVEL_TEXT, WIN
from tests.browser.editing import SEND_FILE
from tests.browser.reading import AXE, RUN_AXE
from tests.cli.running import SAMPLES

# The reds are in the top row, so clearing them leaves the blues where they are.
TWO_MOVES = LEVEL_TEXT.replace("moves = 1", "moves = 2").replace("R = 3", "B = 3")
REDS, BLUES = WIN, IDLE
SAMPLE = SAMPLES / "pack-1"


def link(page, name):
    return page.get_by_role("link", name=name)


def win_the_first_level(table):
    link(table.page, "Level 1, Garden Gate").click()
    table.page.get_by_role("dialog", name="Level 1").get_by_role("button", name="Play").click()
    table.swap(WIN)
    expect(table.page.get_by_role("dialog", name="Level complete!")).to_be_visible()


def violations(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(RUN_AXE)


def test_a_shared_level_is_played_fairly_through_a_reload(phone):
    page, text = phone.page, TWO_MOVES
    game = Game(parse_level(text))
    phone.open(f"play?level={quote(text)}")
    expect(page.get_by_role("dialog", name="Shared level")).to_contain_text("in 2 moves")
    phone.button("Play").click()
    expect(page.locator("footer").get_by_role("button")).to_have_accessible_name("Hint, 3 left")
    phone.play(game, REDS)
    page.reload()
    phone.expect(game)
    phone.play(game, BLUES)
    result = page.get_by_role("dialog", name="Level complete!")
    expect(result.get_by_role("img", name=f"{game.stars} of 3 stars")).to_be_visible()
    phone.button("Home").click()
    expect(page.get_by_role("link", name="Play Cascade")).to_be_visible()


def test_a_pack_is_added_played_updated_and_removed(phone, tmp_path):
    page, pack = phone.page, load_pack(SAMPLE)
    (tmp_path / "moon.zip").write_bytes(zipped(pack))
    page.goto(phone.site)
    link(page, "Packs").click()
    add_pack(page, SAMPLE / "gate.toml")
    expect(page.locator("main").get_by_role("alert")).to_contain_text("gate.toml: This is not a pack")
    add_pack(page, tmp_path / "moon.zip")
    expect(link(page, "Play: Moon Garden")).to_be_focused()
    assert violations(page) == []
    link(page, "Map: Moon Garden").click()
    expect(page.locator(".chapter .backdrop").last).to_have_attribute("src", "art/backdrops/3.svg")
    win_the_first_level(phone)
    expect(page.locator(".arena .backdrop")).to_have_attribute("src", "art/backdrops/2.svg")
    expect(page.locator(".chest, .quick")).to_have_count(0)
    phone.button("Map").click()
    link(page, "Statistics").click()
    expect(page.get_by_role("row", name="Garden Gate").locator(".rate")).to_have_text(["100%", "50%"])

    name = "<i>Moon</i>"
    manifest = pack.manifest._replace(name=name, chapters=pack.manifest.chapters[::-1])
    page.goto(f"{phone.site}#/")
    expect(link(page, "Play Cascade")).to_contain_text("Level 1")
    page.evaluate(SEND_FILE, [list(zipped(Pack.of(manifest, pack.texts()))), "dropped.zip"])
    phone.button("Replace").click()
    link(page, f"Map: {name}").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    expect(link(page, "Level 2, Garden Gate, 1 of 3 stars")).to_be_attached()
    link(page, "Packs").click()
    for answer, rows in (("Cancel", 1), ("Remove", 0)):
        phone.button(f"Remove: {name}").click()
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(link(page, f"Map: {name}")).to_have_count(rows)


def test_a_large_pack_from_the_command_line_has_a_map_in_pages(new_page, tmp_path):
    texts = {f"{number}.toml": LEVEL_TEXT for number in range(110)}
    pack = Pack.of(Manifest("long", "Long", "", chapters_of(list(texts))), texts)
    (tmp_path / "long.zip").write_bytes(zipped(pack))
    with Server(tmp_path / "home", "--pack", "long.zip") as server:
        page = new_page(PHONE)
        page.goto(server.greeting.split()[-1])
        expect(link(page, "Level 1,")).to_be_focused()
        page.get_by_role("button", name="Later levels").click()
        expect(page.locator(".orb")).to_have_text([str(number) for number in range(97, 111)])
        expect(page.get_by_role("button", name="Later levels")).to_be_focused()
        assert violations(page) == []
        page.get_by_label("Levels shown").select_option("Levels 1–96")
        expect(link(page, "Level 1,")).to_be_visible()
