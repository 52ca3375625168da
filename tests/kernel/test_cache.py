"""The compiled code is kept, and is never run if it is stale or damaged."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gemline import kernel
from gemline.kernel import cache, compiling, loading


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """A process that has no kernel yet. Compiling gives the one that is in the real cache."""
    kernel.load()
    result, code = loading._result, cache.read()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(loading, "_result", None)
    monkeypatch.setattr(compiling, "compile_entry", lambda _: result)
    monkeypatch.setattr(compiling, "serialized", lambda _: code)
    return tmp_path / "cache"


def test_only_a_first_run_says_that_it_compiles(empty_cache, capsys):
    assert not kernel.is_compiled()
    kernel.load()
    assert "Compiling the fast engine" in capsys.readouterr().err
    program = "from gemline import kernel; assert kernel.is_compiled(); kernel.load()"
    second = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert second.stderr == ""


def test_a_damaged_file_is_compiled_again(empty_cache, capsys):
    cache.folder().mkdir()
    cache.write(b"machine code")
    (file,) = empty_cache.glob("*.kernel")
    file.write_bytes(file.read_bytes()[:-1])
    assert not kernel.is_compiled()
    kernel.load()
    assert "Compiling" in capsys.readouterr().err and cache.read()


def test_a_cache_that_cannot_be_written_is_no_error(empty_cache):
    empty_cache.write_text("a file where the folder should be")
    kernel.load()
    assert loading.is_loaded() and cache.read() is None


def test_a_change_to_any_rule_changes_the_files_name(tmp_path):
    sources = shutil.copytree(Path(kernel.__file__).parent, tmp_path / "kernel")
    before = cache.fingerprint(sources)
    with (sources / "rules" / "falls.py").open("a") as file:
        file.write("\n")
    assert cache.fingerprint(sources) != before
