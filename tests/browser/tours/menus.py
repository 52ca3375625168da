"""The screens between games."""

from gemline.levels.pack_files import load_pack, zipped
from harness.packs import add_pack
from harness.profiles import sign_in_at
from tests.cli.running import SAMPLES

PACK = SAMPLES / "pack-1"


def go(reader, address):
    reader.page.goto(f"{reader.site}#/{address}")


def phone_home_maps_and_statistics(reader):
    sign_in_at(reader, 31, motion="reduced")
    reader.own_words.append("Demo")
    reader.stop("home", '[data-outcome="unplayed"]')
    go(reader, "levels")
    reader.stop("map", ".orb[aria-current]")
    go(reader, "pack/deep")
    reader.stop("the second map", ".way-back")
    reader.open("classic?seed=7")
    reader.swap(reader.board().legal_moves()[0])
    reader.stop("classic", ".classic")
    go(reader, "level/31")
    reader.page.locator("dialog.goals-card").wait_for()
    reader.close_card()
    reader.swap(reader.board().legal_moves()[0])
    go(reader, "stats")
    reader.stop("statistics", ".stats tbody tr")
    go(reader, "level/61")
    reader.stop("a refusal", '.trouble a[href="#/levels"]')


def phone_packs(reader):
    page, pack = reader.page, load_pack(PACK)
    file = reader.fixture("tmp_path") / "moon.zip"
    file.write_bytes(zipped(pack))
    reader.own_words += [pack.name, pack.author, "gate.toml", "pack.toml"]
    reader.own_words += [each.name for each in (*pack.chapters, *pack.levels) if each.name]
    go(reader, "packs")
    add_pack(page, PACK / "gate.toml")
    reader.stop("no packs", ".packs .problem")
    add_pack(page, file)
    reader.stop("packs", ".pack-card")
    page.locator('.pack-card [data-part="remove"]').last.click()
    reader.stop("removing a pack", "dialog")
    page.keyboard.press("Escape")
    page.locator('.pack-card [data-part="map"]').last.click()
    reader.stop("a pack's map", ".orb")


def desktop_home_and_map(reader):
    go(reader, "")
    reader.stop("home", ".deep.locked")
    go(reader, "pack/deep")
    reader.stop("a closed map", ".way-back .card")


def phone_the_exports_notices(reader):
    host, page = reader.fixture("file_server"), reader.page
    page.route("**/python/library*", lambda route: route.abort())
    page.goto(f"{host.address}#/levels")
    reader.stop("loading", ".loading.failed")
    page.unroute("**/python/library*")
    page.locator(".loading button").click()
    page.locator('.map a[href="#/"]').click()
    reader.stop("the offline copy", ".copy-status", axe=False)
