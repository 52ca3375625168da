"""Shapes that several groups of requests share, and the limits that a request's fields can carry."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NotRequired, TypedDict

from gemline.messages import Message


@dataclass(frozen=True)
class Between:
    low: int
    high: int


@dataclass(frozen=True)
class MaxLength:
    characters: int


@dataclass(frozen=True, eq=False)
class OneOf:
    options: Collection[str]


Name = Annotated[str, MaxLength(100)]
# The page cannot hold a large whole number exactly, so it sends a seed as text.
Seed = str | int
# Its handler checks what it holds.
Table = Mapping[str, object]
# Each cell's whole token, row by row.
Rows = list[list[str]]


class NoFields(TypedDict):
    pass


class ProfileRequest(TypedDict):
    """Without a `profile`, it is about the one used last."""

    profile: NotRequired[Annotated[int, Between(1, 10**15)]]


class TextRequest(TypedDict):
    text: str


class TextPayload(TypedDict):
    text: str


class DownloadPayload(TypedDict):
    name: str
    text: str


class MessagePayload(TypedDict):
    """The page decides by a message's `code`, and never by its words."""

    code: str
    params: dict[str, Any]


class WordingPayload(MessagePayload):
    """A message that the page can translate. `layouts` says how a list is joined, and that a phrase takes a
    capital. A message with no words of its own is `only` that parameter."""

    english: str
    layouts: NotRequired[dict[str, str]]
    only: NotRequired[str]


def message_payload(message: Message) -> MessagePayload:
    return {"code": message.code, "params": message.to_json()["params"]}
