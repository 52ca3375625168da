"""Whose request it is, and a profile as the page is shown it."""

import itertools
import secrets
from typing import cast

from gemline.app.protocol.common import (
    ProfileRequest,
)
from gemline.app.protocol.profile import (
    PlayerPayload,
    ProfileSummaryPayload,
    SettingsPayload,
)
from gemline.app.store.profiles import Profile
from gemline.app.store.records import Records
from gemline.app.wordings import worded
from gemline.campaign.player import MAX_NAME_LENGTH, Player
from gemline.campaign.settings import in_effect
from gemline.levels.packs import Pack
from gemline.messages import Message, UserError

FIRST_NAME = Message("profile.first_name")
MAX_PROFILES = 100


class Gone(UserError):
    """The profile, game or job that a page still shows no longer exists."""

    def __init__(self, reason: Message) -> None:
        super().__init__(Message("gone", reason=reason))


def profile_of(request: ProfileRequest, records: Records) -> Profile:
    """The profile that the request names, or else the last used. A first run makes one."""
    if "profile" in request:
        return profile_numbered(request["profile"], records)
    return records.profiles.last_used() or add_profile(new_player(str(FIRST_NAME)), records)


def profile_numbered(number: int, records: Records) -> Profile:
    profile = records.profiles.get(number)
    if not profile:
        raise Gone(Message("profile.deleted"))
    return profile


def new_player(name: str) -> Player:
    return Player(name, luck=secrets.randbits(64))


def add_profile(player: Player, records: Records) -> Profile:
    others = records.profiles.all()
    if len(others) >= MAX_PROFILES:
        raise UserError(Message("profile.too_many", limit=MAX_PROFILES))
    require_free_name(player.name, others)
    return records.profiles.add(player)


def named(name: str, profiles: list[Profile]) -> Profile | None:
    return next((each for each in profiles if each.player.name.casefold() == name.casefold()), None)


def require_free_name(name: str, others: list[Profile]) -> None:
    if namesake := named(name, others):
        raise UserError(Message("profile.name_taken", name=namesake.player.name))


def free_name(name: str, others: list[Profile]) -> str:
    """The name itself or, if it is taken, the name with a number."""
    numbered = (f"{name[: MAX_NAME_LENGTH - 4].rstrip()} {number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if not named(each, others))


def shown_name(player: Player) -> str:
    """The first profile is made before anyone chooses a name, or a language."""
    return worded(FIRST_NAME) if player.name == str(FIRST_NAME) else player.name


def summary_payload(profile: Profile, home: Pack) -> ProfileSummaryPayload:
    """`home` is the pack that Play opens."""
    progress = profile.player.progress
    return {
        "id": profile.id,
        "name": shown_name(profile.player),
        "stars": progress.stars(home),
        "current": progress.current(home).number,
    }


def player_payload(profile: Profile, home: Pack) -> PlayerPayload:
    player = profile.player
    return {
        **summary_payload(profile, home),
        "settings": cast(SettingsPayload, in_effect(player.settings)),
        "inventory": player.inventory.counts,
        "slots": list(player.inventory.slots),
    }
