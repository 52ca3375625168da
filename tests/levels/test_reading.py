import codecs
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gemline import CLASSIC, Board, Game, LevelError, format_level, load_level, parse_level
from gemline.levels.bundled import campaign
from gemline.levels.reading import decode, read_draft, read_rows
from tests.engine.fuzzing import random_level

SAMPLES = Path(__file__).parents[1] / "samples"
TOML = (SAMPLES / "level-1.toml").read_text(encoding="utf-8")
GRID = (SAMPLES / "grid.txt").read_text(encoding="utf-8")
CSV = GRID.replace(" ", ",")
OPEN = 'board = """\n? ? ?\n? ? ?\n? ? ?\n"""\n'


def each_line(text, form):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


def test_a_level_of_format_1_reads_whole():
    level = load_level(SAMPLES / "level-1.toml")
    assert (level.name, level.rules, level.moves, level.colors) == ("Café quarry", "cascade", 24, 5)
    assert (level.seed, level.stars, level.target_score) == (11, (9000, 16000), 4000)
    assert level.refill == ((), ("Y", "B*"), (), ("G",))
    assert level.collect == (("R", 12), ("B", 10))
    assert level.board.rows()[4] == ["?1", "X", "?2", "?2", "XX", "?1"]


def test_a_bare_grid_takes_the_defaults():
    level = load_level(str(SAMPLES / "grid.txt"))
    assert (level.board, level.rules, level.moves, level.colors) == (Board.parse(GRID), "cascade", 30, 6)


def test_a_level_is_found_by_number_or_name():
    assert load_level(3) == load_level("3") == campaign().numbered(3).level
    assert load_level("classic") is CLASSIC
    with pytest.raises(LevelError, match="no level 0"):
        load_level(0)


GRIDS = {
    "CRLF": GRID.replace("\n", "\r\n"),
    "CR": GRID.replace("\n", "\r"),
    "BOM": "\ufeff" + GRID,
    "Ctrl-Z": GRID + "\x1a",
    "lower case": GRID.lower(),
    "commas": CSV,
    "commas and spaces": GRID.replace(" ", " , "),
    "semicolons": GRID.replace(" ", ";"),
    "Excel's hint": "sep=;\n" + GRID.replace(" ", ";"),
    "tabs": GRID.replace(" ", "\t"),
    "tabs among spaces": GRID.replace("? ", "?\t\t", 1),
    "no-break spaces": GRID.replace(" ", "\xa0"),
    "zero-width spaces": GRID.replace(" ", "\u200b "),
    "quoted cells": each_line(GRID.replace(" ", '","'), '"{}"'),
    "rows in one cell": each_line(GRID, '"{}",,'),
    "blank lines": "\n \n" + GRID.replace("\n", "\n\n"),
    "empty rows": ",,,,\n" + CSV + ",,,,\n",
    "empty trailing cells": each_line(CSV, "{},,"),
    "an empty first column": each_line(CSV, ",{}"),
    "indented": each_line(GRID, "\t  {}"),
    "a title": "My first level\n" + GRID,
    "a title as wide as the grid": "The very last deep mine\n" + GRID,
    "a title with a token in it": "Plan B\n" + GRID,
    "a short title": "L1\n" + GRID,
    "title rows in a sheet": 'Level 7,,,,\n"Draft, for Monday",,,,\n,,,,\n' + CSV,
    "a title beside a margin": "Level 7,,,,,\n" + each_line(CSV, ",{}"),
    "comments": "# top half\n" + GRID + "# the end\n",
    "a code fence": f"```text\n{GRID}```\n",
}


@pytest.mark.parametrize("form", GRIDS)
def test_a_grid_reads_the_same_however_it_was_typed(form):
    assert parse_level(GRIDS[form]) == parse_level(GRID)


TOMLS = {
    "CRLF": TOML.replace("\n", "\r\n"),
    "BOM": "\ufeff" + TOML,
    "lower case": TOML.lower().replace("café", "Café"),
    "no-break spaces": TOML.replace(" = ", "\xa0=\xa0").replace("?  ", "?\xa0 "),
    "typeset quotes": TOML.replace('"cascade"', "“cascade”"),
    "commas in the board": TOML.replace("?  ?  ?  ?  ?   ?", "?,?,?,?,?,?,"),
    "colours by name": TOML.replace("R = 12", "red = 12"),
    "numbers in quotes": TOML.replace("24", '"24"').replace("9000", "'9,000'").replace("12", '"12"'),
    "notes in the board": TOML.replace('"""\n', '"""\n# L1\n# no ice in row 1\n', 1),
    "a code fence": f"```toml\n{TOML}```\n",
}


