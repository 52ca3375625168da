"""The registry of elements as the page is sent it.

A piece is listed once for each colour and count, with a small table of its tokens. Counts that differ only in
a number share one entry, or the fuse gems alone would need 700.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from gemline.app.protocol.catalogue import CatalogueElementPayload, CataloguePayload, ElementFormPayload
from gemline.app.wordings import worded, wording_payload
from gemline.engine.colors import COLOR_WORDS, COLORS, UNDRAWN
from gemline.engine.elements import ELEMENTS, empty, gem, hole
from gemline.engine.elements.base import Element, PieceElement
from gemline.engine.elements.special import Special
from gemline.engine.level import THEMES
from gemline.engine.pieces import COVER, FLOOR, Content, Piece

_EMPTY, _HOLE, _BLANK = Piece(empty.ELEMENT), Piece(hole.ELEMENT), Piece(gem.ELEMENT, UNDRAWN)
_COUNT = "{count}"


def cascade_catalogue() -> CataloguePayload:
    # Imported here, so that Classic never waits for the generator.
    from gemline.playtest.mechanics import CHOICES

    return _catalogue((_element(each, _forms(each)) for each in ELEMENTS), list(CHOICES))


def classic_catalogue() -> CataloguePayload:
    gems = [_form(gem.ELEMENT, color, 0, [[gem.ELEMENT.token(color, 0)]]) for color in COLORS]
    gaps = [_form(empty.ELEMENT, "", 0, [[str(_EMPTY)]])]
    return _catalogue([_element(empty.ELEMENT, gaps), _element(gem.ELEMENT, gems)], [])


def _catalogue(elements: Iterable[CatalogueElementPayload], mechanics: list[str]) -> CataloguePayload:
    return {
        "elements": list(elements),
        "colors": {color: worded(COLOR_WORDS[color]) for color in COLORS},
        "empty": str(_EMPTY),
        "hole": str(_HOLE),
        "blank": str(_BLANK),
        "mechanics": mechanics,
        "themes": list(THEMES),
    }


def _element(element: Element, forms: Iterable[ElementFormPayload]) -> CatalogueElementPayload:
    special = isinstance(element, Special)
    return {"name": element.name, "plane": element.plane, "special": special, "forms": list(forms)}


def _forms(element: Element) -> Iterator[ElementFormPayload]:
    for color in element.colors:
        for (text, label, later), (count, *others) in _runs(element, color):
            form = _form(element, color, count, _tokens(element, color, count))
            if others:
                tokens = [[each.replace(form["text"], text, 1) for each in row] for row in form["tokens"]]
                sample = form["sample"].replace(form["text"], text, 1)
                form |= {"text": text, "label": label, "sample": sample, "tokens": tokens, "upTo": others[-1]}
                form["wording"] = wording_payload(element.label(color, count))
            if later:
                form["later"] = True
            yield form


def _runs(element: Element, color: str) -> Iterator[tuple[tuple[str, str, bool], Iterator[int]]]:
    """Counts in a row that have the same token and label, once the number is left blank in both."""

    def pattern(count: int) -> tuple[str, str, bool]:
        text, label = element.token(color, count), str(element.label(color, count))
        return (
            text.replace(str(count), _COUNT),
            label.replace(str(count), _COUNT),
            count in element.later_counts,
        )

    return groupby(sorted([*element.counts, *element.later_counts]), pattern)


def _form(element: Element, color: str, count: int, tokens: list[list[str]]) -> ElementFormPayload:
    return {
        "color": color,
        "count": count,
        "label": worded(element.label(color, count)),
        "text": element.token(color, count),
        "sample": str(_sample(element, color, count)),
        "tokens": tokens,
    }


def _tokens(element: Element, color: str, count: int) -> list[list[str]]:
    """A piece's tokens, by cover and then by floor."""
    if not isinstance(element, PieceElement):
        return []
    covers = (0, *COVER.counts) if element.coverable else (0,)
    floors = (0,) if element is hole.ELEMENT else (0, *FLOOR.counts)
    return [
        [str(Content(Piece(element, color, count, cover), floor)) for floor in floors] for cover in covers
    ]


def _sample(element: Element, color: str, count: int) -> Content:
    if isinstance(element, PieceElement):
        return Content(Piece(element, color, count))
    if element is COVER:
        return Content(Piece(_BLANK.element, _BLANK.color, ice=count))
    assert element is FLOOR
    return Content(_EMPTY, count)
