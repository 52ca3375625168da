"""One file and one line in the registry are enough for a new element, as docs/elements.md says."""

import os
import subprocess
import sys

from tests.engine.extending import THROWAWAY, copy_with
from tests.test_docs import ROOT, blocks


def run_with(elements, checks, folder):
    """Run some tests on a copy of the package that has further elements."""
    copy_with(elements, folder, without=("web", "static"))
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *checks]
    environment = {**os.environ, "PYTHONPATH": str(folder), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)


def test_the_manuals_creeper_works_everywhere(tmp_path):
    (source,) = blocks("docs/elements.md", "python")
    checks = [
        THROWAWAY / "creeper_checks.py",
        "tests/engine/test_registry.py",
        "tests/messages/test_source.py",
    ]
    result = run_with({"creeper": source}, checks, tmp_path)
    assert result.returncode == 0, result.stdout


def test_the_registrys_test_notices_what_an_element_lacks(tmp_path):
    (source,) = blocks("docs/elements.md", "python")
    careless = source.replace("rl_plane = 31", 'fuzzed = False\n    label = lambda *_: ""')
    result = run_with({"creeper": careless}, ["tests/engine/test_registry.py", "-k", "creeper"], tmp_path)
    for test in ("it_has_a_spoken_label", "it_has_an_rl_encoding_of_its_own", "the_fuzzers_play_it"):
        assert f"FAILED tests/engine/test_registry.py::test_{test}[creeper]" in result.stdout
