"""Collect every English text of the page into `languages/en.json`, and line the translations up with it.

A translation loses the keys that have gone. The keys that it lacks are listed, and a test fails on them.
"""

import json
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from string import Formatter

from gemline.levels.bundled import bundled_packs
from gemline.messages import catalogue

WEB = Path(__file__).resolve().parent.parent / "src" / "gemline" / "web"
FOLDER = WEB / "languages"
SOURCE = FOLDER / "en.json"
# The export's own scripts have words too.
SCRIPT_FOLDERS = (WEB, WEB.parent / "hosts")

# Only the command line and Python programs show these areas' messages.
_NEVER_IN_THE_PAGE = ("argument", "own_bot")
# The formatter puts a text in single quotes if that spares it escapes.
_CALL = re.compile(r"""(?<![\w.])t\(\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')\s*[,)]""")
_ANY_CALL = re.compile(r"(?<![\w.])(?<!function )t\(")
_COMMENT = re.compile(r"/\*\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
_NUMBER_STYLES = {",": "number", ".1f": "number, ::.0", ".0%": "number, percent"}


def english() -> dict[str, str]:
    return dict([*_page_texts(), *_messages(), *_bundled_texts()])


def translations() -> list[Path]:
    return sorted(set(FOLDER.glob("*.json")) - {SOURCE})


def read(path: Path) -> dict[str, str]:
    texts: dict[str, str] = json.loads(path.read_text(encoding="utf-8"))
    return texts


def write(path: Path, texts: dict[str, str]) -> None:
    path.write_text(json.dumps(texts, ensure_ascii=False, indent=2) + "\n", encoding="utf-8", newline="\n")


def _page_texts() -> Iterator[tuple[str, str]]:
    """The English is its own key, apart from the context that may stand before it."""
    for path in (path for folder in SCRIPT_FOLDERS for path in sorted(folder.rglob("*.js"))):
        code = _COMMENT.sub("", path.read_text(encoding="utf-8"))
        literals = _CALL.findall(code)
        if len(literals) != len(_ANY_CALL.findall(code)):
            raise SystemExit(f"{path.name} gives t() something other than one string literal.")
        for double, single in literals:
            key = json.loads(f'"{double}"') if double else single.replace("\\'", "'").replace("\\\\", "\\")
            yield key, re.sub(r"^\w+\|", "", key)


def _messages() -> Iterator[tuple[str, str]]:
    """Python's messages, by their codes. One that has only parameters leaves nothing to translate."""
    # The editor's terms, and each element's words, are defined as they are imported.
    import_module("gemline.app.terms")
    for area in [*catalogue.DEFINED, *sorted(path.stem for path in catalogue.FOLDER.glob("*.toml"))]:
        for name, template in catalogue.templates_of(area).items():
            if area not in _NEVER_IN_THE_PAGE and not catalogue.is_wordless(template):
                yield f"{area}.{name}".removeprefix(f"{catalogue.COMMON}."), as_icu(template)


def as_icu(template: str) -> str:
    """How a list is joined is left out, because the page is told that with each message."""
    text = ""
    for words, name, spec, _ in Formatter().parse(template):
        text += words
        if spec and "|" in spec:
            one, other = spec.split("|")
            text += f"{{{name}, plural, one {{{one}}} other {{{other}}}}}"
        elif name:
            text += f"{{{name}, {_NUMBER_STYLES[spec]}}}" if spec in _NUMBER_STYLES else f"{{{name}}}"
    return text


def _bundled_texts() -> Iterator[tuple[str, str]]:
    for pack in bundled_packs().values():
        texts = [pack.name]
        for chapter in pack.chapters:
            texts.append(chapter.name)
            for level in chapter.levels:
                texts += [
                    level.name,
                    *((level.tutorial.title, level.tutorial.text) if level.tutorial else ()),
                ]
        yield from ((f"bundled|{text}", text) for text in texts if text)


def main() -> None:
    source = english()
    write(SOURCE, source)
    for path in translations():
        texts = read(path)
        write(path, {key: texts[key] for key in source if key in texts})
        if missing := [key for key in source if not texts.get(key)]:
            print(f"{path.name} lacks:", *missing, sep="\n  ")


if __name__ == "__main__":
    main()
