"""The export inside a stand-in for a Capacitor shell, whose plugins record what they are asked."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gemline import CLASSIC, Game
from harness.chromium import PHONE
from harness.table import Table

SAMPLE = Path(__file__).parent.parent / "samples" / "native-saves-1.json"
KEY = "gemline.saves"
SHELL = """(() => {
  const phone = (window.phone = { preferences: %s, listeners: {}, files: {}, shared: [], exited: false });
  window.Capacitor = {
    isNativePlatform: () => true,
    Plugins: {
      App: {
        addListener: (name, listener) => { phone.listeners[name] = listener; },
        exitApp: async () => { phone.exited = true; },
      },
      Preferences: {
        get: async ({ key }) => ({ value: phone.preferences[key] ?? null }),
        set: async ({ key, value }) => { phone.preferences[key] = value; },
      },
      Filesystem: {
        async writeFile({ path, data }) {
          phone.files[`file:///cache/${path}`] = data;
          return { uri: `file:///cache/${path}` };
        },
      },
      Share: { share: async ({ files }) => phone.shared.push(...files.map((uri) => phone.files[uri])) },
    },
  };
})()"""


@pytest.fixture
def launch(file_server, new_page):
    """Each launch has an empty web view, as after the system has cleared its storage."""

    def launch(preferences):
        page = new_page(PHONE)
        page.add_init_script(SHELL % json.dumps(preferences))
        page.goto(file_server.address)
        return Table(page, file_server.address)

    return launch


def press_back(page, can_go_back):
    page.evaluate("(canGoBack) => phone.listeners.backButton({ canGoBack })", can_go_back)


def test_back_closes_a_dialog_then_goes_back_then_exits_and_the_game_outlives_the_web_view(
    launch, file_server
):
    app, game = launch({KEY: "not a copy of the saves"}), Game(CLASSIC, 7)
    page = app.page
    app.button("Settings").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    press_back(page, False)
    expect(page.get_by_role("dialog")).to_have_count(0)
    app.open("classic?seed=7")
    app.play(game)
    press_back(page, True)
    expect(page.get_by_role("link", name="Classic")).to_be_visible()
    assert not page.evaluate("phone.exited")
    press_back(page, False)
    page.wait_for_function("() => phone.exited")
    assert "service-worker.js" not in dict(file_server.log)

    preferences = page.evaluate("phone.preferences")
    assert preferences[f"{KEY}.unreadable"] == "not a copy of the saves"
    again = launch(preferences)
    again.open("classic")
    again.expect(game)


def test_a_copy_of_version_1_is_restored_kept_up_to_date_and_shared_as_a_file(launch):
    sample = SAMPLE.read_text()
    app = launch({KEY: sample})
    player = app.ask("profile.open")["player"]
    assert player["stars"] > 0
    app.ask("profile.rename", profile=player["id"], name="Zoë")
    app.page.wait_for_function("([key, old]) => phone.preferences[key] !== old", arg=[KEY, sample])

    file = app.ask("profile.export", profile=player["id"])
    app.page.evaluate("async (file) => (await import('./ui/files.js')).download(file)", file)
    assert app.page.wait_for_function("() => phone.shared[0]").json_value() == file["text"]
