"""What can be wrong with a translated text. The templates are read by another parser than the page's."""

import re
from collections.abc import Iterator
from typing import Any

from babel import Locale
from pyicumessageformat import Parser

_NUMBER_STYLES = (None, "percent", "::.0")
# A language's forms for fractions and for millions may be left to `other`.
_SAMPLE_COUNTS = range(200)


def faults(language: str, english: str, translation: str) -> list[str]:
    if re.search(r"'[{}#]", translation):
        return ["other tools read ' before a brace or # as a quote; write ’"]
    try:
        found = list(_slots(_parsed(translation)))
    except SyntaxError as error:
        return [f"it is no ICU template: {error}"]
    wanted = list(_slots(_parsed(english)))
    known = {slot["name"] for slot in wanted}
    return [
        *(f"there is no parameter {name}" for name in sorted({slot["name"] for slot in found} - known)),
        *(f"it does not show {name}" for name in sorted(_shown(wanted) - _shown(found))),
        *(f"{name} has lost its number style" for name in sorted(_styled(wanted) - _styled(found))),
        *(fault for slot in found for fault in _slot_faults(slot, language)),
    ]


def _parsed(template: str) -> list[Any]:
    # For the page an apostrophe is always text.
    pieces: list[Any] = Parser().parse(template.replace("'", "’"))
    return pieces


def _slots(pieces: list[Any]) -> Iterator[dict[str, Any]]:
    for piece in pieces:
        if isinstance(piece, dict):
            yield piece
            for case in piece.get("options", {}).values():
                yield from _slots(case)


def _shown(slots: list[dict[str, Any]]) -> set[str]:
    """A count that only picks a plural form may go unused. A `select` shows its value by picking words."""
    return {slot["name"] for slot in slots if slot.get("type") != "plural"}


def _styled(slots: list[dict[str, Any]]) -> set[str]:
    return {f"{{{slot['name']}, number, {slot['format']}}}" for slot in slots if slot.get("format")}


def _slot_faults(slot: dict[str, Any], language: str) -> Iterator[str]:
    name, kind = slot["name"], slot.get("type")
    if kind not in (None, "number", "plural", "select") or slot.get("offset"):
        yield f"the page cannot format {name} in this way"
    if kind == "number" and slot.get("format") not in _NUMBER_STYLES:
        yield f"{name} has an unknown number style"
    if kind == "plural":
        rule = Locale.parse(language, sep="-").plural_form
        forms = {form for form in slot["options"] if not form.startswith("=")}
        yield from (
            f"{name} lacks the form {form}" for form in sorted(set(map(rule, _SAMPLE_COUNTS)) - forms)
        )
        yield from (f"{language} has no form {form}" for form in sorted(forms - rule.tags - {"other"}))
