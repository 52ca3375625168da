"""Playing: Classic, a pack's level, the daily, Zen, Rush, a shared level, or one that is being tried out."""

from collections.abc import Callable, Mapping
from typing import TypeVar, cast, get_type_hints

from gemline.app.context import Context
from gemline.app.daily_sessions import DailySession, open_day
from gemline.app.downloads import download
from gemline.app.endless_sessions import RUSH, ZEN, RushSession, ZenSession
from gemline.app.game_ids import parse_game_id
from gemline.app.hints import free_hint
from gemline.app.introductions import recall_won_levels
from gemline.app.modes import (
    CLASSIC_MODE,
    DAILY_MODE,
    LEVEL_MODE,
    MODES,
    RUSH_MODE,
    SHARED_MODE,
    TRY_MODE,
    ZEN_MODE,
    level_key,
    text_key,
)
from gemline.app.payloads import names
from gemline.app.positions import before_last_move, position_in_last_turn, position_of
from gemline.app.profiles import Gone, profile_numbered, profile_of
from gemline.app.protocol.common import (
    DownloadPayload,
    NoFields,
    TextPayload,
    message_payload,
)
from gemline.app.protocol.game import (
    ClockRequest,
    GameRequest,
    HintReply,
    HintsLeftPayload,
    OpenGameRequest,
    OutcomePayload,
    PlayRequest,
    PositionRequest,
    PreviewReply,
    PreviewRequest,
    StalePayload,
)
from gemline.app.requests import Handler, handler
from gemline.app.sessions import GameSession, deal
from gemline.app.store.errors import StoreError
from gemline.app.store.games import SavedGame
from gemline.app.store.memory import GUEST
from gemline.app.store.profiles import Profile
from gemline.app.store.records import Records
from gemline.app.wordings import worded
from gemline.campaign.game_keys import GameKey
from gemline.engine.errors import IllegalMove
from gemline.engine.level import CLASSIC, Level
from gemline.engine.moves import Move
from gemline.levels.daily import parse_day
from gemline.levels.files import level_of_day
from gemline.levels.packs import LevelId, PackLevel
from gemline.levels.reading import parse_level
from gemline.levels.replays import Replay
from gemline.levels.rewriting import rewritten
from gemline.levels.writing import format_level
from gemline.messages import Message, UserError

Request = TypeVar("Request", bound=GameRequest | PlayRequest)

_SESSIONS = {DAILY_MODE.name: DailySession, ZEN_MODE.name: ZenSession, RUSH_MODE.name: RushSession}
# The modes that have one level only.
_LEVELS = {CLASSIC_MODE.name: CLASSIC, ZEN_MODE.name: ZEN, RUSH_MODE.name: RUSH}


def open_game(request: OpenGameRequest, context: Context) -> OutcomePayload | StalePayload:
    """Resume the game of a mode and level. `fresh` or `seed` replaces it, unless the request is behind."""
    seed = int(request["seed"]) if "seed" in request and request["mode"] != DAILY_MODE.name else None

    def open_for(profile: Profile, records: Records) -> OutcomePayload | StalePayload:
        key, level, pack_level = _wanted(request, profile, context, records)
        if pack_level:
            profile.player.progress.require_open(pack_level)
        saved = records.games.get(profile.id, key)
        old = saved and _session(records, profile, saved, pack_level, context)
        if old and old.goes_on(level):
            if seed is None and not request.get("fresh"):
                return _outcome(old)
            # A game without a move holds nothing to lose, whichever tab dealt it.
            if (
                old.game.turns_played()
                and "id" in request
                and not old.is_at(request["id"], request.get("turn"))
            ):
                return _stale(old)
        session = _session(
            records, profile, SavedGame.new(profile.id, key, deal(level, seed)), pack_level, context
        )
        session.start(saved)
        return _outcome(session)

    try:
        with context.store.transaction() as records:
            reply = open_for(profile_of(request, records), records)
    except StoreError:
        if not MODES[request["mode"]].scratch:
            raise
        with context.memory_store.transaction() as records:
            return open_for(profile_numbered(GUEST, records), records)
    context.store.back_up_if_due()
    return reply


def current(request: GameRequest, session: GameSession) -> HintsLeftPayload:
    """A tab sends it to learn whether it is behind. If not, only the number of hints can have changed."""
    return session.hints_left()


def play(request: PlayRequest, session: GameSession) -> OutcomePayload:
    try:
        turn = session.play(Move.parse(request["move"]))
    except IllegalMove as error:
        refusal = message_payload(error.message)
        return _outcome(session) | {"outcome": "refused", "reason": worded(error.message), "refusal": refusal}
    if "timeLeft" in request:
        session.keep_time(request["timeLeft"])
    return _outcome(session) | {"outcome": "played", "turn": turn}


def clock(request: ClockRequest, session: GameSession) -> OutcomePayload:
    session.keep_time(request["timeLeft"])
    return _outcome(session)


