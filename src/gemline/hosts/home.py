"""Where a player's saves are kept on this computer."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("GEMLINE_HOME") or user_data_path("gemline", appauthor=False)).expanduser()
