"""The editor, its dialogs and test play."""

from urllib.parse import quote

from harness.boards import PAIR_SWAP, everything
from tests.browser.editing import PASTE

OWN_WORDS = ["The whole mine", "The Gemline project"]


def part(reader, name):
    return reader.page.locator(f'[data-part="{name}"]:visible').last


def begin(reader):
    reader.page.emulate_media(reduced_motion="reduce")
    reader.own_words[:0] = OWN_WORDS
    reader.open(f"editor?level={quote(everything())}")


def choose(reader, row, value):
    reader.page.get_by_role("radiogroup", name=row).locator(f'[value="{value}"]').check()


def open_every_section(reader):
    reader.page.locator("details").evaluate_all("(all) => all.forEach((each) => { each.open = true; })")


def playtest(reader):
    part(reader, "games").select_option("100")
    part(reader, "bot").select_option("random")
    part(reader, "playtest").click()
    reader.page.locator('[data-part="running"]').wait_for(state="hidden")
    part(reader, "verdict").wait_for()
    open_every_section(reader)


def phone_panes(reader):
    page = reader.page
    begin(reader)
    reader.stop("paint", ".paint")
    for group in page.get_by_role("radiogroup", name="Group").get_by_role("radio").all()[1:]:
        group.check()
        reader.stop(f"brushes {group.get_attribute('value')}", ".paint", axe=False)
    for tab in page.get_by_role("tab").all()[1:]:
        tab.click()
        if page.locator(".lab").is_visible():
            playtest(reader)
        open_every_section(reader)
        reader.stop(f"pane {tab.get_attribute('id') or tab.text_content()}", ".editor")
    part(reader, "play").click()
    reader.page.locator(".bench").wait_for()
    reader.close_card()
    reader.swap(PAIR_SWAP)
    part(reader, "back").click()
    reader.stop("test play", ".bench")


def phone_dialogs(reader):
    page = reader.page
    begin(reader)
    reader.cell("i9").focus()
    page.keyboard.press("ArrowDown")
    page.evaluate(PASTE, "R G B\nG B R")
    reader.stop("paste", "dialog")
    page.keyboard.press("Escape")
    part(reader, "levels").click()
    part(reader, "duplicate").click()
    reader.stop("my levels", '.my-levels [aria-posinset="2"]')
    buttons = {name: part(reader, name) for name in ("details", "rename", "remove", "copy")}
    for name, button in {**buttons, "chapter": page.locator(".chapter-band button")}.items():
        button.click()
        reader.stop(f"my levels {name}", "dialog:not(.my-levels)")
        page.keyboard.press("Escape")
        page.locator("dialog:not(.my-levels)").wait_for(state="detached")


def desktop_workspace(reader):
    begin(reader)
    playtest(reader)
    reader.stop("editor", ".editor")
    reader.page.locator("#level-text").fill("moves = 0\n")
    reader.stop("a level that cannot be read", ".checks .error", axe=False)
    part(reader, "levels").click()
    reader.stop("my levels", ".level-tools")
