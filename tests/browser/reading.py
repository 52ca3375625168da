"""A reader who has no English and a small phone, or needs large text. The tours lead them about."""

import os
import re
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from harness.chromium import PHONE
from harness.table import Table
from scripts.languages import english

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.map((v) => `${v.impact} ${v.id}: ${v.nodes.map((n) => n.target).join(" | ")}`);
}"""
NARROW = (320, 640)

_CHECKS = Path(__file__).with_name("reading.js")
# The pseudo-language takes the place of this one's catalogue.
_STOOD_IN_FOR = "de"
_HAS_TEXT_SIZE = "(size) => parseFloat(getComputedStyle(document.documentElement).fontSize) === size"
_MARKUP = '<q>&"'


def pseudo(text):
    """In brackets and a third longer. The English stays whole, so that a tour can find a button by it."""
    shown = re.sub(r"\{\w+, (?:plural|select),.*?other \{|\{\w+(?:, number[^}]*)?|[{}]", "", text)
    last_word = -(-len((shown.split() or [""])[-1]) // 3)
    rest = max(0, round(len(shown) / 3) - last_word - 2)
    filler = (f" {_MARKUP}" if rest > len(_MARKUP) else "") + " øøøøøø" * rest
    # A parameter stays a word of its own, as it would in any language.
    gap = " " if text.endswith("}") and last_word else ""
    return f"‹{text}{gap}{'ø' * last_word}{filler[:rest].rstrip()}›"


@cache
def pseudo_language():
    return {key: pseudo(text) for key, text in english().items()}


class Reader(Table):
    def __init__(self, page, site):
        super().__init__(page, site)
        self.found = {}
        # What users wrote, such as their levels' names, is never translated.
        self.own_words = ["Gemline", "GEMLINE"]
        self.is_phone = page.viewport_size["width"] < 1000
        page.route(f"**/languages/{_STOOD_IN_FOR}*.json", lambda route: route.fulfill(json=pseudo_language()))
        page.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{ value: ['{_STOOD_IN_FOR}'] }})"
        )
        page.add_init_script(path=_CHECKS)
        self._devtools = page.context.new_cdp_session(page)

    def stop(self, name, shown, axe=True):
        """Once `shown` is visible, notes all that is wrong with the screen, or with the dialog on top."""
        page, usual = self.page, self.page.viewport_size
        expect(page.locator(shown).last).to_be_visible()
        page.evaluate("reading.settle()")
        self._note(name, "untranslated", page.evaluate("(own) => reading.untranslated(own)", self.own_words))
        if axe:
            if not page.evaluate("'axe' in window"):
                page.evaluate(AXE.read_text(encoding="utf-8"))
            self._note(name, "axe", page.evaluate(RUN_AXE))
        self._look(name, NARROW if self.is_phone else None, 100)
        self._look(name, PHONE if self.is_phone else None, 200)
        self._size_text(100)
        page.set_viewport_size(usual)
        page.evaluate("reading.settle()")

    def _look(self, name, size, text_size):
        if size:
            self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self._size_text(text_size)
        self.page.evaluate("reading.settle()")
        view = f"{self.page.viewport_size['width']} px, text at {text_size}%"
        self._note(name, view, self.page.evaluate("reading.cutOff()"))
        if folder := os.environ.get("GEMLINE_PICTURES"):
            self.page.screenshot(path=Path(folder) / (re.sub(r"\W+", "-", f"{name} {view}") + ".png"))

    def _size_text(self, percent):
        """As the browser's own setting does, so that media queries in em follow too."""
        size = 16 * percent // 100
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        self.page.wait_for_function(_HAS_TEXT_SIZE, arg=size)

    def _note(self, name, kind, faults):
        if faults:
            self.found[f"{name}: {kind}"] = faults

    def report(self):
        return "\n".join(f"{place}\n    " + "\n    ".join(faults) for place, faults in self.found.items())
