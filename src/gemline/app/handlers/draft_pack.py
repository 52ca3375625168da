"""The designer's view of a pack: its order, its details, its difficulty curve and its zip."""

import base64
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from gemline.app import win_rates
from gemline.app.context import Context
from gemline.app.downloads import file_name
from gemline.app.drafts import Draft, openable
from gemline.app.edited_file import stamp_of
from gemline.app.level_cards import card_of
from gemline.app.pack_folder import PackFolder, required_folder
from gemline.app.pack_plans import BadLevel, Plan
from gemline.app.protocol.draft_pack import (
    ArrangeRequest,
    BadLevelReply,
    DescribeChapterRequest,
    DescribePackRequest,
    DescribeRequest,
    FindLevelRequest,
    FoundLevelReply,
    MeasurementPayload,
    MeasuringRequest,
    PackPlanPayload,
    PackZipReply,
    PlannedLevelRequest,
    PlanRequest,
    PutAtRequest,
    PutBesideRequest,
    StartingPointsReply,
    StartingPointsRequest,
    SurveyReply,
)
from gemline.app.requests import handler
from gemline.app.saved_pack import SavedPack
from gemline.app.store.errors import StoreError
from gemline.app.wordings import worded
from gemline.levels.bundled import CAMPAIGN, RESERVED_IDS, bundled_packs, check_not_reserved, translatable
from gemline.levels.manifests import parse_manifest
from gemline.levels.pack_files import zipped
from gemline.levels.writing import toml_value
from gemline.messages import Message, UserError, quoted

_Source = SavedPack | PackFolder

_ACTIONS: dict[str, Callable[[Plan, str], None]] = {
    "earlier": lambda plan, level: plan.step(level, later=False),
    "later": lambda plan, level: plan.step(level, later=True),
    "include": Plan.add,
    "exclude": Plan.leave_out,
    "split": Plan.split,
    "join": Plan.join,
}


def show(request: PlanRequest, context: Context) -> PackPlanPayload:
    with _source(request, context) as source:
        return _payload(source)


def arrange(request: ArrangeRequest, context: Context) -> PackPlanPayload:
    return _change_level(request, context, _ACTIONS[request["action"]])


def put_beside(request: PutBesideRequest, context: Context) -> PackPlanPayload:
    other, after = request["other"], request["after"]
    return _change_level(request, context, lambda plan, level: plan.put_beside(level, other, after=after))


def put_at(request: PutAtRequest, context: Context) -> PackPlanPayload:
    return _change_level(request, context, lambda plan, level: plan.put_at(level, request["number"]))


def describe(request: DescribePackRequest, context: Context) -> PackPlanPayload:
    if typed := request.get("id", "").strip():
        request["id"] = parse_manifest(f"id = {toml_value(typed)}", files=["level"]).id
        if request["id"] in RESERVED_IDS:
            raise UserError(Message("draft_pack.bundled_id", id=quoted(request["id"])))
    return _change(request, context, lambda plan: _describe(plan, request, ("name", "author", "id")))


def describe_chapter(request: DescribeChapterRequest, context: Context) -> PackPlanPayload:
    return _change_level(
        request, context, lambda plan, level: _describe(plan.chapter_of(level), request, ("name", "theme"))
    )


def survey(request: PlanRequest, context: Context) -> SurveyReply:
    """What can be said of every level without reading any as a level."""
    known = win_rates.known_rates(context)
    with _source(request, context) as source:
        texts = {level: source.text(level) or "" for level in _all_levels(source.plan)}
    keys = {level: win_rates.text_key(text) for level, text in texts.items()}
    return {
        "rates": {level: known[key] for level, key in keys.items() if key in known},
        "games": win_rates.GAMES,
        "unsaved": _unsaved(source, texts, context) if isinstance(source, PackFolder) else [],
    }


def measure(request: PlannedLevelRequest, context: Context) -> MeasurementPayload:
    with _source(request, context) as source:
        text = source.text(request["level"])
    return win_rates.measure(context, text or "")


def advance(request: MeasuringRequest, context: Context) -> MeasurementPayload:
    return win_rates.advance(context, request["job"])


