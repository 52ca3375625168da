"""Requests take effect once and in their order, however slow or broken the connection is."""

import os
import signal

import pytest
from playwright.sync_api import expect

from gemline import CLASSIC, Game
from harness.profiles import sign_in_at


def test_settings_changed_while_the_server_is_away_end_as_the_last_was_left(phone, server):
    sign_in_at(phone, 1)
    phone.button("Settings").click()
    contrast = phone.page.get_by_label("High contrast")
    sent = []
    phone.page.on("request", lambda request: sent.append(request.post_data_json))
    server.stop()
    contrast.click()
    expect(phone.page.locator("#connection")).to_contain_text("Connection lost")
    contrast.click()
    # The first is tried again and again, and the second does not overtake it.
    phone.wait_until(lambda: len(sent) >= 3)
    assert all(request["changes"] == {"contrast": True} for request in sent)
    server.start()
    assert phone.ask("profile.open")["player"]["settings"]["contrast"] is False
    expect(contrast).not_to_be_checked()


@pytest.mark.server_only
def test_a_late_reply_does_not_undo_a_change_of_profile(desktop):
    sign_in_at(desktop, 1)
    desktop.button("Profile").click()
    held = []
    choice = desktop.page.locator(".profiles button")
    expect(choice).to_have_count(2)
    desktop.page.route("**/door", lambda route: held.append(route), times=1)
    choice.first.click()
    desktop.wait_until(lambda: held)
    choice.last.click()
    held.pop().continue_()
    desktop.ask("saves.status")
    assert desktop.ask("profile.list")["player"]["name"] == "Demo"
    expect(choice.last).to_have_attribute("aria-pressed", "true")


@pytest.mark.skipif(os.name != "posix", reason="pauses the server with a signal")
def test_a_request_is_not_sent_again_while_the_server_is_busy(desktop, server):
    desktop.page.clock.install()
    desktop.open("classic?seed=7")
    game, sent = Game(CLASSIC, 7), []
    move = game.legal_moves()[0]
    desktop.page.on("request", lambda request: sent.append(request.method))
    server.process.send_signal(signal.SIGSTOP)
    desktop.start_swap(move)
    for count in range(1, 5):
        desktop.wait_until(lambda count=count: len(sent) >= count)
        desktop.page.clock.fast_forward(9000)
    server.process.send_signal(signal.SIGCONT)
    game.play(move)
    desktop.expect(game)
    assert sent.count("POST") == 1


@pytest.mark.server_only
def test_a_request_that_vanished_on_the_way_is_sent_again(desktop):
    desktop.page.clock.install()
    desktop.open("classic?seed=7")
    game, swallowed = Game(CLASSIC, 7), []
    move = game.legal_moves()[0]
    desktop.page.route("**/door", lambda route: swallowed.append(route), times=1)
    desktop.start_swap(move)
    desktop.wait_until(lambda: swallowed)
    desktop.page.clock.fast_forward(9000)
    game.play(move)
    desktop.expect(game)


@pytest.mark.server_only
def test_a_screen_that_waits_for_a_slow_server_shows_a_ring(phone):
    page, held = phone.page, []
    ring = "getComputedStyle(document.getElementById('screen'), '::after')"
    page.route("**/door", lambda route: held.append(route), times=1)
    page.goto(f"{phone.site}#/level/1")
    phone.wait_until(lambda: held)
    page.wait_for_function(f"() => {ring}.content !== 'none' && {ring}.visibility === 'visible'")
    held[0].continue_()
    phone.settle()
    assert page.evaluate(f"{ring}.content") == "none"
