"""The state of the saves, and the player's answer when they are damaged."""

from pathlib import Path

from gemline.app.context import Context
from gemline.app.protocol.common import (
    NoFields,
)
from gemline.app.protocol.profile import (
    SavesReply,
)
from gemline.app.requests import handler
from gemline.app.wordings import worded
from gemline.messages import Message


def status(request: NoFields, context: Context) -> SavesReply:
    return _status(context, Message("saves.sound"))


def restore(request: NoFields, context: Context) -> SavesReply:
    aside = context.store.restore()
    return _status(context, _with_aside(Message("saves.restored"), aside))


def fresh(request: NoFields, context: Context) -> SavesReply:
    aside = context.store.start_afresh()
    return _status(context, _with_aside(Message("saves.started_afresh"), aside))


def _with_aside(news: Message, aside: Path | None) -> Message:
    return Message("saves.kept_aside", news=news, file=aside.name) if aside else news


def _status(context: Context, if_sound: Message) -> SavesReply:
    error, backup = context.store.check(), context.store.backup_date()
    return {
        "state": error.code if error else "ok",
        "message": worded(error.message if error else if_sound),
        "backup": backup.isoformat(timespec="seconds") if backup else None,
    }


REQUESTS = {"status": handler(status), "restore": handler(restore), "fresh": handler(fresh)}
