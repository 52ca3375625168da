"""Two tabs take random turns on two profiles, beside a model of what the saves must hold."""

import json
import random
from collections import Counter
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from gemline import Game, load_level
from harness.campaign import idlest, inventory
from harness.profiles import sign_in_at
from harness.table import Table

# A level that idle moves do not win.
LEVEL = 12
NAMES = ("First", "Second")
SEED = 1
STEPS = 36


@dataclass
class Profile:
    id: int
    items: dict
    game: Game | None = None


class Tab:
    """Each action says what it must do to the profile, given the game that this tab shows."""

    def __init__(self, table, profiles, name):
        self.table, self.profiles = table, profiles
        self.choose(name)

    @property
    def behind(self):
        return (self.shown.seed, self.shown.history) != (self.profile.game.seed, self.profile.game.history)

    def choose(self, name):
        self.name, self.profile = name, self.profiles[name]
        self.table.page.goto(f"{self.table.site}#/")
        self.table.button("Profile").click()
        row = self.table.page.locator(".profiles button", has_text=name)
        row.click()
        expect(row).to_have_attribute("aria-pressed", "true")
        self.table.open(f"level/{LEVEL}")
        self.profile.game = self.profile.game or self.new_deal()
        self.arrive()

    def saved(self, profile):
        return json.loads(self.table.ask("profile.export", profile=profile.id)["text"])

    def saved_game(self, profile):
        (snapshot,) = self.saved(profile)["games"].values()
        return Game.from_json(json.dumps(snapshot))

    def new_deal(self):
        return Game(load_level(LEVEL), self.saved_game(self.profile).seed)

    def arrive(self):
        if not self.profile.game.history:
            self.table.page.get_by_role("button", name="Play", exact=True).click()
        self.catch_up()

    def catch_up(self):
        # Requests go in order, so whatever the last action asked has been answered before this.
        self.table.ask("saves.status")
        self.shown = self.profile.game.copy()
        self.table.expect(self.shown)

    def swap(self, chance):
        move = idlest(self.shown)
        self.table.swap(move)
        if not self.behind:
            self.profile.game.play(move)
        self.catch_up()

    def hammer(self, chance):
        if not self.profile.items["hammer"]:
            return
        move = f"hammer {chance.choice(self.shown.legal_moves()).cells[0]}"
        self.table.button("Hammer").click()
        self.table.swap(move.split()[1])
        if not self.behind:
            self.profile.game.play(move)
            self.profile.items["hammer"] -= 1
        self.catch_up()

    def restart(self, chance):
        self.table.button("Restart").click()
        if self.shown.history:
            self.table.page.get_by_role("dialog").get_by_role("button", name="Restart").click()
        if not (self.behind and self.profile.game.history):
            old, self.profile.game = self.profile.game, self.new_deal()
            assert self.profile.game.seed != old.seed
        self.catch_up()

    def reload(self, chance):
        self.table.page.reload()
        self.arrive()

    def come_back(self, chance):
        self.table.come_back()
        self.catch_up()

    def change_profile(self, chance):
        self.choose(chance.choice(NAMES))


ACTIONS = {Tab.swap: 6, Tab.hammer: 4, Tab.restart: 3, Tab.reload: 1, Tab.come_back: 1, Tab.change_profile: 1}


@pytest.mark.both_hosts
def test_no_acknowledged_move_or_item_is_lost_or_doubled(phone):
    profiles = {}
    for name in NAMES:
        sign_in_at(phone, LEVEL, name, hints=False, speed="fast", motion="reduced")
        profiles[name] = Profile(phone.ask("profile.current")["player"]["id"], inventory(phone))
    assert len({each.id for each in profiles.values()}) == len(NAMES)
    other = Table(phone.page.context.new_page(), phone.site)
    tabs = [Tab(table, profiles, NAMES[0]) for table in (phone, other)]
    chance, done = random.Random(SEED), Counter()
    for _ in range(STEPS):
        tab = chance.choice(tabs)
        (action,) = chance.choices(list(ACTIONS), ACTIONS.values())
        if tab.profile.game.moves_left < 2:
            action = Tab.restart
        done[action] += 1
        done["behind"] += tab.behind
        action(tab, chance)
        for profile in filter(lambda each: each.game, profiles.values()):
            assert tab.saved(profile)["player"]["inventory"] == profile.items
            assert tab.saved_game(profile).to_json() == profile.game.to_json()
    assert all(done[each] for each in (*ACTIONS, "behind")), done
