"""What the dialogs and the statistics say, and how they and the messages fit small screens."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from gemline import Game, load_level
from harness.profiles import sign_in_at

ADOPT_PLAYER = "async (player) => (await import('./player.js')).setPlayer(player)"
SHOW_TOAST = """async () =>
  new (await import("./ui/toast.js")).Toast(document.querySelector(".toast")).show("Saved", Infinity)"""
CHEER = """async (text) => {
  const [stage, grid] = document.querySelectorAll(".stage, [role=grid]");
  (await import("./play/cheer.js")).cheer(text, stage, grid);
  const words = stage.querySelector(".cheer span").getBoundingClientRect();
  const board = grid.getBoundingClientRect();
  return {
    overBoard: words.bottom > board.top && words.left < board.right,
    onScreen: Math.min(words.left, words.top, innerWidth - words.right) >= 0 && words.width > 60,
  };
}"""


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.page.wait_for_function(
        "w => Math.abs((document.querySelector('.sky')?.width / devicePixelRatio || innerWidth) - w) < 2",
        arg=width,
    )


def edges(part):
    box = part.bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def overlap(first, second):
    (left, top, right, bottom), (left2, top2, right2, bottom2) = edges(first), edges(second)
    return min(right, right2) - max(left, left2) > 0.5 and min(bottom, bottom2) - max(top, top2) > 0.5


def holds(outer, inner):
    (left, top, right, bottom), (left2, top2, right2, bottom2) = edges(outer), edges(inner)
    return min(left2 - left, top2 - top, right - right2, bottom - bottom2) > -0.5


def is_on_top(part):
    """Whether it is drawn as it would be with the open dialogs' contents and backdrops invisible."""
    left, top, right, bottom = edges(part)
    middle = {"x": left + 20, "y": top + 2, "width": right - left - 40, "height": bottom - top - 4}
    shown = part.page.screenshot(clip=middle)
    part.page.evaluate("document.querySelectorAll('dialog').forEach((each) => (each.style.opacity = 0))")
    bare = part.page.screenshot(clip=middle)
    part.page.evaluate("document.querySelectorAll('dialog').forEach((each) => (each.style.opacity = 1))")
    return shown == bare


@pytest.fixture
def still(phone):
    """A phone with every level open, on which nothing moves."""
    sign_in_at(phone, 61, motion="reduced")
    return phone


def test_the_aiming_prompt_covers_no_cell(still):
    still.open("level/3")
    still.button("Close").click()
    prompt = still.page.locator(".prompt")
    for title in ("Free swap", "Five moves"):
        still.page.keyboard.press("i")
        still.page.get_by_role("radio", name=title).check()
        still.button(f"Use {title}").click()
        for size in ((390, 844), (393, 727), (320, 568), (768, 1024), (568, 320), (844, 390)):
            resize(still, *size)
            assert not overlap(prompt, still.grid), size
            assert holds(still.page.locator(".arena"), prompt), size
            assert all(holds(prompt, part) for part in prompt.locator("> :visible").all()), size


def test_taking_a_power_up_leaves_the_board_where_it_is(still):
    still.open("level/3")
    still.button("Close").click()
    for size in ((390, 844), (320, 568), (844, 390)):
        resize(still, *size)
        before = edges(still.page.locator(".stage"))
        still.button("Free swap").click()
        assert edges(still.page.locator(".stage")) == before, size
        still.page.keyboard.press("Escape")


def test_large_text_leaves_the_way_out_and_the_boards_size(still):
    still.open("level/60")
    still.button("Close").click()
    width = still.grid.bounding_box()["width"]
    still.page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(still.page.locator(".arena > header")).to_have_css("display", "flex")
    assert still.page.locator(".board-box").bounding_box()["height"] >= width * 8 / 9
    still.page.get_by_role("link", name="Exit").click()
    expect(still.page.locator(".map")).to_be_visible()


def test_a_cheer_stands_beside_the_board_and_on_the_screen(still):
    still.open("level/60")
    still.button("Close").click()
    for size in ((390, 844), (320, 480), (768, 1024), (568, 320), (844, 390), (1440, 900)):
        resize(still, *size)
        for text in ("Sparkling!", "Ausgezeichnet gemacht!"):
            assert still.page.evaluate(CHEER, text) == {"overBoard": False, "onScreen": True}, (size, text)


def test_the_widest_name_stays_inside_the_profiles_dialog(still):
    still.ask("profile.rename", name="W" * 24)
    still.button("Profile").click()
    rows = still.page.locator(".profiles .button")
    expect(rows).to_have_count(2)
    for size in ((390, 844), (320, 568)):
        resize(still, *size)
        for row in rows.all():
            assert holds(still.page.get_by_role("dialog"), row)
            assert holds(row, row.locator("small"))


def test_no_choice_in_the_settings_is_cut_short(still):
    resize(still, 320, 568)
    still.button("Settings").click()
    for label in ("Animation speed", "Motion"):
        given, needed = still.page.get_by_label(label).evaluate("""(choice) => {
          const given = choice.offsetWidth;
          choice.style.position = "fixed";
          return [given, choice.offsetWidth];
        }""")
        assert given >= needed, label


