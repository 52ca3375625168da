"""`playtest`, `tune` and `generate` on packs and on several levels."""

import csv
import json
import os
import shutil
from pathlib import Path

import pytest

from gemline import load_level, parse_level
from gemline.batch import cores, game_rows
from gemline.cli.outputs import new_manifest
from gemline.cli.tuning_files import Rate, checksum, with_rates
from gemline.levels.pack_files import load_pack
from gemline.levels.reading import read_toml
from gemline.levels.replays import parse_replay
from gemline.playtest import generating
from gemline.playtest.jobs import finish
from gemline.playtest.trials import play_out
from tests.cli.running import gemline
from tests.playtest.bench import GATHER_TEXT, PATIO, PATIO_TEXT, make_pack, terminal_fixture  # noqa: F401

TEXTS = {"b.toml": GATHER_TEXT, "a.toml": GATHER_TEXT.replace("\n", "\r\n").replace("Gather", "Again")}
TUNE = "tune trip --games 6"


@pytest.fixture(autouse=True)
def trip(terminal):
    make_pack("trip", TEXTS)
    shutil.make_archive("trip", "zip", base_dir="trip")


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def rows_of(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_level_and_bot_has_an_object_and_the_table_sets_them_side_by_side(terminal, monkeypatch):
    pools, on_cores = [], cores.on_cores
    monkeypatch.setattr(cores, "on_cores", lambda jobs: pools.append(jobs) or on_cores(jobs))
    line = "playtest trip.zip --games 4 --bot random,greedy"
    rows = terminal.json(line)
    assert len(pools) == 1
    assert [(row["name"], row["bot"]) for row in rows] == [
        (name, bot) for name in ("Gather", "Again") for bot in ("random", "greedy")
    ]
    assert rows[1] == {
        **terminal.json("playtest trip/b.toml --games 4 --bot greedy")[0],
        "level": rows[1]["level"],
    }
    assert rows[0]["findings"][-1]["code"] == "finding.short_budget"
    table, (luck, skill) = terminal.output(line), (row["win_rate"] for row in rows[:2])
    assert f"Gather 5 {luck:.1%} {skill:.1%} {100 * (skill - luck):+.0f}" in " ".join(table.split())
    assert table.count("- A budget of 5 moves is short") == 2


def test_the_rows_are_the_games_on_any_number_of_jobs(terminal, monkeypatch):
    line = "playtest patio.toml --games 9 --bot casual,random --csv games.csv"
    found, written = terminal.json(line), Path("games.csv").read_bytes()
    monkeypatch.setattr(game_rows, "_GAMES_A_BATCH", 4)
    assert terminal.json(f"{line} --jobs 2") == found
    assert Path("games.csv").read_bytes() == written
    rows = rows_of("games.csv")
    assert [(row["bot"], int(row["game"])) for row in rows] == [
        (bot, game) for bot in ("casual", "random") for game in range(1, 10)
    ]
    for row in rows[::4]:
        game = finish(play_out(PATIO, row["bot"], int(row["seed"])))
        assert (row["result"], row["lost_by"]) == (game.status, game.lost_by or "")
        assert (int(row["score"]), int(row["moves_left"])) == (game.score, game.moves_left)
    near_misses = [int(row["near_miss"]) for row in rows[:9] if row["result"] == "lost"]
    assert round(sum(near_misses) / len(near_misses), 4) == found[0]["near_miss_rate"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("\\t@A1", "' @A1"), ('氷,\\"é;-2\\n+3', "氷,\"é;'-2 +3")],
)
def test_a_name_in_a_spreadsheet_stays_text(terminal, name, cell):
    Path("+1.toml").write_text(GATHER_TEXT.replace("Gather", name), encoding="utf-8")
    terminal.output("playtest +1.toml --games 1 --csv games.csv")
    (row,) = rows_of("games.csv")
    assert (row["level"], row["name"]) == ("'+1.toml", cell)
    assert Path("games.csv").read_bytes().startswith(b"\xef\xbb\xbflevel,")


def test_a_curve_is_written_into_every_file_and_no_other_byte_changes(terminal):
    found = terminal.json(f"{TUNE} --curve 0.9:0.3 --write")
    assert [row["target"] for row in found] == [0.9, 0.3]
    assert found[0]["moves"] > found[1]["moves"]
    for (name, text), row, end in zip(TEXTS.items(), found, ("\n", "\r\n"), strict=True):
        text = text.replace("moves = 5", f"moves = {row['moves']}")
        expected = text.replace("colors = 5", f"colors = 5{end}stars = {row['stars']}")
        assert Path("trip", name).read_bytes() == expected.encode()
    assert len(list(Path("trip").iterdir())) == 3


