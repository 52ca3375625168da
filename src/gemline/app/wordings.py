"""Words in a reply. They are English, unless the request asks for codes, which the page then translates."""

import json
from string import Formatter
from typing import Any

from gemline.app.protocol.common import WordingPayload
from gemline.messages import Message
from gemline.messages.catalogue import is_wordless, template

_LAYOUTS = ("commas", "and", "or", "spaces", "capital")


class Wording(str):
    """A message's English, which still knows its message. Any change to the text makes it plain again."""

    message: Message


def worded(message: Message | str | None) -> str:
    """Text, such as a user's own, stays as it is."""
    if not isinstance(message, Message):
        return message or ""
    wording = Wording(message)
    wording.message = message
    return wording


def reply_json(reply: object, codes: bool) -> str:
    return json.dumps(_with_codes(reply) if codes else reply, separators=(",", ":"))


def wording_payload(message: Message) -> WordingPayload:
    """The English comes along, for a code that the page's catalogue lacks, such as a new element's."""
    text, plain = template(message.code), message.to_json()["params"]
    payload: WordingPayload = {
        "code": message.code,
        "params": {name: _param(value, plain[name]) for name, value in message.params.items()},
        "english": str(message),
    }
    fields = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name]
    if layouts := {name: spec for name, spec in fields if spec in _LAYOUTS}:
        payload["layouts"] = layouts
    if is_wordless(text):
        payload["only"] = fields[0][0]
    return payload


def _param(value: object, plain: Any) -> object:
    if isinstance(value, tuple):
        return list(map(_param, value, plain))
    return wording_payload(value) if isinstance(value, Message) else plain


def _with_codes(value: object) -> object:
    if isinstance(value, dict):
        return {key: _with_codes(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [item if type(item) is str else _with_codes(item) for item in value]
    return {"$wording": wording_payload(value.message)} if isinstance(value, Wording) else value
