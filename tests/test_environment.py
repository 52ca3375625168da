"""The first step of `scripts/play.py` and `scripts/test.py`. Nothing is downloaded."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
WITHOUT_PIP = """
import subprocess, venv
venv.EnvBuilder._setup_pip = lambda *_: None
subprocess.run = lambda command, **_: subprocess.CompletedProcess(command, 0)
"""


@pytest.fixture
def install(tmp_path):
    """Installs in a copy of the checkout, after some lines that set the scene."""
    for name in ("pyproject.toml", "requirements-dev.txt"):
        (tmp_path / name).touch()
    scripts = shutil.copytree(ROOT / "scripts", tmp_path / "scripts")

    def run(scene):
        program = f"{WITHOUT_PIP}{scene}\nimport environment\nenvironment.install('play')"
        return subprocess.run([sys.executable, "-c", program], cwd=scripts, capture_output=True, text=True)

    return run


@pytest.mark.skipif(os.name != "posix", reason="Windows copies a launcher")
def test_the_environment_links_to_its_python_so_that_it_finds_its_library(install, tmp_path):
    assert install("").returncode == 0
    assert (tmp_path / ".venv/bin/python").is_symlink()


def test_a_python_without_debians_venv_package_says_what_to_install(install, tmp_path):
    done = install("import sys; sys.modules['ensurepip'] = None")
    (sentence,) = done.stderr.splitlines()
    assert done.returncode == 1 and f"apt install python3.{sys.version_info.minor}-venv" in sentence
    assert not (tmp_path / ".venv").exists()


def test_ctrl_c_during_the_installation_is_quiet_and_the_next_run_installs_again(install):
    done = install("import signal; subprocess.run = lambda *_, **__: signal.raise_signal(signal.SIGINT)")
    assert done.returncode == 130 and "Traceback" not in done.stderr
    assert "Installing" in install("").stdout


def test_ctrl_c_while_the_script_loads_its_modules_is_quiet(tmp_path):
    script = shutil.copy(ROOT / "scripts/play.py", tmp_path)
    (tmp_path / "environment.py").write_text("raise KeyboardInterrupt")
    done = subprocess.run([sys.executable, script], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")
