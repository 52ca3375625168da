"""The words of level files and playtests that the editor shows by themselves, so that they are translated.

They are made from the registries, so a new element or theme needs nothing here.
"""

from gemline.engine.colors import COLORS
from gemline.engine.elements import ELEMENTS
from gemline.engine.goals import Goal
from gemline.engine.level import CLEARABLE, SPECIALS_BY_NAME, THEMES
from gemline.messages import Message
from gemline.messages.catalogue import define
from gemline.playtest.mechanics import CHOICES

_GOALS = [
    *(Goal("collect", 0, 0, color).name for color in COLORS),
    *(Goal("fire", 0, 0, element=special).name for special in SPECIALS_BY_NAME.values()),
    *(element.goal for element in ELEMENTS if element.goal),
    *CLEARABLE,
    "score",
]
_KINDS = {"mechanic": CHOICES, "theme": THEMES, "goal": _GOALS, "element": [each.name for each in ELEMENTS]}
# A template's name tells a translator what kind of word it is.
_NAMES = {word: f"{kind}_{word}".replace(" ", "_") for kind, words in _KINDS.items() for word in words}

define("term", {name: word for word, name in _NAMES.items()})

TERMS = {word: Message(f"term.{name}") for word, name in _NAMES.items()}
