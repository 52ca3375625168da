"""A JSON request in, a JSON reply out. The local server and the Pyodide worker both carry just this.

A request is `{"ask": "game.play", "ticket": "...", ...}`. Its reply is `{"answer": {...}}`, or
`{"error": "The English sentence.", "code": "...", "params": {...}}` for a UserError. Any other exception is a
bug, and is left for the host to log. With `"codes": true`, words come as `wordings.py` describes.
"""

import json
import pkgutil
from importlib import import_module

from gemline.app import handlers
from gemline.app.context import Context
from gemline.app.requests import Handler, values_of
from gemline.app.wordings import reply_json, worded
from gemline.inputs.nesting import load_json
from gemline.messages import Message, UserError, quoted

_MAX_REPLIES_KEPT = 256
_MAX_CHARACTERS_KEPT = 8 * 2**20

_GROUPS = frozenset(module.name for module in pkgutil.iter_modules(handlers.__path__))


class Api:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._replies: dict[str, str] = {}
        self._characters_kept = 0

    def answer(self, text: str | bytes) -> str:
        try:
            return self.answer_strictly(text)
        except MalformedRequest as error:
            return _refusal(error)

    def answer_strictly(self, text: str | bytes) -> str:
        """As `answer`, but what is not a request at all raises MalformedRequest."""
        try:
            table = load_json(text)
        except (ValueError, RecursionError):
            raise MalformedRequest(Message("request.not_json")) from None
        try:
            request = values_of(table)
            handler = _handler(request.text("ask", 60))
            ticket = request.text("ticket", 60, "")
            codes = "codes" in request and request.flag("codes")
        except UserError as error:
            raise MalformedRequest(error.message) from None
        # A page that lost a reply sends the same ticket again, and must not have the deed done twice.
        if ticket in self._replies:
            return self._replies[ticket]
        try:
            reply = reply_json({"answer": handler.answer(request, self.context)}, codes)
        except UserError as error:
            coded = {"error": worded(error.message), "code": error.code}
            reply = reply_json(coded, codes) if codes else _refusal(error)
        if ticket:
            self._keep(ticket, reply)
        return reply

    def _keep(self, ticket: str, reply: str) -> None:
        self._replies[ticket] = reply
        self._characters_kept += len(reply)
        while len(self._replies) > _MAX_REPLIES_KEPT or self._characters_kept > _MAX_CHARACTERS_KEPT:
            self._characters_kept -= len(self._replies.pop(next(iter(self._replies))))


class MalformedRequest(UserError):
    def __init__(self, reason: Message) -> None:
        super().__init__(Message("malformed", reason=reason))


def all_handlers() -> dict[str, Handler]:
    return {f"{group}.{action}": each for group in _GROUPS for action, each in _handlers_of(group).items()}


def _handler(name: str) -> Handler:
    group, _, action = name.partition(".")
    if group not in _GROUPS or action not in _handlers_of(group):
        raise UserError(Message("request.unknown", name=quoted(name)))
    return _handlers_of(group)[action]


def _handlers_of(group: str) -> dict[str, Handler]:
    # Each group is imported on first use, so that Classic never waits for the bots.
    requests: dict[str, Handler] = import_module(f"{handlers.__name__}.{group}").REQUESTS
    return requests


def refusal_payload(message: Message) -> dict[str, object]:
    return {"error": str(message), **message.to_json()}


def _refusal(error: UserError) -> str:
    return json.dumps(refusal_payload(error.message))
