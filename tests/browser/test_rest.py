"""Left alone, every screen comes to rest, and input wakes it. The page's timers run on Playwright's clock."""

import pytest
from playwright.sync_api import expect

from harness.boards import PAIR_SWAP, everything
from harness.profiles import sign_in_at

pytestmark = [pytest.mark.real_time, pytest.mark.server_only]

SPY = """{
  window.work = { frames: 0, draws: 0, timers: 0, requests: 0 };
  const count = (owner, name, kind) => {
    const real = owner[name];
    owner[name] = function (...given) {
      work[kind]++;
      return real.apply(this, given);
    };
  };
  count(window, "requestAnimationFrame", "frames");
  count(window, "setTimeout", "timers");
  count(window, "fetch", "requests");
  count(CanvasRenderingContext2D.prototype, "drawImage", "draws");
  const repeat = setInterval;
  window.setInterval = (act, ms) => repeat(() => { work.timers++; act(); }, ms);
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
  };
  window.moving = () => document.getAnimations().filter((each) => each.playState === "running");
}"""
ANSWERED = "import('./transport.js').then((transport) => transport.allAnswered())"
# CSS animations do not follow Playwright's clock.
ANIMATE_A_SECOND = "for (const animation of moving()) animation.currentTime += 1000"
PICTURE = "document.querySelector('canvas.sky').toDataURL()"


@pytest.fixture
def table(phone):
    phone.page.clock.install()
    phone.page.add_init_script(SPY)
    return phone


def wait(page, seconds):
    for _ in range(seconds):
        page.evaluate(ANIMATE_A_SECOND)
        page.clock.fast_forward(1000)
        page.evaluate(ANSWERED)


def work_in(page, seconds):
    """The kinds of work that the page does in this time."""
    page.evaluate("for (const kind in work) work[kind] = 0")
    wait(page, seconds)
    return {kind for kind, count in page.evaluate("work").items() if count}


def assert_rests(page):
    page.keyboard.press("F2")
    wait(page, 20)
    assert page.evaluate("moving().length") == 0, page.url
    page.wait_for_function("() => window.audio?.state !== 'running'")
    assert work_in(page, 7) == set(), page.url


def test_the_menus_and_the_editor_rest_and_wake(table):
    page = table.page
    for address, sign in [("editor", "[data-piece]"), ("levels", ".orb"), ("", ".jewels")]:
        page.goto(f"{table.site}#/{address}")
        page.locator(sign).first.wait_for()
        assert_rests(page)
    page.keyboard.press("F2")
    assert page.evaluate("moving().length") > 0
    page.wait_for_function("() => audio.state === 'running'")
    table.button("Settings").click()
    page.wait_for_function("() => moving().length === 0")
    page.keyboard.press("Escape")
    page.wait_for_function("() => moving().length > 0")
    assert_rests(page)


def test_a_board_rests_in_its_still_pose_and_draws_nothing_under_a_dialog(table):
    page = table.page
    sign_in_at(table, 2)
    table.try_level(everything("F", "R*"), 3)
    table.button("Hint").click()
    expect(page.locator("[data-mark]")).to_have_count(2)
    assert "draws" in work_in(page, 2)
    assert_rests(page)
    expect(page.locator("[data-mark]")).to_have_count(2)
    at_rest = page.evaluate(PICTURE)
    page.keyboard.press("F2")
    assert "draws" in work_in(page, 2)
    assert page.evaluate(PICTURE) != at_rest
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_function(f"(still) => {PICTURE} === still", arg=at_rest)
    page.emulate_media(reduced_motion="no-preference")

    table.start_swap(PAIR_SWAP)
    table.button("Settings").dispatch_event("click")
    table.settle()
    wait(page, 1)
    assert not work_in(page, 2) & {"frames", "draws"}
    assert_rests(page)

    for address in ("zen", "level/2"):
        table.open(address)
        page.locator("dialog.goals-card[open]").wait_for()
        table.close_card()
        assert_rests(page)
        expect(page.locator("[data-mark]")).to_have_count(2)


def test_rush_ticks_once_a_second_and_classic_bobs_while_it_is_in_view(table):
    page = table.page
    table.open("rush")
    assert_rests(page)
    table.page.get_by_role("button", name="Start", exact=True).click()
    wait(page, 21)
    assert work_in(page, 3) == {"timers", "requests"}

    table.open("classic")
    wait(page, 21)
    assert "draws" in work_in(page, 1)
    page.evaluate("document.querySelector('[role=grid]').parentElement.style.translate = '0 -200vh'")
    table.wait_until(lambda: work_in(page, 1) == set())
    page.evaluate("document.querySelector('[role=grid]').parentElement.style.translate = ''")
    table.wait_until(lambda: "draws" in work_in(page, 1))
