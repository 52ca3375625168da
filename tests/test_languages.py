"""The catalogues in `web/languages/`."""

import json
import re

import pytest

from gemline.campaign.settings import _CHOICES
from scripts import languages
from tests.language_checks import faults

ENGLISH = languages.english()


def test_the_english_catalogue_is_up_to_date():
    assert languages.read(languages.SOURCE) == ENGLISH, "Run python scripts/languages.py."


def test_the_page_the_settings_and_the_catalogues_have_the_same_languages():
    source = (languages.WEB / "words" / "language.js").read_text(encoding="utf-8")
    in_page = re.findall(r'^  "?([\w-]+)"?: "', source, re.MULTILINE)
    assert list(_CHOICES["language"]) == ["browser", *in_page]
    assert sorted(in_page) == sorted(path.stem for path in languages.FOLDER.glob("*.json"))


@pytest.mark.parametrize("path", languages.translations(), ids=lambda path: path.stem)
def test_a_translation_is_whole_and_has_the_right_parameters(path):
    pairs = json.loads(path.read_text(encoding="utf-8"), object_pairs_hook=list)
    assert sorted(key for key, text in pairs if text) == sorted(ENGLISH)
    found = [f"{key}: {fault}" for key, text in pairs for fault in faults(path.stem, ENGLISH[key], text)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("language", "english", "translation", "fault"),
    [
        ("de", "Hello, {name}", "Hallo, {Name}", "there is no parameter Name"),
        ("de", "Hello, {name}", "Hallo", "it does not show name"),
        ("de", "Hello, {name}", "Hallo, {name", "no ICU template"),
        ("de", "{rate, number, percent}", "{rate}", "lost its number style"),
        ("de", "{day}", "{day, date}", "cannot format day"),
        ("fr", "the {name}", "l'{name}", "write ’"),
        ("ja", "{n, plural, one {# move} other {# moves}}", "{n, plural, other {手}}", "does not show n"),
        ("ja", "{n, number}", "{n, plural, one {#} other {#}}", "ja has no form one"),
        ("ru", "{n, number}", "{n, plural, one {#} other {#}}", "lacks the form few"),
    ],
)
def test_each_kind_of_fault_is_found(language, english, translation, fault):
    assert fault in " ".join(faults(language, english, translation))


def test_a_language_may_bend_words_that_english_does_not():
    assert faults("ja", "{n, plural, one {a move} other {moves}}", "手") == []
    assert faults("es", "{color} bomb", "bomba {color, select, red {roja} other {{color}}}") == []
    assert (
        faults("ru", "{n} left", "{n, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}") == []
    )