@pytest.mark.parametrize("form", TOMLS)
def test_toml_reads_the_same_however_it_was_typed(form):
    assert parse_level(TOMLS[form]) == parse_level(TOML)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_in_any_usual_encoding(tmp_path, encoding):
    path = tmp_path / "level.toml"
    path.write_bytes(TOML.replace("\n", "\r\n").encode(encoding))
    assert load_level(path) == parse_level(TOML)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04\x14\0\x06\0", "binary"),
        (bytes(1000), "binary"),
        (codecs.BOM_UTF16_LE + b"R", "binary"),
        (b" " * (64 * 1024 + 1), "the limit is 64 KB"),
    ],
    ids=["png", "xlsx", "zeros", "cut short", "large"],
)
def test_what_is_no_text_file_is_refused(data, reason):
    with pytest.raises(LevelError, match=reason):
        decode(data)


FAULTS = [
    ("", "The level is empty"),
    ("R G B\nG B\nB R G", "Row 2 has 2 cells, where the others have 3"),
    ("R G\nG B R\nB R G", "Row 1 has 2 cells"),
    ("R G B\nG Q R\nB R G", "Cell b2 holds 'Q'"),
    ("R G B\nG W~ R\nB R G", "Cell b2 holds 'W~'"),
    ("R G B\nG _1 R\nB R G", "Cell b2 holds '_1'"),
    ("R,G,B\nG,,R\nB,R,G", "Cell b2 is blank"),
    ("R\tG\tB\n\tB\tR\nB\tR\tG", "Cell a2 is blank"),
    (GRID + "The end\n", "Row 5 has 2 cells, where the others have 5, and 'The' is not a piece"),
    ("? ? ?\n" * 2, "has 2 rows; it must have 3 to 12"),
    ("? ? ?\n" * 13, "has 13 rows"),
    (("? " * 13 + "\n") * 3, "has 13 columns"),
    ("? ? ?\n" * 20_000, "the limit is 64 KB"),
    ("moves = 3", "has no 'board'"),
    (OPEN + "colours = 4", "Unknown key 'colours'; did you mean 'colors'?"),
    (OPEN + "Moves = 4", "did you mean 'moves'?"),
    (OPEN + "[goals]\nscroe = 4", "Unknown key 'goals.scroe'; did you mean 'score'?"),
    ("[goals]\nscore = 4\n" + OPEN, "'board' stands below [goals]"),
    (OPEN + 'moves = "many"', "'moves' must be a whole number from 1 to 999, not 'many'"),
    (OPEN + 'moves = "1000"', "from 1 to 999, not 1000"),
    (OPEN + "[goals]\nscore = 12,000", "Line 7, 'score = 12,000', splits a number; write 12,000 as 12000"),
    (OPEN + "goals.score = 1 250 500", "write 1 250 500 as 1250500"),
    (OPEN + "stars = [4,000, 7,500]", "write 4,000 as 4000"),
    (OPEN + "stars = [100,200]]", "'stars = [100,200]]', is not valid TOML"),
    ('{"format": 1, "level": {}, "moves": []}', "a replay, not a level; `gemline replay`"),
    (OPEN + "moves = true", "not true"),
    (OPEN + "moves = 1000", "not 1000"),
    (OPEN + "moves = 2026-01-01", "not a date"),
    (OPEN + "moves = " + "9" * 5000, "too many digits"),
    (OPEN + "moves = 0x" + "f" * 5000, "not a huge number"),
    (OPEN + "colors = 7", "'colors' must be a whole number from 3 to 6"),
    (OPEN + "rules = 'modern'", "'rules' must be 'cascade' or 'classic'"),
    (OPEN + "stars = [9, 3]", "'stars' must be"),
    (OPEN + "refill = ['RQ']", "'refill' has 'Q' for column 1"),
    (OPEN + "refill = ['', '', '', 'R']", "'refill' has 4 columns"),
    (OPEN + "goals = 4", "'goals' must be a table"),
    (OPEN + "goals.collect.Q = 4", "'goals.collect' has 'Q'"),
    (OPEN + "format = 3\nlasers = 1", "has format 3, and this Gemline reads up to 2"),
    (OPEN + "name = First thaw", "Line 6, 'name = First thaw', is not valid TOML"),
    ('board = """\n? ? ?', 'opens with """ never closes'),
    ("board = [['R']]", "'board' must be text"),
    ("board = " + "[" * 30_000, "nested too deeply"),
    ("board = " + "{a=" * 20_000, "nested too deeply"),
    ("a." * 30_000 + "a = 1", "nested too deeply"),
    ("R R R\n? ? ?\n? ? ?", "The gems in a1, b1 and c1 already form a line"),
    ("? ? ?\n? . ?\n? ? ?", "would fall or slide into b2"),
    ("? X ?\n? . ?\n? ? ?", "would fall or slide into b2"),
    ("? ? ?\n? D ?\n? _ ?", "A dwarf starts at its exit, the lowest cell of its column, in b2"),
    ("? ? _\n? ? _\n_ _ _", "too small or too blocked"),
    (OPEN + "colors = 3\ngoals.collect.M = 1", "only 0 can ever appear"),
    (OPEN.replace("?", "R*", 1) + "rules = 'classic'", "Classic rules allow plain gems only, and a1"),
    (OPEN.replace("?", "?1", 1) + "rules = 'classic'", "Classic rules allow plain gems only, and a1"),
    (OPEN + "rules = 'classic'\ngoals.score = 10", "Classic rules have no 'goals'"),
]


