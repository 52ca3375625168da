from base64 import b64decode
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

from gemline import CLASSIC
from gemline.batch.report import report_page
from gemline.playtest.trials import Trial
from tests.playtest.bench import PATIO, measured

NAME = '<script>alert("x")</script> $\\frac$ {style}'


class Page(HTMLParser):
    def __init__(self, *levels, games):
        super().__init__()
        self.tags, self.texts, self.plots = set(), [], []
        self.feed(
            report_page(
                [("<i>.toml", Trial(each, games=games), measured(each, games=games)) for each in levels]
            )
        )

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "img":
            kind, data = dict(attributes)["src"].split(",")
            assert kind == "data:image/svg+xml;base64"
            words = " ".join(ElementTree.fromstring(b64decode(data)).itertext())
            self.plots.append((dict(attributes)["alt"].removeprefix("Plot: "), words))

    def handle_data(self, text):
        self.texts.append(text)


def test_a_report_holds_every_plot_and_keeps_names_as_text():
    page = Page(replace(PATIO, name=NAME), replace(PATIO, moves=14), games=10)
    each = ["Win rate by move budget", "Scores", "Cells left uncleared"]
    assert [title for title, _ in page.plots] == ["Difficulty curve", *each, *each]
    assert "budget 14" in page.plots[4][1]
    assert page.texts.count(NAME) == 2
    assert f"{measured(games=10).win_rate:.1%}" in page.texts
    assert page.tags.isdisjoint({"script", "link", "i"})


def test_one_game_of_a_level_without_goals_has_a_report_too():
    page = Page(CLASSIC, games=1)
    assert [title for title, _ in page.plots] == ["Scores", "Cells left uncleared"]
    assert "Win rate" not in page.texts
