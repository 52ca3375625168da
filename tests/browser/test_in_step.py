"""The view never parts from the engine, whatever happens in the middle of a turn."""

import random
from itertools import count

import pytest
from playwright.sync_api import expect

from gemline import CLASSIC, Game

pytestmark = pytest.mark.real_time

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = () => 0;
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# Taps in the page itself, so that none can slip in after the turn has ended.
HAMMER = """async (cells) => {
  let taps = 0;
  while (document.querySelector('[aria-busy="true"]')) {
    const cell = document.querySelector(`[data-cell="${cells[taps++ % cells.length]}"]`);
    cell.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, isPrimary: true }));
    cell.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: "Enter" }));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return taps;
}"""

PIXEL = """([x, y]) => {
  const ctx = document.querySelector("canvas").getContext("2d");
  return [...ctx.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data];
}"""


@pytest.fixture(scope="module")
def long_cascade():
    games = (Game(CLASSIC, seed) for seed in count())
    return next(game.seed for game in games if len(game.play(game.legal_moves()[0]).waves) >= 6)


def start_cascade(table, seed):
    table.open(f"classic?seed={seed}")
    game = Game(CLASSIC, seed)
    move = game.legal_moves()[0]
    table.start_swap(move)
    game.play(move)
    expect(table.toast).not_to_have_text("Make a match of 3")
    return game


def test_taps_hammered_during_a_cascade_are_ignored(phone, long_cascade):
    game = start_cascade(phone, long_cascade)
    for cell in game.legal_moves()[0].cells:
        phone.tap(cell)
    cells = [str(cell) for move in random.Random(1).choices(game.legal_moves(), k=20) for cell in move.cells]
    assert phone.page.evaluate(HAMMER, cells) > 4
    phone.expect(game)
    phone.play(game)


def test_new_game_in_mid_cascade_leaves_nothing_of_the_old_one(phone, long_cascade):
    start_cascade(phone, long_cascade)
    phone.button("New game").click()
    expect(phone.toast).to_have_text("Make a match of 3")
    fresh = Game(CLASSIC, int(phone.ask("game.open", mode="classic")["game"]["seed"]))
    phone.expect(fresh)
    # These turns outlast the old cascade, any leftover of which would show on the board or in the score.
    while len(fresh.history) < 3:
        phone.play(fresh)


def test_a_resize_in_mid_cascade(phone, long_cascade):
    game = start_cascade(phone, long_cascade)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.expect(game)
    phone.play(game)


def test_a_tab_hidden_in_mid_cascade_finishes_the_turn_without_frames(desktop, long_cascade):
    game = start_cascade(desktop, long_cascade)
    desktop.page.evaluate(HIDE_TAB)
    expect(desktop.grid).to_have_attribute("aria-busy", "false")
    assert desktop.board() == game.board


@pytest.mark.server_only
def test_the_swap_starts_before_a_late_reply(desktop):
    desktop.open("classic?seed=7")
    game, held = Game(CLASSIC, 7), []
    move = game.legal_moves()[0]
    desktop.page.route("**/door", lambda route: held.append(route))
    here, there = (desktop.centre(cell) for cell in move.cells)
    color_there = desktop.page.evaluate(PIXEL, there)
    desktop.start_swap(move)
    desktop.wait_until(
        lambda: held and desktop.page.evaluate(PIXEL, here) == pytest.approx(color_there, abs=30)
    )
    expect(desktop.grid).to_have_attribute("aria-busy", "true")
    held.pop().continue_()
    game.play(move)
    desktop.expect(game)


@pytest.mark.server_only
def test_a_reply_that_arrives_after_new_game_is_ignored(desktop):
    desktop.open("classic?seed=7")
    held = []
    desktop.page.route("**/door", lambda route: held.append((route, route.fetch())), times=1)
    desktop.start_swap(Game(CLASSIC, 7).legal_moves()[0])
    desktop.wait_until(lambda: held)
    desktop.button("New game").click()
    route, response = held.pop()
    route.fulfill(response=response)
    fresh = Game(CLASSIC, int(desktop.ask("game.open", mode="classic")["game"]["seed"]))
    assert fresh.seed != 7
    desktop.expect(fresh)
    desktop.play(fresh)


@pytest.mark.server_only
@pytest.mark.parametrize("fault", ["sent twice", "reply lost"])
def test_a_move_that_reaches_python_twice_is_played_once(desktop, fault):
    def meddle(route):
        route.fetch()
        route.continue_() if fault == "sent twice" else route.abort()

    desktop.open("classic?seed=7")
    game = Game(CLASSIC, 7)
    desktop.page.route("**/door", meddle, times=1)
    desktop.play(game)
    desktop.play(game)


@pytest.mark.server_only
def test_the_reply_to_an_earlier_move_is_not_played_again(desktop):
    desktop.open("classic?seed=7")
    game = Game(CLASSIC, 7)
    with desktop.page.expect_response("**/door") as first:
        desktop.play(game)
    desktop.page.route("**/door", lambda route: route.fulfill(json=first.value.json()), times=1)
    desktop.swap(game.legal_moves()[0])
    desktop.expect(game)
    desktop.play(game)


@pytest.mark.server_only
def test_play_goes_on_after_the_server_has_been_away(phone, server):
    phone.open("classic?seed=7")
    game = Game(CLASSIC, 7)
    phone.play(game)
    server.stop()
    move = game.legal_moves()[0]
    phone.start_swap(move)
    expect(phone.page.get_by_role("alert")).to_contain_text("Connection lost")
    server.start()
    game.play(move)
    phone.expect(game)
    expect(phone.page.locator("#connection")).to_be_empty()
    phone.play(game)