@pytest.mark.parametrize(("text", "sentence"), FAULTS, ids=[sentence for _, sentence in FAULTS])
def test_a_fault_gets_one_sentence_that_names_it(text, sentence):
    with pytest.raises(LevelError) as caught:
        parse_level(text)
    message = str(caught.value)
    assert sentence in message
    assert message.isprintable() and len(message) < 200 and message[-1] in ".?"


@pytest.mark.parametrize(
    "row",
    [
        "R G Q Y B",
        "Q Q Q Q Q",
        "R Gren B Y Y",
        "RGBYV",
        "rgbyq",
        "RG BY",
        "R G",
        "R",
        "red green blue red red",
        "# G B Y R",
        "one,two,three,four,five",
    ],
)
def test_a_mistyped_first_row_is_never_taken_for_a_title(row):
    with pytest.raises(LevelError, match=r"Row 1 |Cell [a-e]1 "):
        parse_level(f"{row}\n{GRID}")


@pytest.mark.parametrize("row", ["qq zz", "gap gap any any dwarf any any gap", "My first level"])
def test_the_board_of_a_toml_level_has_no_title(row):
    with pytest.raises(LevelError, match=f"Row 1 of the board, '{row[:10]}.*is not a row of pieces"):
        parse_level(f'board = """\n# the top\n{row}\n{GRID}"""')
    assert parse_level(f'board = """\n# {row}\n{GRID}"""') == parse_level(GRID)


def test_a_name_that_is_a_number_stays_text():
    assert parse_level(OPEN + 'name = "1984"').name == "1984"


def test_an_error_lists_its_cells_and_a_draft_may_be_unplayable():
    text = "R R R\n? ? ?\n? ? ?"
    with pytest.raises(LevelError) as caught:
        parse_level(text)
    assert caught.value.cells == ("a1", "b1", "c1")
    assert read_draft(text).board == Board.parse(text)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("r", [["R"]]),
        ("x\t?~1\r\n", [["X", "?~1"]]),
        ("g*\r\n_\r\n", [["G*"], ["_"]]),
        ("d,w\n.,r2", [["D", "W"], [".", "R2"]]),
    ],
)
def test_a_pasted_block_may_have_any_size(text, rows):
    assert read_rows(text) == rows


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("\t\n", "no cells"),
        ("hello", "a1 holds 'hello'"),
        ("R\tG\nB", "Row 2"),
        ("R " * 13, "larger than a board"),
    ],
)
def test_a_pasted_block_is_checked(text, reason):
    with pytest.raises(LevelError, match=reason):
        read_rows(text)


def test_a_written_level_reads_back_equal():
    chance = Random(1)
    for level in (CLASSIC, parse_level(TOML), *(random_level(chance) for _ in range(100))):
        assert parse_level(format_level(level)) == level


LETTERS = [*map(chr, range(0xB0)), *"ß“”\u2028\ufeff\u200bд石💎"]
QUICK = settings(max_examples=300, deadline=None, derandomize=True, database=None)


@QUICK
@given(
    st.text(LETTERS, max_size=60) | st.sampled_from(['"""', "“a”\xa0", "```", "a." * 100, "\x7f\x1a\u2028"])
)
def test_any_name_is_written_and_read_back(name):
    level = parse_level(TOML)
    named = replace(level, name=name)
    assert parse_level(format_level(named)) == named


SCRAPS = st.sampled_from([*"\"'=[]{}.,;\t\n\\#_?~*XD1", '"""', "[goals]", "nan", "-1", "1e9"]) | st.text(
    LETTERS, max_size=3
)


@QUICK
@given(
    st.sampled_from([TOML, GRID, CSV]),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 6), SCRAPS), max_size=4),
)
def test_the_parser_raises_only_level_errors(text, edits):
    for place, length, scrap in edits:
        place %= len(text)
        text = text[:place] + scrap + text[place + length :]
    try:
        level = parse_level(text)
    except LevelError as error:
        assert str(error).isprintable()
    else:
        assert not Game(level).board.matches()


@QUICK
@given(st.binary(max_size=40))
def test_random_bytes_raise_only_level_errors(data):
    with pytest.raises(LevelError):
        parse_level(decode(data))
