from dataclasses import replace

import pytest

from gemline import Board
from gemline.levels.reading import read_draft
from gemline.levels.rewriting import rewritten

TEXT = '''# The idea
name = "No. #1"  # working title

# Keep it small.
board = """
? ? ?
? ? ?
? ? ?
"""
'''
LAYERED = Board.parse("?1 ? ?\n? ? ?\n? ? ?")


def rewrite(text, **changes):
    return rewritten(text, replace(read_draft(text), **changes))


def test_only_the_changed_value_changes():
    assert rewrite(TEXT, name="Two") == TEXT.replace("No. #1", "Two")
    assert rewrite(TEXT, board=LAYERED) == TEXT.replace("? ? ?\n" * 3, f"{LAYERED}\n")


def test_new_keys_take_their_usual_places():
    text = rewrite(TEXT, moves=9, target_score=500)
    assert text == TEXT.replace("title\n", "title\nmoves = 9\n") + "\n[goals]\nscore = 500\n"


def test_the_comment_of_a_removed_key_stays():
    assert rewrite(TEXT, name="") == TEXT.replace('name = "No. #1"  ', "")


def test_windows_line_ends_stay():
    assert rewrite(TEXT.replace("\n", "\r\n"), name="Two") == TEXT.replace("No. #1", "Two").replace(
        "\n", "\r\n"
    )


@pytest.mark.parametrize("separator", ";,\t")
def test_a_spreadsheet_stays_one_until_it_needs_a_key(separator):
    sheet = "My level\n" + "? ? ?\n".replace(" ", separator) * 3
    assert rewrite(sheet, board=LAYERED) == sheet.replace("?", "?1", 1)
    assert rewrite(sheet, moves=9).startswith("# My level\nformat = 1\n")


def test_a_layout_that_cannot_be_edited_keeps_its_comments_and_its_meaning():
    text = rewrite(TEXT + "goals.score = 5\n", target_score=7)
    assert read_draft(text).target_score == 7
    assert "# The idea" in text and "# Keep it small." in text