TUNING = "# Ours.\r\n[measured]\r\na = { win_rate = 0.011, two_stars = 0.5 }\r\nb = { win_rate = 0.012 }\r\n"


def test_the_packs_win_rates_follow_its_tuned_levels(terminal):
    file = Path("trip/tuning.toml")
    file.write_bytes(TUNING.encode())
    rate = terminal.json("tune trip/a.toml --games 4 --write")["win_rate"]
    row = f'{rate}, checksum = "{checksum(load_level("trip/a.toml"))}"'
    assert file.read_bytes() == TUNING.replace("0.011, two_stars = 0.5", row).encode()
    rows = terminal.json("tune trip --games 4 --win-rate 0.2 --output copy")
    assert load_pack(Path("copy")).bot_win_rates == {"b": rows[0]["win_rate"], "a": rows[1]["win_rate"]}
    terminal.output("tune trip --games 2 --bot greedy --write")
    assert load_pack(Path("trip")).bot_win_rates == {}
    file.write_text("measured = 3")
    before = everything()
    assert "tuning.toml: 'measured' must" in terminal.refusal("tune trip --write")
    assert everything() == before


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[measured.a]\nwin_rate = 0.1\n[measured.b]\nwin_rate = 0.1\n[method]\nbot = 'casual'",
        "measured.a.win_rate = 0.1\nmeasured.b.win_rate = 0.1\n",
        "measured = { a = { win_rate = 0.1 }, b = { win_rate = 0.1 } }",
    ],
)
def test_win_rates_are_rewritten_in_any_layout(text):
    rates = {"a": 2 / 3, "b": None, "caves/é 1": 1.0}
    written = with_rates(text, {name: Rate(PATIO, True, rate) for name, rate in rates.items()})
    assert read_toml(written)["measured"] == {
        "a": {"win_rate": 0.667, "checksum": checksum(PATIO)},
        "caves/é 1": {"win_rate": 1.0, "checksum": checksum(PATIO)},
    }


def test_check_warns_of_a_rate_whose_level_has_changed_until_it_is_tuned_again(terminal):
    rates, file, line = Path("trip/tuning.toml"), Path("trip/b.toml"), "tune trip/b.toml --games 4 --write"
    rates.write_bytes(TUNING.encode())
    terminal.output(line)
    file.write_text("# New words.\n" + (tuned := file.read_text()).replace("Gather", "Harvest"))
    assert gemline("check", "trip").err == ""
    file.write_text(tuned.replace("R = 12", "R = 13"))
    failed, _, err = gemline("check", "trip")
    assert not failed and err.startswith(f"{file}: warning: This has changed since its win rate")
    rates.write_text(f"[measured]\nb = {{ win_rate = 0.1, {err[err.index('checksum = ') : -2]} }}")
    assert gemline("check", "trip").err == ""
    # Tuning leaves this level as it is, and yet has to mend its row.
    file.write_text(tuned)
    terminal.output(line)
    assert (file.read_text(), gemline("check", "trip").err) == (tuned, "")


def test_a_new_pack_never_takes_a_reserved_id():
    assert new_manifest(Path("Deep"), ["b.toml", "a.toml"])[:2] == ("deep-pack", "Deep")


def test_a_fixed_budget_changes_the_counts(terminal):
    printed = terminal.output("tune trip/b.toml --games 10 --moves 3 --write")
    level = load_level("trip/b.toml")
    ((_, count),) = level.collect
    assert level.moves == 3 and 1 < count < 12
    assert f"goals.collect.R = {count} " in printed and "A budget of 3 moves is short" in printed
    assert f"{{ R = {count} }}  # about right" in Path("trip/b.toml").read_text()


def test_among_levels_with_counts_one_without_any_has_its_budget_tuned(terminal):
    failed, out, err = gemline(
        *["tune", "patio.toml", "trip/b.toml", "--games", "6", "--moves", "3", "--jobs", "1", "--json"]
    )
    patio, gather = json.loads(out)
    assert (failed, gather["moves"]) == (False, 3)
    assert patio == terminal.json("tune patio.toml --games 6")
    assert err == "patio.toml: No goal has a count to change, so its budget is tuned instead.\n"


def test_a_zip_or_a_folder_of_grids_is_tuned_into_a_new_pack(terminal):
    assert "Again" in terminal.output("tune trip.zip --games 4 --output copy")
    assert load_pack(Path("copy")).manifest == load_pack(Path("trip")).manifest
    Path("grids").mkdir()
    Path("grids/1.csv").write_text("?,?,?,?\n?,?1,?1,?\n?,?,?,?\n?,?,?,?\n")
    assert "1.csv: This is not a TOML file" in terminal.refusal("tune grids --write")
    (row,) = terminal.json("tune grids --games 4 --output tuned")
    assert load_pack(Path("tuned")).numbered(1).level == parse_level(row["text"])
    terminal.output("tune trip/b.toml trip/a.toml --games 2 --output both")
    assert load_pack(Path("both")).manifest.files == ["b.toml", "a.toml"]