def test_the_bags_buttons_are_large_enough_for_a_finger(still):
    still.open("level/3")
    still.button("Close").click()
    still.button("Inventory").click()
    for size in ((390, 844), (320, 568), (844, 390)):
        resize(still, *size)
        bag = still.page.locator(".bag .body")
        buttons = bag.locator("button, input").all()
        assert len(buttons) == 12
        for button in buttons:
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44, size
        assert not any(overlap(*pair) for pair in combinations(buttons, 2)), size


def test_classics_toast_never_covers_the_score(still):
    still.open("classic?seed=7")
    still.page.evaluate(SHOW_TOAST.replace("Saved", "No swaps left. Shuffling!"))
    for size in ((320, 454), (320, 568), (360, 400), (390, 664), (568, 320), (800, 600), (1280, 600)):
        resize(still, *size)
        assert not overlap(still.toast, still.page.locator("dl")), size


def test_the_endings_buttons_are_in_line_on_a_small_phone_held_sideways(still):
    resize(still, 568, 320)
    still.open("level/3")
    still.button("Close").click()
    still.page.evaluate(
        "async () => (await import('./dialogs/ending.js')).endingChoice({ pack: 'campaign' }).act()"
    )
    ending = still.page.get_by_role("dialog", name="The crown is yours!")
    first, second, *others = ending.locator(".button").all()
    assert edges(first)[1::2] == pytest.approx(edges(second)[1::2], abs=0.5)
    assert all(holds(ending, button) for button in (first, second, *others))


def test_the_connection_banner_and_toasts_show_above_dialogs(still, server):
    page, banner = still.page, still.page.locator("#connection")
    still.open("level/3")
    still.button("Close").click()
    still.button("Settings").click()
    server.stop()
    page.get_by_label("Mute").check()
    expect(banner).to_contain_text("Connection lost")
    assert is_on_top(banner)
    expect(page.locator("dialog [aria-live]")).to_contain_text("Connection lost")
    still.button("Reset progress").click()
    page.evaluate(SHOW_TOAST)
    assert is_on_top(banner) and is_on_top(still.toast)
    assert not overlap(banner, still.toast)
    server.start()
    expect(banner).to_be_hidden()


def test_open_dialogs_follow_the_player(desktop):
    page = desktop.page
    desktop.open("level/1")
    desktop.button("Close").click()
    player = desktop.ask("profile.open")["player"]
    desktop.button("Inventory").click()
    player |= {"inventory": player["inventory"] | {"hammer": 0}, "slots": player["slots"][::-1]}
    page.evaluate(ADOPT_PLAYER, player)
    expect(page.get_by_role("radio", name="Hammer, you have 0")).to_be_checked()
    expect(desktop.button("Use Hammer")).to_be_disabled()
    expect(desktop.button("Hammer in slot 4")).to_have_attribute("aria-pressed", "true")
    desktop.button("Close").click()
    desktop.button("Settings").click()
    page.evaluate(ADOPT_PLAYER, player | {"settings": player["settings"] | {"muted": True}})
    expect(page.get_by_label("Mute")).to_be_checked()


def test_help_tells_the_modes_apart(desktop):
    page = desktop.page
    page.goto(desktop.site)
    desktop.button("Settings").click()
    desktop.button("Help and keys").click()
    for words, title in (
        ("drag", "Cascade"),
        ("Shift", "Keys in Cascade only"),
        ("Hint", "Keys in Cascade only"),
    ):
        expect(page.locator("dialog section", has_text=words).get_by_role("heading")).to_have_text(title)
    expect(page.get_by_role("heading", name="Classic")).to_be_visible()


def test_binding_a_key_that_is_in_use_says_what_else_changed(desktop):
    desktop.page.goto(desktop.site)
    desktop.button("Settings").click()
    desktop.button("Help and keys").click()
    desktop.button("Down: S").click()
    desktop.page.keyboard.press("h")
    news = desktop.page.get_by_role("dialog").get_by_role("status")
    expect(news).to_have_text("“Down” is now H. That key was in use, so “Hint” is now S.")
    expect(news).to_be_in_viewport()
    desktop.button("Restore the usual keys").click()
    expect(desktop.button("Hint: H")).to_be_visible()


def test_statistics_show_the_restarts_that_the_win_rate_counts(desktop):
    desktop.open("level/1?seed=1")
    desktop.button("Close").click()
    desktop.play(Game(load_level(1), 1))
    desktop.button("Restart").click()
    desktop.page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    expect(desktop.stat("moves")).to_have_text(str(load_level(1).moves))
    desktop.page.goto(f"{desktop.site}#/stats")
    for label, figure in {"Won": "0", "Lost": "0", "Restarted": "1", "Win rate": "0%"}.items():
        expect(desktop.page.locator(f'dt:text-is("{label}") + dd')).to_have_text(figure)
