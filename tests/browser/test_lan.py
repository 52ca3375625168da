"""A phone on the address that `gemline --lan` prints, which a browser takes for an insecure one."""

import re
import sys

from playwright.sync_api import expect

from gemline import CLASSIC, Game
from harness import lan
from harness.chromium import PHONE, device
from harness.server import Server
from harness.table import Table


def test_a_phone_with_the_token_plays_and_opens_every_screen(browser, tmp_path):
    with (
        Server(tmp_path / "home", "--lan", program=[sys.executable, lan.__file__]) as server,
        device(browser, PHONE) as phone,
    ):
        invitation = re.search(rf"http://{lan.ADDRESS}\S+", server.greeting)[0]
        table = Table(phone.new_page(), invitation.partition("?")[0])
        page, errors = table.page, []
        page.on("pageerror", lambda error: errors.append(error.stack))
        assert page.goto(table.site).status == 403
        expect(page.get_by_text("Scan the QR code")).to_be_visible()

        page.goto(invitation)
        assert page.evaluate("[location.href, document.cookie, isSecureContext]") == [table.site, "", False]
        table.open("classic?seed=7")
        table.play(Game(CLASSIC, 7))
        for screen in ("levels", "level/1", "stats", "editor"):
            page.goto("about:blank")
            page.goto(f"{table.site}#/{screen}")
            expect(page.locator(".screen")).to_be_visible()
            expect(page.locator(".trouble")).to_have_count(0)
        assert errors == []
