import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from gemline.levels.replays import parse_replay
from tests.playtest.bench import HOPELESS_TEXT, PATIO_TEXT, measured, terminal_fixture  # noqa: F401


def test_json_is_a_list_with_an_object_a_level(terminal):
    rows = terminal.json("playtest patio.toml classic 1 --games 6 --bot greedy --seed 3")
    tally = measured(bot="greedy", games=6, seed=3)
    assert [(row["level"], row["bot"], row["games"]) for row in rows] == [
        (level, "greedy", 6) for level in ("patio.toml", "classic", "1")
    ]
    assert (rows[0]["win_rate"], rows[0]["mean_score"]) == (tally.win_rate, round(tally.mean_score, 1))
    assert [row["has_goals"] for row in rows] == [True, False, True]


def test_the_table_shows_the_figures_and_names_as_plain_text(terminal):
    terminal.file.write_text(PATIO_TEXT.replace("Patio", "[red]A\\u001b[2J"))
    table, tally = terminal.output("playtest patio.toml --games 20"), measured()
    for part in (
        "[red]A\\x1b[2J",
        f"{tally.win_rate:.1%}",
        f"{tally.mean_score:,.0f}",
        f"layers {1 - tally.win_rate:.0%}",
    ):
        assert part in table


def test_a_narrow_interval_is_shown_with_a_decimal(terminal):
    line = "playtest patio.toml --games 6000 --engine fast"
    assert re.search(r"\d\.\d-\d+\.\d%", terminal.output(line))
    assert re.search(r"about 1\.\d points", terminal.output(f"{line} --bot casual,random"))


def test_a_report_and_a_replay_change_no_number(terminal):
    line = "playtest patio.toml --games 20"
    assert terminal.json(f"{line} --report r.html --replay win.json") == terminal.json(line)
    game = parse_replay(Path("win.json").read_text()).verify()
    assert (game.status, game.score) == ("won", measured().best_game[0])
    assert "<h2>Patio</h2>" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.toml", "missing.toml"),
        ("patio.toml bad.toml", "bad.toml: "),
        ("patio.toml --bot best", "the bots are random, casual, greedy, search"),
        ("patio.toml --games 0", "from 1 to 10,000,000"),
        ("patio.toml --jobs 0", "--jobs"),
        ("patio.toml --engine turbo", "'auto', 'python', 'fast'"),
        ("patio.toml --report nowhere/r.html", "no folder nowhere"),
        ("patio.toml --report patio.toml", "already used"),
        ("--report bad.toml patio.toml", "left as it is"),
        ("patio.toml classic --replay win.json", "takes one level"),
        ("hopeless.toml --games 2 --replay win.json", "won no game"),
    ],
)
def test_bad_input_gets_one_sentence(terminal, arguments, cause):
    Path("bad.toml").write_text("moves = 3")
    Path("hopeless.toml").write_text(HOPELESS_TEXT)
    assert cause in terminal.refusal(f"playtest {arguments}")
    assert len(list(Path().iterdir())) == 3


@pytest.mark.parametrize(
    ("module", "flag", "extra"),
    [
        ("matplotlib", "--report r.html", "report"),
        ("numba", "--engine fast", "fast"),
        ("distributed", "--scheduler tcp://127.0.0.1:0", "cluster"),
    ],
)
def test_a_missing_extra_says_how_to_get_it(terminal, monkeypatch, module, flag, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert f'pip install ".[{extra}]"' in terminal.refusal(f"playtest patio.toml {flag}")


@pytest.fixture
def busy(request):
    """An endless playtest on two cores, in a terminal of its own, once its progress bar shows a time."""
    pty = pytest.importorskip("pty")
    screen, device = pty.openpty()
    command = [sys.executable, "-m", "gemline", "playtest", "classic", "--games", "9999999", "--jobs", "2"]
    command += ["--engine", getattr(request, "param", "python")]
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stderr=device, env=environment, start_new_session=True) as process:
        os.close(device)
        try:
            shown = b""
            while shown.count(b"%") < 5:
                shown += os.read(screen, 4096)
            yield process, psutil.Process(process.pid).children(), screen
        finally:
            process.kill()
            os.close(screen)


def rest_of(screen):
    """All that is shown until every process has let go of the terminal."""
    shown = b""
    try:
        while more := os.read(screen, 4096):
            shown += more
    except OSError:
        pass
    return shown.decode()


def test_ctrl_c_ends_every_process_without_a_traceback(busy):
    process, workers, screen = busy
    os.killpg(process.pid, signal.SIGINT)
    shown = rest_of(screen)
    assert process.wait(30) == 130
    assert "Stopped" in shown
    assert "Traceback" not in shown
    assert len(workers) >= 2
    assert not any(worker.is_running() for worker in workers)


@pytest.mark.parametrize("busy", ["fast"], indirect=True)
def test_ctrl_c_ends_the_kernels_threads(busy):
    process, _, screen = busy
    os.killpg(process.pid, signal.SIGINT)
    shown = rest_of(screen)
    assert (process.wait(30), "Stopped" in shown, "Traceback" in shown) == (130, True, False)


def test_workers_do_not_outlive_a_killed_command(busy):
    process, _, screen = busy
    process.kill()
    assert "Traceback" not in rest_of(screen)
