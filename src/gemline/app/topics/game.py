"""Playing: Classic, a campaign level, or a level that is being tried out."""

import re
from dataclasses import replace

from gemline.app import slots
from gemline.app.desk import ANY_LENGTH, Desk, Reply
from gemline.app.downloads import download
from gemline.app.profiles import profile_of
from gemline.app.scenes import names
from gemline.app.sittings import Sitting
from gemline.engine.errors import IllegalMove, quoted
from gemline.engine.game import Game
from gemline.engine.level import CLASSIC, Level
from gemline.engine.moves import Move
from gemline.engine.snapshot import Snapshot
from gemline.engine.values import Values
from gemline.levels.bundled import LEVEL_COUNT, campaign_level
from gemline.levels.reading import parse_level
from gemline.levels.replays import Replay
from gemline.levels.rewriting import rewritten
from gemline.levels.writing import format_level

_SEED = re.compile("[-+]?[0-9]{1,4000}")


def open_game(request: Values, desk: Desk) -> Reply:
    slot, level = _slot_and_level(request)
    seed = _seed(request)
    anew = request.flag("fresh", False) or seed is not None
    with desk.store.transaction() as records:
        profile = profile_of(request, records)
        profile.player.progress.require_open(slots.campaign_number(slot))
        resumed = None if anew else Sitting.resume(profile, slot, level, records)
        reply = (resumed or Sitting.start(profile, slot, level, seed, records)).scene()
    desk.store.back_up_if_due()
    return reply


def play(request: Values, desk: Desk) -> Reply:
    turn, move = request.number("turn", 0, 10**9), request.text("move", 100)
    with desk.store.transaction() as records:
        sitting = Sitting.named_by(request, records)
        if request.raw("id") != slots.game_id(sitting.saved) or turn != len(sitting.game.history):
            return {"outcome": "stale", **sitting.scene()}
        try:
            played = sitting.play(Move.parse(move), records)
        except IllegalMove as refusal:
            return {"outcome": "refused", "reason": str(refusal), **sitting.scene()}
        return {"outcome": "played", **played, **sitting.scene()}


def preview(request: Values, desk: Desk) -> Reply:
    try:
        return {"cells": names(_game(request, desk).preview(request.text("move", 100)).hit)}
    except IllegalMove as refusal:
        return {"cells": [], "reason": str(refusal)}


def hint(request: Values, desk: Desk) -> Reply:
    # Imported here, so that opening a game never waits for the bots.
    from gemline.playtest import bots

    move = bots.hint(_game(request, desk))
    return {"move": str(move), "cells": [str(cell) for cell in move.cells]}


def undo(request: Values, desk: Desk) -> Reply:
    with desk.store.transaction() as records:
        sitting = Sitting.named_by(request, records)
        profile, saved = sitting
        if not slots.is_try(saved.slot):
            raise ValueError("A move can be taken back only while trying out a level.")
        if request.raw("id") != slots.game_id(saved):
            return sitting.scene()
        if not saved.game.history:
            raise ValueError("There is no move to take back.")
        # A new id, because the turn numbers are about to be used a second time.
        earlier = slots.with_new_id(profile.id, saved.slot, _before_last_move(saved.game))
        records.save_game(earlier)
        return Sitting(profile, earlier).scene()


def replay(request: Values, desk: Desk) -> Reply:
    game = _game(request, desk)
    return download(game.level.name or "level", "replay.json", Replay.of(game).to_json())


def position(request: Values, desk: Desk) -> Reply:
    """The game as a level, now or one move `earlier`. Given the level's `text`, it keeps its comments."""
    game = _game(request, desk)
    if request.flag("earlier", False):
        game = _before_last_move(game)
    level = game.level
    collect = zip(level.collect, game.collected, strict=True)
    rest_of_it = replace(
        level,
        board=game.board,
        moves=game.moves_left or level.moves,
        refill=Snapshot.from_json(game.to_json()).supply.script,
        target_score=max(level.target_score - game.score, 0),
        collect=tuple((color, wanted - had) for (color, wanted), had in collect if had < wanted),
    )
    return {"text": rewritten(request.text("text", ANY_LENGTH, format_level(level)), rest_of_it)}


def _before_last_move(game: Game) -> Game:
    earlier = Game(game.level, game.seed)
    for move in game.history[:-1]:
        earlier.play(move)
    return earlier


def _game(request: Values, desk: Desk) -> Game:
    with desk.store.transaction() as records:
        return Sitting.named_by(request, records).game


def _slot_and_level(request: Values) -> tuple[str, Level]:
    mode = request.one_of("mode", ("classic", "try", "level"))
    if mode == "classic":
        return slots.CLASSIC_SLOT, CLASSIC
    if mode == "try":
        text = request.text("text", ANY_LENGTH)
        level = parse_level(text)
        return slots.try_slot(text), level
    number = request.raw("level")
    if type(number) is not int or not 1 <= number <= LEVEL_COUNT:
        raise ValueError(f"There is no such level; the campaign has levels 1 to {LEVEL_COUNT}.")
    return slots.level_slot(number), campaign_level(number)


def _seed(request: Values) -> int | None:
    seed = request.raw("seed") if "seed" in request else None
    if seed is None:
        return None
    if type(seed) is int or (isinstance(seed, str) and _SEED.fullmatch(seed.strip())):
        return int(seed)
    raise ValueError(f"A seed must be a whole number, not {quoted(seed)}.")


REQUESTS = {
    "open": open_game,
    "play": play,
    "preview": preview,
    "hint": hint,
    "undo": undo,
    "replay": replay,
    "position": position,
}
