"""A player at a game: starting or resuming it, and a move with its cost, its log entry and its reward."""

import secrets
import time
from dataclasses import dataclass
from typing import cast

from gemline.app.game_ids import game_id
from gemline.app.hints import best_hint
from gemline.app.introductions import met_in, unmet_in
from gemline.app.modes import MODES, Mode
from gemline.app.payloads import game_payload, turn_payload
from gemline.app.profiles import player_payload
from gemline.app.prospects import prospects_payload
from gemline.app.protocol.game import (
    GamePayload,
    HintsLeftPayload,
    RewardPayload,
    SessionPayload,
    TurnPayload,
    TutorialPayload,
)
from gemline.app.store.games import SavedGame
from gemline.app.store.profiles import Profile
from gemline.app.store.records import Records
from gemline.app.wordings import worded
from gemline.campaign.statistics import Play
from gemline.engine.errors import IllegalMove
from gemline.engine.game import Game
from gemline.engine.level import Level
from gemline.engine.moves import Move
from gemline.engine.turns import Turn
from gemline.levels.bundled import translatable
from gemline.levels.packs import Pack, PackLevel
from gemline.messages import Message

# More than a bundled pack has levels. Without a limit, the saves would grow with each level of a large one.
_IDLE_GAMES_KEPT = 100


