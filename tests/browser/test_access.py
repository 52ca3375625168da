"""WCAG 2.2 AA, play without eyes or without a pointer, and every size of screen."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from gemline import Board
from harness.boards import PAIR_SWAP, PAIRS, proving_ground
from harness.chromium import DESKTOP, PHONE
from harness.profiles import sign_in_at, winning_replay
from harness.table import Table
from tests.browser.reading import AXE, RUN_AXE

ONE_MOVE = 'moves = 1\nboard = """\nR1 R G R\nY V M Y\nM G Y V\nV Y B G3\n"""'

# These two are polled once a frame, and keep what they have seen in their argument.
# The deal is over within two seconds of the page's clock, so only the bob still moves in the fourth.
BOBBING = """(seen) => {
  requestAnimationFrame((now) => {
    seen.start ??= now;
    if (now - seen.start > 3000) seen.push(document.querySelector(".sky").toDataURL());
  });
  return new Set(seen).size > 1;
}"""
STILL_PICTURE = """(seen) => {
  seen.push(document.querySelector(".sky").toDataURL());
  return seen.length >= 8 && new Set(seen.slice(-8)).size === 1 && seen.at(-1);
}"""

# Each frame takes a sixtieth of a second on the page's clock, however busy the machine is.
STEADY_FRAMES = """{
  const real = requestAnimationFrame;
  let [now, last] = [0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (step) => real((time) => {
    if (time !== last) [now, last] = [now + 1000 / 60, time];
    step(now);
  });
}"""
# The most flashes in any second: pairs of opposite changes of a tenth in a ninth of the board's luminance.
COUNT_FLASHES = """async () => {
  const { x, y, width, height } = document.querySelector("[role=grid]").getBoundingClientRect();
  const ctx = new OffscreenCanvas(90, 90).getContext("2d", { willReadFrequently: true });
  const patches = Array.from({ length: 25 }, (_, i) => ({ x: (i % 5) * 15, y: ~~(i / 5) * 15, turns: [] }));
  let frames = 0;
  while (document.querySelector('[aria-busy="true"]')) {
    const now = await new Promise(requestAnimationFrame);
    frames++;
    ctx.fillRect(0, 0, 90, 90);
    ctx.drawImage(document.querySelector(".sky"), x, y, width, height, 0, 0, 90, 90);
    for (const patch of patches) {
      const { data } = ctx.getImageData(patch.x, patch.y, 30, 30);
      const weights = [0.2126, 0.7152, 0.0722, 0];
      const light = data.reduce((sum, v, i) => sum + weights[i % 4] * (v / 255) ** 2.2, 0) / 900;
      const change = light - (patch.extreme ??= light);
      if (Math.sign(change) === patch.way) patch.extreme = light;
      else if (Math.abs(change) >= 0.1) {
        Object.assign(patch, { extreme: light, way: Math.sign(change) }).turns.push(now);
      }
    }
  }
  const within = ({ turns }) => turns.map((t) => turns.filter((u) => u >= t && u < t + 1000).length / 2);
  return [frames, Math.max(0, ...patches.flatMap(within))];
}"""


def test_axe_finds_nothing_on_any_screen_or_dialog_of_a_desktop(site, new_page):
    """The tours of test_reading.py do the same on a phone."""
    table = Table(new_page(DESKTOP), site)
    page, found = table.page, {}
    sign_in_at(table, 4, motion="reduced", speed="fast")
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def check(name, shown):
        expect(page.locator(shown).last).to_be_visible()
        if violations := page.evaluate(RUN_AXE):
            found[name] = violations

    def check_dialog(button):
        table.button(button).click()
        check(button, "dialog")
        page.keyboard.press("Escape")

    check("home", ".home")
    check_dialog("Profile")
    table.button("Settings").click()
    check("settings", "dialog")
    check_dialog("Help and keys")
    check_dialog("Reset progress")
    table.open("level/4")
    check("goals card", "dialog")
    page.keyboard.press("Escape")
    table.swap(table.board().legal_moves()[0])
    table.button("Hammer").click()
    check("level", ".prompt")
    table.button("Cancel").click()
    check_dialog("Inventory")
    for name, text in (("defeat", ONE_MOVE), ("victory", ONE_MOVE.replace("G3", "G"))):
        table.try_level(text)
        check("test play", ".bench")
        table.swap("c1-d1")
        check(name, "dialog")
    for screen, shown in {
        "levels": ".map",
        "stats": ".stats",
        "classic": ".classic",
        "level/61": ".trouble",
    }.items():
        page.goto(f"{site}#/{screen}")
        check(screen, shown)
    table.open("editor?level=R%20?%20?%0A?%20?%20?%0A?%20?%20?")
    page.get_by_role("button", name="Playtest").click()
    check("editor", ".verdict")
    check_dialog("My levels")
    assert found == {}


WORDS = {"red": "R", "yellow": "Y", "green": "G", "blue": "B", "violet": "V", "magenta": "M"}
WORDS |= {"gem": "", "bomb": "*", "cross": "+", "rainbow": "W", "hole": "_"}


def heard_board(page):
    rows = page.get_by_role("grid").aria_snapshot().split("- row")[1:]
    cells = (re.findall(r'gridcell "\w+, ([a-z ]+)', row) for row in rows)
    return Board.from_rows([["".join(map(WORDS.get, cell.split())) for cell in row] for row in cells])


def test_a_level_is_won_by_keyboard_alone_from_the_accessibility_tree(desktop):
    page, press = desktop.page, desktop.page.keyboard.press
    speech = page.locator('body > [aria-live="polite"]')
    sign_in_at(desktop, 1, speed="fast")

    def focused():
        return page.locator(":focus").aria_snapshot()

    def walk_to(cell):
        here = re.search(r'gridcell "([a-z])(\d+)', focused())
        across, down = ord(cell[0]) - ord(here[1]), int(cell[1:]) - int(here[2])
        for key in "d" * across + "a" * -across + "s" * down + "w" * -down:
            press(key)

    page.goto(f"{desktop.site}#/level/1?seed={winning_replay(1).seed}")
    expect(page.get_by_role("button", name="Play")).to_be_focused()
    press("Enter")
    expect(speech).to_contain_text("Swap")
    press("g")
    expect(speech).to_have_text(re.compile(r"\d+ red gems to go, \d+ moves left"))
    while "Level won" not in speech.text_content():
        press("h")
        expect(speech).to_contain_text("Hint")
        cells = re.findall(r"\b[a-z]\d\b", speech.text_content())
        assert "-".join(sorted(cells)) in map(str, heard_board(page).legal_moves())
        for cell in cells:
            walk_to(cell)
            press("Space")
        expect(speech).to_have_text(re.compile(r"^Hit \d+ gems.*(left|won)\.$"), timeout=60_000)
    assert focused() == '- button "Next"'


def test_keys_are_rebound_and_a_dialog_gives_the_focus_back(desktop):
    page = desktop.page
    desktop.try_level(proving_ground())
    desktop.cell("c3").focus()
    expect(desktop.cell("c3")).to_have_accessible_name(re.compile(r"c3, \w+ gem, frozen$"))
    page.keyboard.press("?")
    page.get_by_role("button", name="Down: S").press("Enter")
    page.keyboard.press("j")
    expect(page.get_by_role("button", name="Down: J")).to_be_focused()
    page.keyboard.press("Escape")
    expect(desktop.cell("c3")).to_be_focused()
    for key in "sj":
        page.keyboard.press(key)
    expect(desktop.cell("c4")).to_be_focused()


def test_reduced_motion_stops_the_bob_and_each_look_setting_changes_the_board(desktop):
    page = desktop.page

    def still_picture():
        page.goto(f"{desktop.site}#/")
        page.get_by_role("link", name="Classic").click()
        desktop.settle()
        return page.wait_for_function(STILL_PICTURE, arg=[]).json_value()

    desktop.open("classic?seed=7")
    page.wait_for_function(BOBBING, arg=[])
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_function(STILL_PICTURE, arg=[])
    pictures = [still_picture()]
    assert still_picture() == pictures[0]
    for label, setting in (("Shapes on Classic", "marks"), ("High contrast", "contrast")):
        page.goto(f"{desktop.site}#/")
        desktop.button("Settings").click()
        page.get_by_label(label).check()
        desktop.button("Close").click()
        assert desktop.ask("profile.open")["player"]["settings"][setting] is True
        pictures.append(still_picture())
    assert len(set(pictures)) == 3


@pytest.mark.real_time
def test_the_largest_combinations_flash_at_most_three_times_a_second(site, new_page):
    phone = Table(new_page(PHONE, ratio=1), site)
    phone.page.add_init_script(STEADY_FRAMES)
    sign_in_at(phone, 1, speed="fast")
    for pair in PAIRS[3:]:
        phone.try_level(proving_ground(*pair), 3)
        phone.start_swap(PAIR_SWAP)
        frames, flashes = phone.page.evaluate(COUNT_FLASHES)
        assert frames and flashes <= 3, pair


def test_board_goals_and_slots_fit_every_screen(phone):
    page = phone.page
    sign_in_at(phone, 61)
    for enter in (lambda: phone.open("level/60"), lambda: phone.try_level(proving_ground())):
        enter()
        page.keyboard.press("Escape")
        for long, short in ((568, 320), (844, 390), (1024, 768), (1440, 900), (2560, 1440)):
            for width, height in ((long, short), (short, long)):
                page.set_viewport_size({"width": width, "height": height})
                page.wait_for_function(
                    "w => document.querySelector('.sky').width === Math.round(w * devicePixelRatio)",
                    arg=width,
                )
                parts = page.locator("[role=grid], .hud, .kit, .lead, .tools, .bench").all()
                boxes = [part.bounding_box() for part in parts]
                for part, box in zip(parts, boxes, strict=True):
                    where = f"{part.get_attribute('class')} at {width}×{height}"
                    assert min(box["x"], box["y"]) >= 0, where
                    assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height, where
                for a, b in combinations(boxes, 2):
                    sides = (("x", "width"), ("y", "height"))
                    apart = any(
                        a[at] + a[span] <= b[at] + 0.5 or b[at] + b[span] <= a[at] + 0.5 for at, span in sides
                    )
                    assert apart, (width, height, a, b)
                assert phone.cell("a1").bounding_box()["width"] >= 24, (width, height)