@pytest.mark.parametrize(
    ("owner", "function", "fails_at", "flag"),
    [(os, "fsync", 2, "--write"), (Path, "replace", 4, "--write"), (Path, "open", 2, "--output copy")],
)
def test_a_write_that_fails_half_way_changes_nothing(terminal, monkeypatch, owner, function, fails_at, flag):
    before, real, calls = everything(), getattr(owner, function), []

    def fail_once(*arguments, **more):
        if function != "open" or "xb" in arguments:
            calls.append(arguments)
            if len(calls) == fails_at:
                raise OSError(28, "No space left on device")
        return real(*arguments, **more)

    with monkeypatch.context() as patch:
        patch.setattr(owner, function, fail_once)
        assert terminal.refusal(f"tune trip --games 2 {flag}").endswith("a.toml: No space left on device.")
    assert everything() == before


def test_every_bad_level_is_named_before_any_game():
    make_pack("bad", {"1.toml": "moves = 3", "2.toml": PATIO_TEXT, "3.toml": ""})
    for command in ("playtest", "tune"):
        failed, out, err = gemline(command, "bad")
        assert (failed, out) == (True, "")
        assert [Path(line.split(": ")[0]).name for line in err.splitlines()] == ["1.toml", "3.toml"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("playtest trip --bot casual,best", "no bot called 'best'"),
        ("playtest patio.toml --bot casual,greedy --replay a.json", "one level and one bot"),
        ("playtest --csv loose/grid.csv patio.toml", "something other than games"),
        ("playtest loose --csv loose/games.csv", "taken for a level of the pack"),
        ("playtest trip --csv trip/pack.toml", "left as it is"),
        ("tune trip.zip --write", "trip.zip is a zip"),
        ("tune patio.toml --moves 20 --write", "patio.toml: No goal of the level has a count"),
        ("tune trip classic", "classic: The level has no goals"),
        ("tune trip stony.toml --moves 1 --games 2 --write", "stony.toml: Even with every count at 1"),
        ("tune patio.toml ./patio.toml --write", "named twice"),
        ("tune trip trip.zip --output loose", "loose is not empty"),
        ("tune trip/a.toml trip.zip --output new", "would have one name"),
        ("tune trip --output new.zip", "written as a folder"),
        ("tune trip --curve 90:45", "such as 0.9:0.45"),
        ("tune trip --curve 0.9:0.0", "such as 0.9:0.45"),
        ("tune trip --curve 0.4:0.9", "try 0.9:0.4"),
        ("tune trip --curve 0.9:0.4 --win-rate 0.5", "choose one"),
        ("generate --count 2", "needs --output"),
        ("generate --count 2001 --output new", "2000"),
        ("generate --count 2 --output trip", "trip is not empty"),
        ("generate --count 2 --output new --curve 0.99:0.5", "from 0.1 to 0.95"),
        ("generate --curve 0.9:0.5", "add --count"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(terminal, line, cause):
    Path("loose").mkdir()
    Path("loose/grid.csv").write_text("?,?,?\n" * 3)
    Path("stony.toml").write_text(f"{PATIO_TEXT}[goals]\nscore = 500\n")
    before = everything()
    assert cause in terminal.refusal(line)
    assert everything() == before


def test_a_generated_pack_falls_in_difficulty_and_every_level_has_a_win(terminal, monkeypatch):
    monkeypatch.setattr(generating, "_TUNING_GAMES", 8)
    monkeypatch.setattr(generating, "_SCREENING_GAMES", 4)
    monkeypatch.setattr(generating, "_TOLERANCE", 1)
    Path("Deep end").mkdir()
    monkeypatch.chdir("Deep end")
    found = terminal.json("generate --count 2 --seed 1 --mechanics collect --width 6 --height 6 --output .")
    pack = load_pack(Path())
    assert (pack.id, pack.name, [row["target"] for row in found]) == ("deep-end", "Deep end", [0.9, 0.45])
    assert [entry.text for entry in pack.levels] == [row["text"] for row in found]
    assert len({row["seed"] for row in found}) == len({row["name"] for row in found}) == 2
    for entry in pack.levels:
        game = parse_replay(Path(entry.file).with_suffix(".replay.json").read_text()).verify()
        assert (game.status, game.level) == ("won", entry.level)