@dataclass
class GameSession:
    """One profile's game, for the length of one transaction. A mode with rules of its own has a subclass."""

    records: Records
    profile: Profile
    saved: SavedGame
    # The game's level, if that comes from a pack.
    pack_level: PackLevel | None
    # The pack that Play opens, by which the player is described.
    home: Pack

    def start(self, old: SavedGame | None) -> None:
        """Save a new game, in the place of the one that had its key."""
        games, profile, key = self.records.games, self.profile.id, self.saved.key
        games.save(self.saved)
        self._succeed(old)
        if self.mode.games_kept:
            games.keep_latest(profile, key.mode, self.mode.games_kept)
        if self.pack_level:
            games.keep_latest_idle(profile, key.mode, self.pack_level.pack.id, _IDLE_GAMES_KEPT)
        if self.mode.logged:
            self.records.plays.leave(profile, key)

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def mode(self) -> Mode:
        return MODES[self.saved.key.mode]

    @property
    def allows_power_ups(self) -> bool:
        """A pack that gives none takes none."""
        return self.mode.allows_power_ups and (not self.pack_level or self.pack_level.pack.opens_chests)

    def goes_on(self, level: Level) -> bool:
        """Whether a player who opens the level comes back to this game."""
        if self.game.status != "playing":
            return not self.saved.ending_seen or self._can_revive()
        # A game that has begun outlives a change to its level; one that has not follows it.
        return bool(self.game.turns_played()) or self.game.level == level

    def is_at(self, named_id: str, turn: int | None) -> bool:
        return named_id == game_id(self.saved) and turn in (None, self.game.turns_played())

    def play(self, move: Move) -> TurnPayload:
        """Play and save a move, and return its turn. Raises IllegalMove before anything has changed."""
        game, player = self.game, self.profile.player
        if move.power_up and not self.allows_power_ups:
            raise IllegalMove(Message("game.no_power_ups"))
        costs = bool(self.mode.costs_items and move.power_up)
        if costs:
            player.inventory.require(move.power_up)
        before = game.copy()
        turn = turn_payload(before, self._take_turn(move), game)
        if costs:
            player.inventory.spend(move.power_up)
        reward = self._reward()
        meets = self.mode.introduces and (game.turns_played() == 1 or reward) and self._meet()
        if costs or reward or meets:
            self.records.profiles.save(self.profile)
        self._save(self.saved._replace(reward=reward, ending_seen=False))
        if self.mode.logged:
            self._log(move)
        return turn

    def take_hint(self) -> Move | None:
        """The best swap, or None if this try has had all of its hints."""
        if not (hints := self.saved.hints.after_asking(self.game)):
            return None
        move = best_hint(self.game)
        if self.mode.limits_hints and hints != self.saved.hints:
            self._save(self.saved._replace(hints=hints))
        return move

    def hints_left(self) -> HintsLeftPayload:
        return {"hintsLeft": self.saved.hints.left} if self.mode.limits_hints else {}

    def keep_time(self, left: int) -> None:
        """The page says how many milliseconds are left, which matters only in a timed mode."""

    def see_ending(self) -> None:
        if self.game.status != "playing" and not self.saved.ending_seen:
            self._save(self.saved._replace(ending_seen=True))

    def go_back_to(self, earlier: Game) -> None:
        # A new id, because the turn numbers are about to be used a second time.
        self._save(SavedGame.new(self.profile.id, self.saved.key, earlier))

    def payload(self) -> SessionPayload:
        game = cast(GamePayload, {**game_payload(self.game), **self.hints_left(), "id": game_id(self.saved)})
        if self.game.status == "lost":
            game["anotherDeal"] = self.game.level.seed is None
        if (text := self.game.level.tutorial) and not self.game.history:
            game["tutorial"] = {"title": self.game.level.name, "text": text, "move": "", "pieces": []}
        if self.mode.introduces:
            met = self.profile.player.met or ()
            game["unmet"] = (
                [] if self.game.turns_played() else unmet_in(self.game.level, self.pack_level, met)
            )
        if not (level := self.pack_level):
            return {"game": game}
        progress = self.profile.player.progress
        result = progress.result(level)
        card = None if result.stars or self.game.history else self._tutorial_payload(level)
        game |= {
            "pack": level.pack.id,
            "name": worded(translatable(game["name"], level.pack)),
            "level": level.number,
            "theme": game["theme"] or level.chapter_theme,
            "chapter": level.chapter,
            "best": result.best,
            "tutorial": card or game.get("tutorial"),
            "powerUps": self.allows_power_ups,
            "revivable": self._can_revive(),
        }
        payload: SessionPayload = {"game": game, "player": player_payload(self.profile, self.home)}
        if reward := self.saved.reward:
            prospects = prospects_payload(level, progress, first_win=reward["newStars"] == reward["stars"])
            # The pack may have been reordered since the win.
            payload["reward"] = {**reward, **prospects, "next": _next_number(level)}
        return payload

    def _succeed(self, old: SavedGame | None) -> None:
        """What the mode does when this game has replaced another."""

    def _take_turn(self, move: Move) -> Turn:
        return self.game.play(move)

    def _meet(self) -> bool:
        """Whether the level had anything new. While nothing is known, a win will be asked about later."""
        player, before = self.profile.player, self.profile.player.met
        if before is not None:
            player.met = before | met_in(self.game.level, self.pack_level)
        return player.met != before

    def _save(self, saved: SavedGame) -> None:
        self.saved = saved
        self.records.games.save(saved)

    def _can_revive(self) -> bool:
        owned = self.mode.costs_items and self.profile.player.inventory.counts["extra"] > 0
        return owned and self.allows_power_ups and self.game.status == "lost" and self._allows("extra")

    def _allows(self, move: str) -> bool:
        try:
            self.game.preview(move)
        except IllegalMove:
            return False
        return True

    def _log(self, move: Move) -> None:
        game, power_ups = self.game, (move.power_up,) if move.power_up else ()
        outcome = "won" if self.saved.reward else game.status
        play = Play(self.saved.key, int(time.time()), outcome, game.score, power_ups)
        # Not before the first move, so that a look at a level's goals is no play.
        if len(game.history) == 1:
            self.records.plays.add(self.profile.id, [play])
        else:
            self.records.plays.extend(self.profile.id, play)

    def _tutorial_payload(self, level: PackLevel) -> TutorialPayload | None:
        if not (tutorial := level.tutorial):
            return None
        # The page insists on the guided move, so it must never be given one that the board refuses.
        move = tutorial.move if self._allows(tutorial.move) else ""
        title, text = (worded(translatable(each, level.pack)) for each in (tutorial.title, tutorial.text))
        return {"title": title, "text": text, "move": move, "pieces": list(tutorial.pieces)}

    def _reward(self) -> RewardPayload | None:
        game, level = self.game, self.pack_level
        # A level without goals cannot be won, so playing it to its end counts, or it would bar the way.
        if not (self.mode.rewards and level and game.status in ("won", "over")):
            return None
        reward = self.profile.player.win(level, 1 + game.level.star_scores_reached(game.score), game.score)
        return {
            "stars": reward.stars,
            "newStars": reward.new_stars,
            "best": reward.best,
            "newBest": reward.new_best,
            "chests": [{"tier": tier, "items": items} for tier, items in reward.chests],
            "next": _next_number(level),
        }


def _next_number(level: PackLevel) -> int | None:
    return level.number + 1 if level.number < len(level.pack.levels) else None


def deal(level: Level, seed: int | None) -> Game:
    """A new game on the seed given, or else on the level's own, or else on a random one."""
    return Game(level, secrets.randbits(32) if seed is None and level.seed is None else seed)
