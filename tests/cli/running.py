"""The `gemline` command, run in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

from gemline.cli.main import run

SAMPLES = Path(__file__).parents[1] / "samples"


class Outcome(NamedTuple):
    failed: bool
    out: str
    err: str


def gemline(*arguments, encoding="utf-8"):
    out, err = io.TextIOWrapper(io.BytesIO(), encoding, newline=""), io.StringIO()
    with (
        patch.object(sys, "argv", ["gemline", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        run()
    code = ended.value.code
    out.seek(0)
    return Outcome(bool(code), out.read(), err.getvalue() + (f"{code}\n" if isinstance(code, str) else ""))
