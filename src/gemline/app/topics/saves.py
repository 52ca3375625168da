"""The state of the saves, and the player's answer when they are damaged."""

from pathlib import Path

from gemline.app.desk import Desk, Reply
from gemline.engine.values import Values


def status(request: Values, desk: Desk) -> Reply:
    trouble, backup = desk.store.trouble(), desk.store.backup_date()
    return {
        "state": trouble.code if trouble else "ok",
        "message": str(trouble or "Your saves are in good order."),
        "backup": backup.isoformat(timespec="seconds") if backup else None,
    }


def restore(request: Values, desk: Desk) -> Reply:
    return _mended("The backup is restored.", desk.store.restore(), request, desk)


def fresh(request: Values, desk: Desk) -> Reply:
    return _mended("You start afresh.", desk.store.start_afresh(), request, desk)


def _mended(news: str, aside: Path | None, request: Values, desk: Desk) -> Reply:
    reply = status(request, desk)
    if reply["state"] == "ok":
        reply["message"] = f"{news} The damaged saves are kept as {aside.name}." if aside else news
    return reply


REQUESTS = {"status": status, "restore": restore, "fresh": fresh}
