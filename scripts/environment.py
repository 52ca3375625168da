"""The checkout's own virtual environment, made on first use with nothing but Python."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def install(purpose: str, *requirements: str) -> None:
    """Install with pip, unless this was done since the dependency lists last changed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Gemline needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    lists = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements-dev.txt"))
    # The path counts too: an editable install points at the folder it was made in.
    fingerprint = hashlib.sha256(lists + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed-{purpose}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    print(f"Installing what is needed to {purpose} into {VENV.name} (once)...", flush=True)
    if not PYTHON.exists() or not any(BIN.glob("pip*")):
        venv.create(VENV, with_pip=True, clear=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, *requirements], cwd=ROOT).returncode:
        sys.exit("The installation failed; pip's message above says why.")
    stamp.write_text(fingerprint)
