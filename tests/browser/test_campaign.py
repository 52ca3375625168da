"""The campaign, from the home screen on."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gemline import Game, parse_level
from gemline.app.hints import best_hint, free_hint
from gemline.app.profiles import new_player
from gemline.campaign.inventory import STARTING_KIT
from gemline.levels.bundled import campaign
from gemline.levels.replays import parse_replay
from harness.campaign import begin, choose_in_bag, idlest, inventory, open_before_the_winning_move, use
from harness.profiles import import_player, sign_in_at, winning_replay
from harness.table import Table


def win(table, level):
    replay = winning_replay(level)
    game = begin(table, level, replay.seed)
    for move in replay.moves:
        table.play(game, move)
    return game


def test_a_newcomers_path_and_all_of_it_after_a_restart(phone, server):
    page = phone.page
    page.goto(phone.site)
    phone.button("Settings").click()
    page.get_by_label("Animation speed").select_option("fast")
    phone.button("Close").click()
    page.get_by_role("link", name="Play Cascade").click()
    expect(page.get_by_role("img", name=re.compile("^Level 2,.*locked"))).to_be_visible()
    page.get_by_role("link", name="Level 1").click()
    expect(page.get_by_role("dialog", name="Level 1")).to_contain_text(campaign().numbered(1).tutorial.text)
    phone.button("Close").click()
    for cell in campaign().numbered(1).tutorial.move.split("-"):
        expect(phone.cell(cell)).to_have_attribute("data-mark", "swap")

    first = win(phone, 1)
    expect(page.locator(".chest.open")).to_have_count(first.stars)
    prizes = sum(int(text[0]) if "×" in text else 1 for text in page.locator(".chest li").all_text_contents())
    assert sum(inventory(phone).values()) == sum(STARTING_KIT.values()) + prizes
    phone.button("Next").click()
    expect(page.get_by_role("dialog", name="Level 2")).to_be_visible()
    win(phone, 2)

    owned = inventory(phone)
    game = begin(phone, 3, 1)
    use(phone, game, "Hammer", "hammer d4")
    while game.status == "playing":
        phone.play(game, idlest(game))
    defeat = page.get_by_role("dialog", name="Out of moves")
    expect(defeat.locator(".goal b")).to_have_text([f"{goal.left:,}" for goal in game.goals if goal.left])
    phone.button("Five more moves").click()
    game.play("extra")
    phone.expect(game)

    server.stop()
    server.start()
    page.reload()
    phone.expect(game)
    assert inventory(phone) == owned | {"hammer": owned["hammer"] - 1, "extra": owned["extra"] - 1}
    page.get_by_role("link", name="Exit").click()
    won = page.get_by_role(
        "link", name=re.compile(f"^Level 1,.*{first.stars} of 3 stars, Best {first.score:,}")
    )
    expect(won).to_be_attached()
    expect(page.get_by_role("link", name=re.compile("^Level 3,.*In progress"))).to_be_focused()
    page.goto(f"{phone.site}#/stats")
    row = page.get_by_role("row", name=campaign().numbered(1).name)
    expect(row.locator(".rate")).to_have_text(
        ["100%", f"{int(campaign().numbered(1).bot_win_rate * 100 + 0.5)}%"]
    )


@pytest.mark.both_hosts
@pytest.mark.real_time
def test_a_reload_in_the_finale_neither_loses_nor_repeats_the_reward(phone):
    sign_in_at(phone, 1)
    replay = open_before_the_winning_move(phone, 1)
    game = replay.verify()
    phone.start_swap(replay.moves[-1])
    expect(phone.button("Skip")).to_be_visible()
    owned = inventory(phone)
    phone.page.reload()
    expect(phone.page.locator(".chest.open")).to_have_count(game.stars)
    with phone.page.expect_download() as download:
        phone.button("Download replay").click()
    assert parse_replay(download.value.path().read_text()).verify().score == game.score
    phone.button("Close").click()
    assert phone.ask("game.open", mode="level", level=1)["game"]["turn"] == 0
    phone.page.reload()
    expect(phone.page.get_by_role("dialog", name="Level 1")).to_contain_text(f"best {game.score:,}")
    assert inventory(phone) == owned != STARTING_KIT


@pytest.mark.both_hosts
def test_a_stale_tab_catches_up_and_cannot_spend_twice(desktop):
    game = begin(desktop, 1, 1)
    other = Table(desktop.page.context.new_page(), desktop.site)
    other.open("level/1")
    other.button("Close").click()
    use(desktop, game, "Hammer", "hammer d4")
    other.button("Hammer").click()
    other.swap("d4")
    other.expect(game)
    expect(other.toast).to_contain_text("caught up")
    expect(other.button("Hammer")).to_have_accessible_name(f"Hammer, {STARTING_KIT['hammer'] - 1} left")
    other.play(game)


def test_a_double_click_trades_once(desktop):
    page, player = desktop.page, new_player("Demo")
    player.inventory.add({"hammer": 5})
    page.goto(f"{desktop.site}#/levels")
    expect(desktop.button("Inventory")).to_be_visible()
    import_player(desktop, player)
    desktop.button("Inventory").click()
    desktop.button("Trade").click()
    page.get_by_role("group", name="Give 3").get_by_label("Hammer").check()
    page.get_by_role("group", name="Get 1").get_by_label("Wand").check()
    page.get_by_role("dialog", name="Trade").get_by_role("button", name="Trade").dblclick()
    expect(page.locator(".traded")).to_have_text("You traded 3× Hammer for 1× Wand.")
    assert inventory(desktop) == STARTING_KIT | {"hammer": 4, "wand": 2}


def test_a_refused_power_up_is_not_spent_and_the_inventory_assigns_slots(desktop):
    game = begin(desktop, 1, 1)
    desktop.button("Breaker").click()
    desktop.swap("d4")
    expect(desktop.toast).to_contain_text("Nothing to break there")
    assert inventory(desktop) == STARTING_KIT
    keys = desktop.page.keyboard
    keys.press("i")
    expect(desktop.page.get_by_role("radio", name="Hammer")).to_be_focused()
    expect(desktop.page.locator("dialog:not(.opening)")).to_be_visible()
    for key in ["ArrowRight"] * 4 + ["Tab"] * 3:
        keys.press(key)
    expect(desktop.button("Shuffle in slot 2")).to_have_accessible_description("Slot 2 holds: Wand")
    keys.press("Enter")
    expect(desktop.button("Shuffle in slot 2")).to_have_attribute("aria-pressed", "true")
    desktop.button("Close").click()
    for key in ("2", "Enter"):
        desktop.page.keyboard.press(key)
    game.play("shuffle")
    desktop.expect(game)
    desktop.page.keyboard.press("2")
    expect(desktop.toast).to_contain_text("none left")


@pytest.mark.server_only
def test_a_hint_comes_after_a_pause_unless_hints_are_off(desktop):
    desktop.page.clock.install()
    sign_in_at(desktop, 3, hints=False)
    begin(desktop, 1, 1)
    hinted = desktop.page.locator('[data-mark="swap"]')
    asked = []
    desktop.page.on(
        "request", lambda request: request.post_data and asked.append(request.post_data_json["ask"])
    )
    desktop.page.clock.run_for(20_000)
    # Requests go in order, so a hint would have been asked for and answered before this.
    desktop.ask("saves.status")
    assert (asked, hinted.count()) == (["saves.status"], 0)
    desktop.button("Settings").click()
    desktop.page.get_by_label("Hint after a pause").check()
    desktop.button("Close").click()
    expect(hinted).to_have_count(2)


def test_three_hints_a_try_and_the_same_deal_after_a_loss(phone):
    text = 'moves = 4\ngoals.collect = { R = 999 }\nboard = """\n' + "? ? ? ? ? ?\n" * 6 + '"""'
    game = Game(parse_level(text), 7)
    phone.open(f"play?level={quote(text)}&seed=7")
    phone.close_card()
    for left, hint in ((2, best_hint), (1, best_hint), (0, best_hint), (0, free_hint)):
        phone.button("Hint").dblclick()
        expect(phone.button(f"Hint, {left} left")).to_have_text(str(left))
        if hint is free_hint:
            expect(phone.toast).to_contain_text("No hints left")
        for cell in hint(game).cells:
            expect(phone.cell(cell)).to_have_attribute("data-mark", "swap")
        phone.play(game, hint(game))
    expect(phone.button("Retry with a new deal")).to_be_focused()
    phone.button("Same deal again").click()
    expect(phone.button("Hint, 3 left")).to_be_visible()
    game = Game(game.level, 7)
    phone.expect(game)
    # As from another tab.
    phone.ask("game.hint", id=phone.ask("game.open", mode="shared", text=text)["game"]["id"])
    phone.come_back()
    expect(phone.button("Hint, 2 left")).to_be_visible()


def test_restart_asks_first_and_fullscreen_keeps_the_hud(desktop):
    game = begin(desktop, 1, 1)
    desktop.play(game)
    desktop.button("Fullscreen").click()
    expect(desktop.button("Leave fullscreen")).to_be_visible()
    assert desktop.stat("moves").evaluate("moves => document.fullscreenElement.contains(moves)")
    desktop.button("Restart").click()
    desktop.page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    expect(desktop.stat("moves")).to_have_text(str(game.level.moves))


def test_the_maps_marker_covers_no_star_and_a_goal_of_one_is_in_the_singular(phone):
    page, player = phone.page, new_player("Demo")
    player.win(campaign().numbered(2), 3, 9000)
    page.goto(phone.site)
    import_player(phone, player)
    page.goto(f"{phone.site}#/levels")
    marker, stars = (page.locator(each).bounding_box() for each in (".orb > canvas", ".orb .stars"))
    assert marker["y"] >= stars["y"] + stars["height"]

    text = 'goals.fire = { cross = 1, bomb = 2 }\nboard = """\n? ? D ? ?\n' + "? ? ? ? ?\n" * 4 + '"""'
    phone.open(f"play?level={quote(text)}&seed=1")
    expect(page.locator("dialog .goal")).to_have_text(["1 dwarf", "2 bombs to fire", "1 cross to fire"])


def test_a_locked_level_says_so(desktop):
    desktop.page.goto(f"{desktop.site}#/level/9")
    expect(desktop.page.locator("main").get_by_role("alert")).to_contain_text("locked")
    desktop.page.goto(f"{desktop.site}#/packs")
    sign = desktop.page.get_by_role("link", name="Opens after level 12: The Deep Mines")
    expect(sign).to_have_attribute("href", "#/pack/deep")
    desktop.page.goto(f"{desktop.site}#/pack/deep/level/1")
    expect(desktop.page.get_by_text("Win level 12 of the campaign")).to_be_focused()


@pytest.mark.both_hosts
def test_profiles_are_named_exported_reset_and_imported(desktop):
    page, name = desktop.page, "<i>Demo</i>"
    sign_in_at(desktop, 5)
    desktop.button("Profile").click()
    page.get_by_label("Name").fill(name)
    desktop.button("Rename").click()
    expect(page.get_by_role("dialog").get_by_role("button", name=name)).to_be_visible()
    with page.expect_download() as download:
        desktop.button("Export").click()
    desktop.button("Close").click()

    play = page.get_by_role("link", name="Play Cascade")
    desktop.button("Settings").click()
    desktop.button("Reset progress").click()
    desktop.button("Cancel").click()
    expect(page.locator(".home .go")).to_contain_text("Level 5")
    desktop.button("Reset progress").click()
    page.get_by_role("button", name="Reset", exact=True).click()
    expect(play).to_contain_text("Level 1")

    desktop.button("Profile").click()
    for file, told in (
        ({"name": "x.json", "mimeType": "text/plain", "buffer": b"{}"}, "not a Gemline"),
        (download.value.path(), ""),
    ):
        with page.expect_file_chooser() as chooser:
            desktop.button("Import").click()
        chooser.value.set_files(file)
        expect(page.locator("dialog .problem")).to_contain_text(told)
    desktop.button("Close").click()
    expect(play).to_contain_text("Level 5")


def test_damaged_saves_offer_the_backup(desktop, server):
    sign_in_at(desktop, 5)
    server.process.terminate()
    server.process.wait()
    server.stop()
    (server.home / "saves.sqlite3").write_bytes(b"not a database" * 400)
    server.start()
    desktop.page.reload()
    desktop.button("Restore the backup").click()
    expect(desktop.page.get_by_role("link", name="Play Cascade")).to_be_visible()
    assert len(list(server.home.glob("damaged-*.sqlite3"))) == 1


def test_a_double_tap_on_a_dialogs_button_does_not_reach_the_board(phone):
    game = begin(phone, 1, 1)
    choose_in_bag(phone, "Wand")
    phone.button("Use Wand").hover()
    landed = phone.button("Use Wand").evaluate("""async (use) => {
      const { x, y } = use.getBoundingClientRect();
      use.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, clientX: x, clientY: y }));
      use.click();
      await new Promise((closed) => use.closest("dialog").addEventListener("close", closed));
      return document.elementFromPoint(x, y).className;
    }""")
    assert landed == "tap-cover"
    phone.button("Cancel").click()
    expect(phone.page.locator('[data-mark="swap"]')).to_have_count(2)
    phone.expect(game)


def test_the_last_level_ends_the_campaign(desktop):
    sign_in_at(desktop, 60, speed="fast")
    desktop.swap(open_before_the_winning_move(desktop, 60).moves[-1])
    desktop.button("Close").click()
    desktop.button("Continue").click()
    desktop.button("Claim the crown").click()
    expect(desktop.page.get_by_role("dialog", name="The crown is yours!")).to_contain_text("/ 180")
    desktop.button("On to The Deep Mines").click()
    expect(desktop.page.get_by_role("link", name="Level 1,")).to_have_attribute("href", "#/pack/deep/level/1")
    desktop.page.get_by_role("link", name="Back to the campaign").click()
    expect(desktop.page.get_by_role("link", name="Level 60, hard,")).to_contain_text("Hard")
    expect(desktop.page.get_by_role("link", name="The Deep Mines")).to_have_attribute("href", "#/pack/deep")
