"""A level from its card to its result, Zen, Rush, a daily level, and the dialogs that open over them."""

from gemline import Game, load_level
from harness.campaign import choose_in_bag, idlest, open_before_the_winning_move
from harness.profiles import sign_in_at
from tests.app.test_daily import DAY, WINNING
from tests.browser.test_modes import FAKE_DATE

# It has four goals, and the longest name.
CROWDED = 41


def sign_in(reader, level):
    sign_in_at(reader, level, motion="reduced", hints=False)
    reader.own_words.append("Demo")


def press(reader, part):
    reader.page.locator(f'[data-part="{part}"]:visible').last.click()


def close(reader):
    dialogs = reader.page.locator("dialog")
    last = dialogs.nth(dialogs.count() - 1)
    press(reader, "close")
    last.wait_for(state="detached")


def play_unseen(reader, moves, **source):
    """Through Python alone, which is far quicker than watching."""
    game = reader.ask("game.open", **source)["game"]
    for turn, move in enumerate(moves):
        reader.ask("game.play", id=game["id"], turn=turn, move=str(move))


def lose(reader, number):
    game, moves = Game(load_level(number), 1), []
    while game.status == "playing":
        moves.append(idlest(game))
        game.play(moves[-1])
    play_unseen(reader, moves[:-1], mode="level", level=number, seed="1")
    reader.open(f"level/{number}")
    reader.swap(moves[-1])


def phone_a_level_and_the_bag(reader):
    page = reader.page
    sign_in(reader, CROWDED)
    reader.open(f"level/{CROWDED}?seed=1")
    reader.stop("goals card", ".goals-card")
    reader.close_card()
    reader.stop("level", ".kit")
    choose_in_bag(reader, "Five moves")
    reader.stop("bag", ".bag")
    press(reader, "trade")
    page.locator('[name="give"]:enabled').last.check()
    page.locator('[name="take"]:enabled').nth(3).check()
    reader.stop("trade", ".trade")
    close(reader)
    press(reader, "use")
    reader.stop("a power-up to use", ".prompt", axe=False)
    press(reader, "cancel")
    reader.button("Free swap").click()
    reader.stop("a power-up to aim", ".prompt")


def phone_results(reader):
    sign_in(reader, 3)
    reader.open("level/3")
    reader.stop("tutorial", ".lesson")
    reader.close_card()
    reader.page.goto(reader.site)
    reader.swap(open_before_the_winning_move(reader, 3).moves[-1])
    reader.stop("win", ".chest.open")
    lose(reader, 4)
    reader.stop("out of moves", ".result.lost")
    close(reader)
    reader.stop("after a loss", ".skip:visible", axe=False)
    reader.page.evaluate("import('./dialogs/ending.js').then((m) => m.endingChoice({ pack: 'deep' }).act())")
    reader.stop("ending", ".parade")


def phone_modes(reader):
    page = reader.page
    page.add_init_script(FAKE_DATE % f"{DAY}T12:00")
    sign_in(reader, 1)
    reader.open("zen?seed=1")
    reader.close_card()
    reader.swap(reader.board().legal_moves()[0])
    reader.stop("zen", ".bests")
    reader.open("rush?seed=1")
    press(reader, "play")
    reader.swap(reader.board().legal_moves()[0])
    reader.stop("rush", ".bests", axe=False)
    press(reader, "pause")
    reader.stop("pause", ".goals-card")
    reader.ask("game.clock", id=reader.ask("game.open", mode="rush")["game"]["id"], timeLeft=1)
    press(reader, "play")
    reader.stop("rush's result", ".result")
    reader.open("daily")
    reader.stop("daily card", ".goals-card .note")
    play_unseen(reader, WINNING, mode="daily", day=DAY, today=DAY)
    page.reload()
    reader.stop("daily result", ".result .streak")


def phone_settings_help_and_profiles(reader):
    sign_in(reader, 2)
    press(reader, "settings")
    reader.stop("settings", ".drawer")
    press(reader, "reset")
    reader.stop("a question", ".danger")
    close(reader)
    press(reader, "help")
    reader.stop("help", ".help")
    close(reader)
    close(reader)
    reader.button("Demo").click()
    reader.stop("profiles", ".profiles li")


def desktop_a_level(reader):
    sign_in(reader, CROWDED)
    reader.open(f"level/{CROWDED}?seed=1")
    reader.close_card()
    reader.button("Free swap").click()
    reader.stop("level", ".prompt")
