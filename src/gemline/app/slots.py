"""A profile keeps one game for Classic, one for each campaign level, and one for each level tried of late."""

import hashlib
import re
import secrets

from gemline.app.store.records import SavedGame
from gemline.engine.game import Game
from gemline.engine.values import Values

CLASSIC_SLOT = "classic"
TRY_PREFIX = "try-"
TRIES_KEPT = 8

_LEVEL_PREFIX = "level-"
_GAME_ID = re.compile(r"([0-9]{1,15})/(classic|level-[1-9][0-9]{0,3}|try-[0-9a-f]{16})/([0-9a-f]+)")


def level_slot(number: int) -> str:
    return f"{_LEVEL_PREFIX}{number}"


def try_slot(text: str) -> str:
    return TRY_PREFIX + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def is_try(slot: str) -> bool:
    return slot.startswith(TRY_PREFIX)


def campaign_number(slot: str) -> int:
    """The slot's campaign level, or 0 if it has none."""
    return int(slot.removeprefix(_LEVEL_PREFIX)) if slot.startswith(_LEVEL_PREFIX) else 0


def with_new_id(profile: int, slot: str, game: Game) -> SavedGame:
    return SavedGame(profile, slot, secrets.token_hex(6), game)


def game_id(saved: SavedGame) -> str:
    """It names the profile and the slot, so a tab whose game was replaced can be shown the new one."""
    return f"{saved.profile}/{saved.slot}/{saved.token}"


def read_game_id(request: Values) -> tuple[int, str]:
    """The profile and the slot."""
    found = _GAME_ID.fullmatch(request.text("id", 100))
    if not found:
        raise request.wrong("id", "the id of a game")
    return int(found[1]), found[2]
