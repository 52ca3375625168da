"""No double tap or held key spends a power-up, and the bag hands one over at any time."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from gemline import Game, load_level
from gemline.campaign.inventory import STARTING_KIT
from harness.campaign import choose_in_bag
from harness.profiles import sign_in_at
from harness.table import Table

STOP_TIMERS = """() => {
  const [now, later, waiting] = [performance.now(), setTimeout, []];
  performance.now = () => now;
  window.setTimeout = (act, ms, ...rest) =>
    ms > 100 ? -waiting.push(() => later(act, ms, ...rest)) : later(act, ms, ...rest);
  window.startTimers = () => {
    delete performance.now;
    window.setTimeout = later;
    for (const start of waiting) start();
  };
}"""


@contextmanager
def at_one_instant(table):
    """However slow the machine, the page sees no pause between the inputs made in here. Animations go on."""
    expect(table.page.locator(".tap-cover, .opening")).to_have_count(0)
    table.page.evaluate(STOP_TIMERS)
    yield
    table.page.evaluate("startTimers()")


def begin(table, slots=("hammer", "wand", "extra", "shuffle")):
    sign_in_at(table, 1)
    table.ask("profile.slots", slots=slots)
    table.page.reload()
    table.open("level/1?seed=1")
    table.page.get_by_role("button", name="Play", exact=True).click()
    return Game(load_level(1), 1)


def tap_thrice(table, button):
    button.hover()
    box = button.bounding_box()
    touch = table.page.evaluate("navigator.maxTouchPoints")
    tap = table.page.touchscreen.tap if touch else table.page.mouse.click
    with at_one_instant(table):
        for _ in range(3):
            tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def expect_in_hand(table, title):
    expect(table.page.locator(".prompt:visible")).to_contain_text(title)


def expect_nothing_spent(table):
    assert table.ask("profile.open")["player"]["inventory"] == STARTING_KIT


def open_before_the_defeat(table):
    sign_in_at(table, 1)
    game = Game(load_level(1), 1)
    saved = table.ask("game.open", mode="level", level=1, seed="1")["game"]
    while True:
        move = max(game.legal_moves(), key=lambda move: goals_left_after(game, move))
        if game.moves_left == 1:
            table.open("level/1")
            return move
        table.ask("game.play", id=saved["id"], turn=len(game.history), move=str(move))
        game.play(move)


def goals_left_after(game, move):
    after = game.copy()
    after.play(move)
    return sum(goal.left for goal in after.goals)


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (1440, 900)], ids=str)
def test_a_double_tap_on_a_slot_stops_at_its_question(size, site, new_page):
    table = Table(new_page(size), site)
    game = begin(table)
    for title in ("Five moves", "Shuffle"):
        tap_thrice(table, table.button(title))
        expect_nothing_spent(table)
        expect_in_hand(table, title)
        table.button("Cancel").click()
    table.button("Five moves").click()
    table.page.get_by_role("button", name="Use", exact=True).click()
    game.play("extra")
    table.expect(game)


def test_a_double_tap_in_the_bag_does_not_reach_the_board(phone):
    begin(phone)
    choose_in_bag(phone, "Wand")
    tap_thrice(phone, phone.button("Use Wand"))
    expect_nothing_spent(phone)
    expect_in_hand(phone, "Wand")


def test_a_double_tap_on_a_question_does_not_reach_the_dialog_below(phone):
    sign_in_at(phone, 1)
    phone.page.set_viewport_size({"width": 390, "height": 700})
    phone.button("Settings").click()
    phone.button("Reset progress").click()
    phone.page.evaluate("""() => {
      window.reached = 0;
      const count = ({ target }) => target.closest(".drawer .body") && reached++;
      addEventListener("pointerdown", count, true);
    }""")
    tap_thrice(phone, phone.button("Cancel"))
    expect(phone.page.get_by_role("dialog")).to_have_count(1)
    assert phone.page.evaluate("reached") == 0


def test_a_key_that_is_pressed_twice_or_held_spends_nothing(desktop):
    begin(desktop)
    keyboard = desktop.page.keyboard
    for title, key in (("Five moves", "Enter"), ("Hammer", "Enter"), ("Shuffle", "Space")):
        desktop.button(title).focus()
        with at_one_instant(desktop):
            keyboard.press(key)
            keyboard.press(key)
        expect_in_hand(desktop, title)
        keyboard.press("Escape")

        desktop.button(title).focus()
        for _ in range(4):
            keyboard.down(key)
        keyboard.up(key)
        expect_in_hand(desktop, title)
        keyboard.press("Escape")
    keyboard.press("3")
    keyboard.press("3")
    expect(desktop.page.locator(".prompt")).to_be_hidden()
    expect_nothing_spent(desktop)


def test_enter_as_the_defeat_opens_spends_nothing(desktop):
    move = open_before_the_defeat(desktop)
    keyboard, revive = desktop.page.keyboard, desktop.button("Five more moves")
    with at_one_instant(desktop):
        desktop.swap(move)
        revive.focus()
        keyboard.press("Space")
        keyboard.down("Enter")
    expect_nothing_spent(desktop)
    expect(desktop.page.locator("dialog:not(.opening)")).to_be_visible()
    keyboard.down("Enter")
    keyboard.up("Enter")
    expect_nothing_spent(desktop)
    keyboard.press("Shift")
    keyboard.press("Enter")
    expect(desktop.stat("moves")).to_have_text("5")


@pytest.mark.server_only
def test_the_bag_hands_over_a_power_up_once_the_gems_have_fallen(desktop):
    game = begin(desktop)
    move = game.legal_moves()[0]
    expect(desktop.page.locator(".tap-cover")).to_have_count(0)
    # A dialog skips the falls, so only a slow reply keeps the turn going.
    held = []
    desktop.page.route("**/door", lambda route: held.append(route), times=1)
    for cell in move.cells:
        desktop.page.mouse.click(*desktop.centre(cell))
    desktop.page.keyboard.press("i")
    desktop.button("Use Hammer").press("Enter")
    expect(desktop.grid).to_have_attribute("aria-busy", "true")
    desktop.wait_until(lambda: held)
    held[0].continue_()
    expect_in_hand(desktop, "Hammer")
    desktop.swap("d4")
    game.play(move)
    game.play("hammer d4")
    desktop.expect(game)


def test_use_in_the_bag_keeps_a_power_up_that_is_already_in_hand(desktop):
    begin(desktop)
    for title in ("Hammer", "Shuffle"):
        desktop.button(title).click()
        choose_in_bag(desktop, title)
        desktop.button(f"Use {title}").click()
        expect(desktop.page.get_by_role("dialog")).to_have_count(0)
        expect_in_hand(desktop, title)
    expect_nothing_spent(desktop)
