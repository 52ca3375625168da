"""The page names no element outside web/elements/, takes no token apart, and sizes no text in pixels.

This searches the text, so it finds the usual ways of doing each, and not a disguised one.
"""

import re
from pathlib import Path

import pytest

import gemline
from gemline.engine.colors import COLORS
from gemline.engine.elements import ELEMENTS
from gemline.engine.pieces import TOKENS

WEB = Path(gemline.__file__).parent / "web"
NAMES = {word for element in ELEMENTS for word in (element.name, element.goal) if word}
NAMES |= {element.placement.mechanic for element in ELEMENTS if element.placement}

# Decoration may name a few pieces, to look them up.
DECORATION = {
    "screens/home.js": {"gem", *COLORS},
    "screens/map.js": set(TOKENS),
    "dialogs/ending.js": set(TOKENS),
    "devices/spawn.js": {"boulder"},
}
# The same characters with another meaning.
UNRELATED = {
    "address.js": {"?"},  # begins a query
    "art/colors.js": {"?"},  # these three have a key for the colour that is not drawn yet
    "art/cuts.js": {"?", "M"},
    "art/silhouettes.js": {"?"},
    "audio/music.js": {"D"},  # a part of a tune
    "carrier.js": {"."},  # the page's own address
    "editor/form.js": {"."},  # divides a field's name
}

_TOKEN = r"\b(?:token|piece|blank|sample)"
_FAULTS = (
    rf"{_TOKEN}(?:\[|\.(?:at|charAt|endsWith|includes|indexOf|length|match|replace|slice|split|startsWith)\b)",
    rf"\.(?:test|exec)\([\w.]*{_TOKEN}\)",
    rf"{_TOKEN} \+|\+ [\w.]*{_TOKEN}\b|\$\{{[\w.]*{_TOKEN}\}}\$|\}}\$\{{[\w.]*{_TOKEN}\}}",
    rf"/elements/(?:{'|'.join(element.name for element in ELEMENTS)})\.js",
    # As a property, `key` has too many other meanings.
    rf"[{{,]\s*(?:{'|'.join(NAMES - {'key'})}):",
    rf"[{COLORS}]{{5,}}",
)


def findings(source, allowed=()):
    code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", source, flags=re.S)
    strings = re.findall(r'"([^"\n]*)"', code)
    named = [text for text in strings if text in TOKENS or NAMES & set(text.split("+"))]
    faults = [found for pattern in _FAULTS for found in re.findall(pattern, code)]
    return [text for text in named if text not in allowed] + faults


def test_only_the_elements_folder_knows_the_elements():
    found = {}
    for path in WEB.rglob("*.js"):
        name = path.relative_to(WEB).as_posix()
        allowed = DECORATION.get(name) or UNRELATED.get(name, ())
        if not name.startswith("elements/") and (faults := findings(path.read_text("utf-8"), allowed)):
            found[name] = faults
    assert found == {}


@pytest.mark.parametrize(
    "line",
    [
        'if (token === "_") continue;',
        'if (goal.kind === "dwarfs") return;',
        'const kind = "bomb+cross";',
        "const shows = { bomb: explode };",
        "const color = sprite.piece[0];",
        "return token.slice(0, -1);",
        "return /^W|[*+]$/.test(piece);",
        "return piece + layers;",
        "return `${piece}${layers}`;",
        'const colors = [..."RYGBVM"];',
        'import stone from "../elements/stone.js";',
    ],
)
def test_the_search_notices(line):
    assert findings(line)


def test_every_file_of_the_page_is_registered():
    registry = (WEB / "elements/registry.js").read_text("utf-8")
    files = {path.stem for path in (WEB / "elements").glob("*.js")} - {
        "registry",
        "index",
        "element",
        "special",
    }
    assert set(re.findall(r'default as (\w+) } from "./\1.js"', registry)) == files


def test_no_text_has_a_size_that_ignores_the_browsers_setting():
    # The cells' names and a game's title are sized by the room that they have.
    sheets = (path for path in WEB.parent.rglob("*.css") if path.name != "coordinates.css")
    sizes = [
        f"{path.name}: {size}"
        for path in sheets
        for size in re.findall(r"\bfont(?:-size)?:[^;]*\dpx[^;]*", path.read_text(encoding="utf-8"))
        if "--room" not in size
    ]
    # These two grow with the setting, but to less than double. Their style sheets say why.
    assert sorted(sizes) == [
        "arena.css: font-size: max(0.8125rem, min(4vmin, 19px))",
        "menu-dialogs.css: font-size: max(16px, 0.875rem)",
    ], "Give any other in rem."