def find(request: FindLevelRequest, context: Context) -> FoundLevelReply:
    """The next level with these words in its text or in its file's name. The search goes round."""
    words = request["words"].strip().casefold()
    with _source(request, context) as source:
        levels = _all_levels(source.plan)
        start = levels.index(request["after"]) + 1 if request.get("after") in levels else 0
        for level in levels[start:] + levels[:start]:
            name = level if request.get("folder") else ""
            if words in f"{name}\n{source.text(level) or ''}".casefold():
                return {"level": level}
    return {"level": None}


def download(request: PlanRequest, context: Context) -> PackZipReply | BadLevelReply:
    try:
        with _source(request, context) as source:
            pack = source.finished()
    except BadLevel as error:
        return {"level": error.level, "problem": worded(error.message)}
    check_not_reserved(pack)
    return {"name": file_name(pack.name, "pack.zip"), "base64": base64.b64encode(zipped(pack)).decode()}


def starting_points(request: StartingPointsRequest, context: Context) -> StartingPointsReply:
    # An export with --only has no bundled levels.
    packs = bundled_packs() if context.home == CAMPAIGN else dict(context.packs)
    chosen = request.get("pack", next(iter(packs)))
    if chosen not in packs:
        raise UserError(Message("pack.unknown", name=quoted(chosen)))
    return {
        "packs": {key: worded(translatable(pack.name, pack)) for key, pack in packs.items()},
        "chapters": [
            {
                "name": worded(translatable(chapter.name, packs[chosen])),
                "levels": [
                    {
                        **card_of(Draft(level.text)),
                        "name": worded(translatable(level.name, level.pack)),
                        "text": level.text,
                    }
                    for level in chapter.levels
                ],
            }
            for chapter in packs[chosen].chapters
        ],
    }


@contextmanager
def _source(request: PlanRequest, context: Context) -> Iterator[_Source]:
    if request.get("folder"):
        yield required_folder(context)
    else:
        with context.store.transaction() as records:
            yield SavedPack(records.drafts)


def _change(request: PlanRequest, context: Context, act: Callable[[Plan], None]) -> PackPlanPayload:
    """The change is made to the pack as it is now, so it undoes nothing that another tab has done."""
    with _source(request, context) as source:
        act(source.plan)
        source.keep()
    return show(request, context)


def _change_level(
    request: PlannedLevelRequest, context: Context, act: Callable[[Plan, str], None]
) -> PackPlanPayload:
    def change(plan: Plan) -> None:
        plan.check_has(request["level"])
        act(plan, request["level"])

    return _change(request, context, change)


def _describe(described: object, request: DescribeRequest, keys: tuple[str, ...]) -> None:
    fields: Mapping[str, object] = request
    for key in filter(fields.__contains__, keys):
        # Half of a surrogate pair could not be written to a file.
        new, now = str(fields[key]).strip().encode(errors="replace").decode(), getattr(described, key)
        if now not in (new, request.get("was", {}).get(key, now)):
            raise UserError(Message("draft_pack.stale", value=quoted(now, 60)))
        setattr(described, key, new)


def _all_levels(plan: Plan) -> list[str]:
    return plan.levels + plan.left_out


def _unsaved(folder: PackFolder, texts: dict[str, str], context: Context) -> list[str]:
    """The files whose latest draft holds work that they lack."""
    levels, unsaved = {folder.key(level): level for level in texts}, []
    with suppress(StoreError):
        for _, draft in openable(context):
            level = levels.pop(draft.file.key, None) if draft.file else None
            if (
                draft.file
                and level
                and draft.text != texts[level]
                and stamp_of(draft.text) != draft.file.stamp
            ):
                unsaved.append(level)
    return unsaved


def _payload(source: _Source) -> PackPlanPayload:
    plan = source.plan
    return {
        "id": plan.id,
        "name": plan.name,
        "author": plan.author,
        "chapters": [
            {"name": each.name, "theme": each.theme, "levels": each.levels} for each in plan.chapters
        ],
        "leftOut": plan.left_out,
        "problem": worded(source.problem) if isinstance(source, SavedPack) else "",
    }


REQUESTS = {
    "show": handler(show),
    "arrange": handler(arrange),
    "put_beside": handler(put_beside),
    "put_at": handler(put_at),
    "describe": handler(describe),
    "describe_chapter": handler(describe_chapter),
    "survey": handler(survey),
    "measure": handler(measure),
    "advance": handler(advance),
    "find": handler(find),
    "download": handler(download),
    "starting_points": handler(starting_points),
}
