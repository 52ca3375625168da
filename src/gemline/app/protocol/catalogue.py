"""What the page needs to know of the elements, so that it never parses or builds a token."""

from typing import Annotated, Literal, NotRequired, TypedDict

from gemline.app.protocol.common import OneOf, WordingPayload


class CatalogueRequest(TypedDict):
    """Classic's catalogue has only the tokens that a board in play can hold under its rules."""

    rules: Annotated[str, OneOf(("classic", "cascade"))]


class ElementFormPayload(TypedDict):
    """An element in one colour and count. `text` is its part of a token, and `sample` a token that shows it.
    A piece has `tokens`, by depth of cover and then of floor, as deep as it can have them. With `upTo`, the
    form stands for every count up to that one, and its strings have `{count}` in the number's place. Its
    `wording` is the first count's label, for a language whose words change with the number. Only play
    brings about a `later` form."""

    color: str
    count: int
    label: str
    text: str
    sample: str
    tokens: list[list[str]]
    upTo: NotRequired[int]
    wording: NotRequired[WordingPayload]
    later: NotRequired[bool]


class CatalogueElementPayload(TypedDict):
    """A `special` fires when it is swapped."""

    name: str
    plane: Literal["piece", "cover", "floor"]
    special: bool
    forms: list[ElementFormPayload]


class CataloguePayload(TypedDict):
    """`colors` has each letter's word. `empty`, `hole` and `blank` are tokens: a blank is the random gem that
    a new cell starts with. `mechanics` are the generator's, and `themes` are in the chapters' order."""

    elements: list[CatalogueElementPayload]
    colors: dict[str, str]
    empty: str
    hole: str
    blank: str
    mechanics: list[str]
    themes: list[str]
