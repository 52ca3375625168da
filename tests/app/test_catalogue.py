"""The catalogue tells the page what every token means."""

import json
import subprocess
import sys

from gemline import Game
from gemline.engine.level import CLASSIC
from gemline.engine.pieces import TOKENS, content_named


def listed(catalogue, later=False):
    return [
        (token.format(count=count), element["name"], form["color"], count, cover, floor)
        for element in catalogue["elements"]
        for form in element["forms"]
        if form.get("later", False) == later
        for count in range(form["count"], form.get("upTo", form["count"]) + 1)
        for cover, row in enumerate(form["tokens"])
        for floor, token in enumerate(row)
    ]


def test_it_lists_every_token_once_with_its_parts(tab):
    assert sorted(listed(tab.ask("catalogue.get", rules="cascade"))) == sorted(
        (token, piece.kind, piece.color, piece.count, piece.ice, layers)
        for token, (piece, layers) in TOKENS.items()
    )


def test_it_lists_the_counts_that_only_play_reaches_and_stays_small(tab):
    catalogue = tab.ask("catalogue.get", rules="cascade")
    later = listed(catalogue, later=True)
    assert {count for _, _, _, count, _, _ in later} == {0, *range(31, 100)}
    for token, *parts in later:
        piece, layers = content_named(token)
        assert parts == [piece.kind, piece.color, piece.count, piece.ice, layers]
    assert len(json.dumps(catalogue, separators=(",", ":"))) < 21_000


def test_covers_and_floors_have_a_sample_and_a_label_for_each_depth(tab):
    elements = tab.ask("catalogue.get", rules="cascade")["elements"]
    forms = [form for element in elements if element["plane"] != "piece" for form in element["forms"]]
    assert [(form["text"], form["sample"], form["label"]) for form in forms] == [
        ("1", ".1", "1 layer"),
        ("{count}", ".{count}", "{count} layers"),
        ("~", "?~", "frozen"),
        ("~~", "?~~", "frozen twice"),
    ]


def test_classic_gets_only_the_tokens_of_its_board(tab):
    catalogue = tab.ask("catalogue.get", rules="classic")
    dealt = {token for row in Game(CLASSIC, 1).board.rows() for token in row}
    assert {token for token, *_ in listed(catalogue)} == dealt | {catalogue["empty"]}
    assert len(json.dumps(catalogue)) < 1500


def test_classic_does_not_wait_for_the_generator():
    program = "import sys, gemline.app.catalogue as c; c.classic_catalogue(); print(*sys.modules)"
    assert "gemline.playtest" not in subprocess.check_output([sys.executable, "-c", program], text=True)