def see_ending(request: GameRequest, session: GameSession) -> NoFields:
    session.see_ending()
    return {}


def preview(request: PreviewRequest, session: GameSession) -> PreviewReply:
    try:
        return {"cells": names(session.game.preview(request["move"]).hit)}
    except IllegalMove as error:
        return {"cells": [], "reason": worded(error.message), "refusal": message_payload(error.message)}


def hint(request: GameRequest, session: GameSession) -> HintReply:
    """For the Hint button. Once the try has had its best swaps, this gives the free hint."""
    return _hint_reply(session, session.take_hint())


def hint_for_free(request: GameRequest, session: GameSession) -> HintReply:
    return _hint_reply(session, None)


def undo(request: GameRequest, session: GameSession) -> OutcomePayload:
    if not session.mode.allows_undo:
        raise UserError(Message("game.undo_not_allowed"))
    if not session.game.history:
        raise UserError(Message("game.nothing_to_undo"))
    session.go_back_to(before_last_move(session.game))
    return _outcome(session)


def replay(request: GameRequest, session: GameSession) -> DownloadPayload:
    game = session.game
    return download(game.level.name or "level", "replay.json", Replay.of(game).to_json())


def position(request: PositionRequest, session: GameSession) -> TextPayload:
    game = session.game
    level = position_in_last_turn(game, request["frame"]) if "frame" in request else position_of(game)
    return {"text": rewritten(request.get("text", format_level(game.level)), level)}


def _for_named_turn(function: Callable[[Request, GameSession], Mapping[str, object]]) -> Handler:
    """Runs the function only on the game and turn that the request names, or else answers with the game."""

    def answer(request: Request, context: Context) -> Mapping[str, object]:
        number, key = parse_game_id(request["id"])
        with (context.memory_store if number == GUEST else context.store).transaction() as records:
            profile, saved = profile_numbered(number, records), records.games.get(number, key)
            if not saved or key.mode not in MODES:
                raise Gone(Message("game.deleted"))
            session = _session(records, profile, saved, _level_of(key, context, records), context)
            if not session.is_at(request["id"], cast(GameRequest, request).get("turn")):
                return _stale(session)
            return function(request, session)

    hints = get_type_hints(function)
    return Handler(hints["request"], hints["return"] | StalePayload, answer)


def _session(
    records: Records, profile: Profile, saved: SavedGame, pack_level: PackLevel | None, context: Context
) -> GameSession:
    mode = saved.key.mode
    if MODES[mode].introduces and profile.player.met is None and not saved.game.turns_played():
        recall_won_levels(profile.player, lambda name: context.find_pack(name, records))
    return _SESSIONS.get(mode, GameSession)(records, profile, saved, pack_level, context.home_pack)


def _level_of(key: GameKey, context: Context, records: Records) -> PackLevel | None:
    if key.mode != LEVEL_MODE.name:
        return None
    level_id = LevelId.parse(key.level)
    pack = context.find_pack(level_id.pack, records)
    if not (level := pack.find(level_id) if pack else None):
        raise Gone(Message("game.level_removed"))
    return level


def _hint_reply(session: GameSession, best: Move | None) -> HintReply:
    move = best or free_hint(session.game)
    cells = [str(cell) for cell in move.cells]
    return {"move": str(move), "cells": cells, "best": best is not None, **session.hints_left()}


def _outcome(session: GameSession) -> OutcomePayload:
    return cast(OutcomePayload, session.payload())


def _stale(session: GameSession) -> StalePayload:
    return {**session.payload(), "outcome": "stale"}


def _wanted(
    request: OpenGameRequest, profile: Profile, context: Context, records: Records
) -> tuple[GameKey, Level, PackLevel | None]:
    if request["mode"] in _LEVELS:
        return GameKey(request["mode"]), _LEVELS[request["mode"]], None
    if request["mode"] == DAILY_MODE.name:
        day, today = parse_day(request.get("day", "")), parse_day(request.get("today", ""))
        return open_day(day, today, profile, records), level_of_day(day), None
    if request["mode"] in (TRY_MODE.name, SHARED_MODE.name):
        text = request.get("text", "")
        return text_key(request["mode"], text), parse_level(text), None
    level = context.pack(request.get("pack", context.home), records).numbered(request.get("level", 1))
    return level_key(level), level.level, level


REQUESTS = {
    "open": handler(open_game),
    "current": _for_named_turn(current),
    "play": _for_named_turn(play),
    "clock": _for_named_turn(clock),
    "see_ending": _for_named_turn(see_ending),
    "preview": _for_named_turn(preview),
    "hint": _for_named_turn(hint),
    "free_hint": _for_named_turn(hint_for_free),
    "undo": _for_named_turn(undo),
    "replay": _for_named_turn(replay),
    "position": _for_named_turn(position),
}
