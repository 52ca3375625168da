"""The page's elements are Python's, and the page knows tokens only through the catalogue."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gemline
from gemline.engine.pieces import TOKENS, content_named
from tests.browser.editing import Editor
from tests.browser.elements import registry_problems

FOLDER = Path(gemline.__file__).parent / "web" / "elements"

LOOK_UP = """async (tokens) => {
  const { loadCatalogue, lookUp, tokenOf } = await import("./catalogue.js");
  await loadCatalogue();
  return tokens.map(lookUp).map((each) => [each.label, each.piece, each.special, tokenOf(each)]);
}"""
APPLY = """async (strokes) => {
  await (await import("./catalogue.js")).loadCatalogue();
  await (await import("./editor/choices.js")).loadChoices();
  const brushes = (await import("./editor/brushes.js")).makeBrushes();
  return strokes.map(([label, token]) => brushes.find((brush) => brush.label === label).apply(token));
}"""


def test_every_element_has_art_a_brush_and_a_label(page, site):
    page.goto(site)
    assert registry_problems(page) == []


@pytest.mark.server_only
@pytest.mark.parametrize(
    ("file", "old", "new", "problems"),
    [
        ("registry", "as stone", "as rock", ["stone: not in the page", "rock: not in Python"]),
        ("stone", "  tint:", "  paint() {},\n  tint:", ["stone: no art"]),
        ("stone", "brush: {", "brush: { counts: [],", ["stone: no brush"]),
    ],
)
def test_the_walk_notices_what_an_element_lacks(page, site, file, old, new, problems):
    source = (FOLDER / f"{file}.js").read_text(encoding="utf-8").replace(old, new)
    page.route(f"**/{file}.js", lambda route: route.fulfill(content_type="text/javascript", body=source))
    page.goto(site)
    assert registry_problems(page) == problems


def test_every_token_means_what_it_does_in_python(page, site):
    page.goto(site)
    in_play = {token: content_named(token) for token in ("R(0)", "G(31)~2", "M(99)~~3")}
    assert page.evaluate(LOOK_UP, [*TOKENS, *in_play]) == [
        [str(content.label), str(content.piece), content.piece.is_special, token]
        for token, content in (TOKENS | in_play).items()
    ]


def test_a_brush_keeps_what_can_stay_in_the_cell(page, site):
    strokes = {
        ("green bomb", "R~~2"): "G*~~2",
        ("rainbow", "R~2"): "W2",
        ("stone, 2 hits", "R~1"): "XX1",
        ("hole", "R~3"): "_",
        ("red gem", "_"): "R",
        ("thick ice", "B+~1"): "B+~~1",
        ("thin ice", "X1"): "X1",
        ("no ice", "?~~3"): "?3",
        ("2 layers", "."): ".2",
        ("2 layers", "_"): "_",
        ("no layers", "G~3"): "G~",
        ("clear the cell", "XXX2"): "?",
    }
    page.goto(site)
    assert page.evaluate(APPLY, [list(stroke) for stroke in strokes]) == list(strokes.values())


def test_keys_choose_brushes(page, site):
    editor = Editor(page, site).begin("? ? ?\n? ? ?\n? ? ?\n")
    editor.cell("b2").focus()
    for key, token in (("g", "G"), ("2", "G2"), ("~", "G~2"), ("0", "G~"), ("x", "X"), ("Delete", "?")):
        page.keyboard.press(key)
        editor.expect_board(f"? ? ?\n? {token} ?\n? ? ?")


@pytest.mark.server_only
def test_the_home_screen_and_help_draw_without_python(page, site):
    page.route("**/door", lambda route: None)
    page.goto(site)
    expect(page.locator(".jewels canvas")).to_have_count(5)
    page.evaluate("async () => (await import('./dialogs/help.js')).openHelp()")
    titles = ["Bomb", "Cross", "Rainbow", "Firefly", "Tiles", "Ice", "Stone", "Dwarf", "Slime", "Boulder"]
    titles += ["Geode", "Fuse gem", "Key gem", "Gate", "Portal", "Belt", "Hopper"]
    expect(page.locator(".legend li:has(canvas) b")).to_have_text(titles)


@pytest.mark.server_only
def test_classic_loads_no_element_and_cascade_still_can_afterwards(desktop):
    addresses = []
    desktop.page.on("request", lambda request: addresses.append(request.url))
    desktop.open("classic")
    assert addresses and not [address for address in addresses if re.search("/(elements|devices)/", address)]
    desktop.try_level("R* G~ B\n? ? ?\n? XX1 ?")
    expect(desktop.cell("b3")).to_have_attribute("aria-label", "b3, stone, 2 hits, 1 layer")
