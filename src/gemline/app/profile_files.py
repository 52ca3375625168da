"""A profile as a file, to keep or to carry to another device."""

import json
from typing import Any, NamedTuple

from gemline.app import slots
from gemline.app.store.records import Profile, Records
from gemline.campaign.player import Player
from gemline.campaign.progress import HIGHEST_SCORE
from gemline.campaign.statistics import CLASSIC_LEVEL, OUTCOMES, Play
from gemline.engine.game import EXTRA_MOVES, Game
from gemline.engine.moves import POWER_UPS
from gemline.engine.values import Values
from gemline.levels.bundled import LEVEL_COUNT

PROFILE_FORMAT = 1
MOST_CHARACTERS = 4 * 2**20
# About 75,000 plays. The rest of the limit is for the player and the games.
MOST_LOG_CHARACTERS = 3 * 2**20

_KIND = "gemline-profile"


class ProfileFile(NamedTuple):
    player: Player
    games: dict[str, Game]
    plays: list[Play]

    @classmethod
    def of(cls, profile: Profile, records: Records) -> "ProfileFile":
        saved = (records.game(profile.id, slot) for slot in _open_slots(profile.player))
        games = {each.slot: each.game for each in saved if each and each.game.status in ("playing", "lost")}
        return cls(profile.player, games, list(records.plays(profile.id)))

    def to_json(self) -> str:
        fields = {
            "kind": _KIND,
            "format": PROFILE_FORMAT,
            "player": self.player.to_fields(),
            "games": {slot: json.loads(game.to_json()) for slot, game in self.games.items()},
            "plays": _latest_that_fit(self.plays),
        }
        return _compact(fields) + "\n"

    @classmethod
    def from_json(cls, text: str) -> "ProfileFile":
        """Raises ValueError, naming the cause, unless every part of the file is sound."""
        if len(text) > MOST_CHARACTERS:
            raise ValueError(
                f"That file is too large for a profile, which is at most {MOST_CHARACTERS >> 20} MB."
            )
        fields = Values.from_json(text, "The profile file")
        if fields.raw("kind", "") != _KIND:
            raise ValueError("That file is not a Gemline profile.")
        fields.version(PROFILE_FORMAT)
        try:
            return cls._read(fields)
        except ValueError as error:
            reason = str(error)
            raise ValueError(f"The profile file is damaged: {reason[0].lower()}{reason[1:]}") from None

    @classmethod
    def _read(cls, fields: Values) -> "ProfileFile":
        fields.allow(("kind", "format", "player", "games", "plays"))
        player = Player.from_fields(fields.table("player"))
        if len(player.progress.results) > LEVEL_COUNT:
            raise ValueError(f"It has results for more than the campaign's {LEVEL_COUNT} levels.")
        snapshots, open_slots = fields.table("games"), _open_slots(player)
        if len([slot for slot in open_slots if slot in snapshots]) < len(snapshots.keys()):
            raise ValueError("It has a game of a level that its player has not reached.")
        games = {slot: _read_game(snapshots.raw(slot)) for slot in open_slots if slot in snapshots}
        rows = fields.items("plays", list, "a list of plays")
        return cls(player, games, [_read_play(row, number) for number, row in enumerate(rows, 1)])


def _open_slots(player: Player) -> list[str]:
    levels = range(1, min(player.progress.frontier, LEVEL_COUNT) + 1)
    return [slots.CLASSIC_SLOT, *map(slots.level_slot, levels)]


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _latest_that_fit(plays: list[Play]) -> list[Play]:
    while len(_compact(plays)) > MOST_LOG_CHARACTERS:
        plays = plays[len(plays) // 20 + 1 :]
    return plays


def _read_game(snapshot: object) -> Game:
    try:
        game = Game.from_json(json.dumps(snapshot))
    except RecursionError:
        raise ValueError("A saved game is nested too deeply.") from None
    most_moves = game.level.moves + EXTRA_MOVES * len(game.history)
    if game.score > HIGHEST_SCORE // 2 or game.moves_left > most_moves:
        raise ValueError("A saved game has a score or a number of moves that no game can reach.")
    return game


def _read_play(row: list[Any], number: int) -> Play:
    if len(row) != len(Play._fields):
        raise ValueError(f"Play {number:,} must have {len(Play._fields)} values, not {len(row)}.")
    fields = Values(dict(zip(Play._fields, row, strict=True)), "A play", prefix=f"plays.{number}.")
    power_ups = tuple(fields.items("power_ups", str, "a list of power-ups"))
    if any(name not in POWER_UPS for name in power_ups):
        raise ValueError(f"Play {number:,} used a power-up that does not exist.")
    return Play(
        level=fields.number("level", CLASSIC_LEVEL, LEVEL_COUNT),
        started=fields.number("started", 0, 2**40),
        outcome=fields.one_of("outcome", OUTCOMES),
        score=fields.number("score", 0, HIGHEST_SCORE),
        power_ups=power_ups,
    )
