"""Remakes the picture of the playtest report in docs/playtesting.md."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.chromium import chromium

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "report.png"
LEVELS = ("28", "29", "30", "31", "32")
BOTS = "random,casual,greedy"


def picture_of_report(picture: Path = PICTURE) -> None:
    """The top of a real report: its overview and its first level."""
    with TemporaryDirectory() as folder, chromium() as browser:
        report = Path(folder) / "report.html"
        command = [sys.executable, "-m", "gemline", "playtest", *LEVELS, "--bot", BOTS, "--report", report]
        subprocess.run(list(map(str, command)), check=True)
        page = browser.new_page(viewport={"width": 1240, "height": 900})
        page.goto(report.as_uri())
        bottom = page.evaluate("document.getElementById('level-1').getBoundingClientRect().bottom") + 20
        page.screenshot(path=picture, full_page=True, clip={"x": 0, "y": 0, "width": 1240, "height": bottom})
