"""The export's start, its offline copy, and its change to a new version."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from gemline import CLASSIC, Game
from gemline.hosts.export import folder, pyodide, site
from harness.chromium import PHONE
from harness.static import FileServer
from harness.table import Table

MARKS = """async () => Promise.all(["main.js", "screens/editor.js"].map(
  async (path) => (await (await fetch(path)).text()).includes("// second edition")))"""
# Waits for the snapshot, and stores it again with the given change.
CHANGE_SNAPSHOT = """async (change) => {
  const { result } = await import("./host/vault.js");
  const database = await result(indexedDB.open("gemline-start"));
  const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
  const key = new URL("host/snapshot.js", location).href;
  let kept;
  while (!(kept = await result(store().get(key))) || kept.damaged)
    await new Promise((go) => setTimeout(go, 200));
  if (change === "damage")
    await result(store().put({ ...kept, memory: kept.memory.fill(0, 4096), damaged: true }, key));
}"""


def kept_offline(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def version(page):
    return page.evaluate("import('./host/edition.js').then((module) => module.EDITION.version)")


def publish_second_edition(target):
    pages = site.page_files()
    for name in ("main.js", "screens/editor.js"):
        pages[name] += b"// second edition\n"
    library = next(target.glob("python/library-*")).read_bytes()
    files = site.site_files(pages, pyodide.fetched(), library)
    folder.write(target, files)
    return re.search(rb'"version": "(\w+)"', files["service-worker.js"])[1].decode()


@pytest.fixture
def gate():
    gate = threading.Event()
    yield gate
    gate.set()


def test_home_is_usable_while_python_loads_and_a_hang_offers_a_retry(file_server, new_page, gate):
    file_server.meddle = lambda path: "interpreter" in path and gate.wait() and 503
    page = new_page(PHONE)
    page.clock.install()
    page.goto(file_server.address)
    bar = page.get_by_role("progressbar")
    page.wait_for_function("() => document.querySelector('progress')?.value > 0.2")
    assert bar.evaluate("bar => bar.value") < 0.5

    def home_is_clear():
        top = page.locator(".loading").bounding_box()["y"]
        boxes = [each.bounding_box() for each in page.locator(".home :is(a, button)").all()]
        return boxes and all(box["y"] + box["height"] <= top for box in boxes)

    expect(page.get_by_role("link", name="Classic")).to_be_visible()
    assert home_is_clear()
    while not page.get_by_text("Loading is taking too long.").is_visible():
        page.clock.fast_forward(20_000)
    assert home_is_clear()

    page.get_by_role("link", name="Classic").click()
    expect(page.locator(".loading img")).to_be_visible()
    file_server.meddle = lambda path: None
    page.get_by_role("button", name="Try again").click()
    gate.set()
    Table(page, file_server.address).settle()
    expect(page.locator(".loading")).to_have_count(0)


def test_a_damaged_download_is_reported_and_a_retry_starts_the_game_that_was_asked_for(
    exported, tmp_path, new_page
):
    damaged = shutil.copytree(exported, tmp_path / "site")
    interpreter = next(damaged.glob("python/interpreter-*"))
    whole = interpreter.read_bytes()
    interpreter.write_bytes(whole[:-1000])
    with FileServer(damaged) as host:
        table = Table(new_page(), host.address)
        table.page.goto(f"{host.address}#/classic?seed=7")
        expect(table.page.get_by_text("The game could not be loaded.")).to_be_visible()
        interpreter.write_bytes(whole)
        table.button("Try again").click()
        table.expect(Game(CLASSIC, 7))


def test_after_one_visit_it_installs_and_plays_with_its_host_gone(file_server, new_page):
    table = Table(new_page(PHONE), file_server.address)
    page, asked = table.page, []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(file_server.address)
    kept_offline(page)
    objections = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in objections["installabilityErrors"]} <= {"in-incognito"}
    assert {status for _, status in file_server.log} <= {200, 304}

    file_server.stop()
    page.goto("about:blank")
    table.open("classic?seed=7")
    table.play(Game(CLASSIC, 7))
    page.goto(f"{file_server.address}#/editor")
    expect(table.button("Playtest").first).to_be_visible()
    assert [url for url in asked if not url.startswith(file_server.address)] == []


def test_a_new_version_takes_over_whole_between_games_and_keeps_the_saves(exported, tmp_path, new_page):
    with FileServer(shutil.copytree(exported, tmp_path / "site")) as host:
        table, game = Table(new_page(), host.address), Game(CLASSIC, 7)
        page = table.page
        table.open("classic?seed=7")
        table.play(game)
        kept_offline(page)
        second = publish_second_edition(host.folder)

        def update():
            return page.evaluate("""async () => {
              const { installing } = await (await navigator.serviceWorker.ready).update();
              while (installing.state === "installing") await new Promise((go) => setTimeout(go, 20));
              return installing.state;
            }""")

        # A host that is caught halfway through an upload.
        editor = host.folder / "screens" / "editor.js"
        new = editor.read_bytes()
        shutil.copy(exported / "screens" / "editor.js", editor)
        assert update() == "redundant"
        editor.write_bytes(new)
        assert update() == "installed"
        table.play(game)
        assert page.evaluate(MARKS) == [False, False]

        with page.expect_event("load"):
            page.get_by_role("link", name="GEMLINE").click()
        assert (version(page), page.evaluate(MARKS)) == (second, [True, True])
        page.get_by_role("link", name="Classic").click()
        table.expect(game)
        assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == [second]


def test_a_return_visit_resumes_from_a_snapshot_with_fresh_chance_and_survives_a_damaged_one(
    file_server, new_page
):
    table = Table(new_page(), file_server.address)

    def visit():
        table.page.goto("about:blank")
        table.page.goto(table.site)
        return table.ask("game.open", mode="classic", fresh=True)["game"]["seed"]

    seeds = {visit()}
    table.page.evaluate(CHANGE_SNAPSHOT, "nothing")
    seeds |= {visit(), visit()}
    assert len(seeds) == 3

    warnings = []
    table.page.on("console", lambda message: warnings.append(message.text))
    table.page.evaluate(CHANGE_SNAPSHOT, "damage")
    assert visit() not in seeds
    assert warnings
    table.page.evaluate(CHANGE_SNAPSHOT, "nothing")
