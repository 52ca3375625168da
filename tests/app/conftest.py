from dataclasses import replace

import pytest

from gemline.app.topics import game
from tests.app.playing import LEVEL, Tab


@pytest.fixture
def set_levels(monkeypatch):
    """Make every campaign level the test's own board, with these changes."""

    def change(**changes):
        monkeypatch.setattr(game, "campaign_level", lambda number: replace(LEVEL, **changes))

    return change


@pytest.fixture
def tab(tmp_path, set_levels):
    set_levels()
    tab = Tab(tmp_path / "saves")
    yield tab
    tab.store.close()
