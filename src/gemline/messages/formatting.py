"""Filling in an English template. It is `str.format`, with these further specs:

    {count:# move|# moves}    the form for one, and for any other number; # is the number
    {cells:commas}            a1, b1, c1
    {cells:and}, {cells:or}   a1, b1 and c1
    {sentences:spaces}        one after another
    {reason:lower}            a sentence within another, so without its capital
    {piece:capital}           a phrase that begins the sentence

A parameter is only ever a value: braces, # and | in it are text.
"""

from collections.abc import Mapping
from typing import Any


def filled(template: str, params: Mapping[str, object]) -> str:
    # The refusals of moves have no specs, and a bot that tries moves may meet a great many.
    if ":" not in template:
        return template.format_map(params)
    return template.format_map({name: _Field(value) for name, value in params.items()})


class _Field:
    __slots__ = ("_value",)

    def __init__(self, value: Any) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        value = self._value
        if not spec:
            return str(value)
        if "|" in spec:
            one, other = spec.split("|")
            return (one if value == 1 else other).replace("#", f"{value:,}")
        if spec == "commas":
            return ", ".join(map(str, value))
        if spec == "spaces":
            return " ".join(map(str, value))
        if spec in ("and", "or"):
            *first, last = [str(item) for item in value] or [""]
            return f"{', '.join(first)} {spec} {last}" if first else last
        if spec == "lower":
            text = str(value)
            return text[:1].lower() + text[1:]
        if spec == "capital":
            text = str(value)
            return text[:1].upper() + text[1:]
        return format(value, spec)
