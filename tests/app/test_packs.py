"""A level is known by its pack and its id, and the saves keep what this build cannot use."""

import json
from dataclasses import replace

import pytest

from gemline import format_level
from gemline.app.store.checksums import checksum
from gemline.levels.packs import Pack
from tests.app.playing import IDLE, LEVEL, WIN


def pack_of(*names):
    files = {f"{name}.toml": format_level(replace(LEVEL, name=name, moves=5)) for name in names}
    manifest = f'format = 1\nid = "side"\nname = "Side"\n[[chapters]]\nname = "One"\nlevels = {list(files)}'

    def read(name):
        if name != "pack.toml" and name not in files:
            raise FileNotFoundError(name)
        return files.get(name, manifest)

    return Pack(read)


def stops(tab):
    (chapter,) = tab.ask("campaign.map", pack="side")["chapters"]
    return [(level["name"], level["stars"], level["locked"], level["playing"]) for level in chapter["levels"]]


@pytest.fixture
def begun(tab):
    """The first of three levels is won, and the second is under way."""
    tab.packs["side"] = pack_of("ash", "birch", "cedar")
    stars = tab.play(tab.level(1, pack="side"), WIN)["game"]["stars"]
    return stars, tab.play(tab.level(2, pack="side"), IDLE)["game"]


def test_a_second_pack_has_its_own_games_stars_and_statistics(tab, begun):
    stars, _ = begun
    assert stops(tab) == [("ash", stars, False, False), ("birch", 0, False, True), ("cedar", 0, True, False)]
    totals = tab.ask("campaign.stats", pack="side")["totals"]
    assert (totals["plays"], totals["levelsWon"], totals["levelCount"]) == (2, 1, 3)
    assert (tab.player()["stars"], tab.ask("campaign.stats")["totals"]["plays"]) == (0, 0)
    assert tab.refusal("game.open", mode="level", level=2)[0] == "locked"


def test_progress_follows_a_level_when_its_pack_is_reordered(tab, begun):
    stars, game = begun
    tab.packs["side"] = pack_of("new", "cedar", "ash", "birch")
    assert stops(tab)[1:] == [
        ("cedar", 0, True, False),
        ("ash", stars, False, False),
        ("birch", 0, False, True),
    ]
    assert tab.level(4, pack="side") == {**game, "level": 4}


def test_progress_in_a_pack_that_is_away_is_kept_and_exported(tab, begun):
    before, pack = stops(tab), tab.packs.pop("side")
    assert "no pack 'side'" in tab.refusal("campaign.map", pack="side")[1]
    tab.play(tab.level(), WIN)
    tab.ask("profile.import", text=tab.ask("profile.export")["text"])
    tab.packs["side"] = pack
    assert (tab.player()["name"], stops(tab)) == ("Player 2", before)


def test_settings_and_modes_of_another_build_are_kept_and_are_no_damage(tab):
    tab.play(tab.classic())
    known = tab.player()["settings"]
    foreign = {
        **known,
        "language": "fa",
        "font": "serif",
        "speed": "instant",
        "keys": {**known["keys"], "undo": "z"},
    }
    with tab.store.transaction() as records:
        text = json.dumps({**records.profiles.get(1).player.to_fields(), "settings": foreign})
        tab.store._connection.execute("UPDATE profiles SET player = ?, checksum = ?", [text, checksum(text)])
        tab.store._connection.execute("UPDATE plays SET game_key = 'marathon'")
    tab.restart()
    assert (tab.ask("saves.status")["state"], tab.player()["settings"]) == ("ok", known)
    tab.ask("profile.settings", changes={"music": 5, "keys": None})
    tab.ask("profile.import", text=tab.ask("profile.export")["text"])
    file = json.loads(tab.ask("profile.export")["text"])
    assert (file["player"]["settings"], list(file["plays"])) == ({**foreign, "music": 5}, ["marathon"])
    assert "Unknown key" in tab.refusal("profile.settings", changes={"font": "mono"})[1]
