"""A short soak: whole turns agree with the kernel, and the soak notices when they do not."""

from random import Random

import pytest

from benchmarks.soak import Soak, broken_promises, never_seen
from gemline import CLASSIC, Board, Game
from gemline.engine import cascades
from gemline.engine.elements.fuse import Fuse
from gemline.engine.rng import Rng
from gemline.engine.waves import Wave
from tests.engine.fuzzing import EXTREMES, random_level
from tests.engine.pictures import quiet
from tests.engine.referee import Referee


def test_every_rule_applies_and_agrees_with_the_kernel():
    # These are too rare for a short run, and have pictures of their own.
    rare = ("pair", "game: lost by stuck", "game: cut off")
    missing = never_seen(Soak(0).run(3000).seen)
    assert [name for name in missing if not name.startswith(rare)] == []


@pytest.mark.parametrize("shape", EXTREMES)
def test_the_extreme_boards_keep_every_promise(shape):
    soak = Soak(0)
    for seed in range(6):
        soak.play(Game(random_level(Random(seed), shape), seed), 5)
    assert soak.seen["moves"] > 10


def test_classic_agrees_with_the_kernel():
    soak = Soak(0)
    for seed in range(8):
        soak.play(Game(CLASSIC, seed), 30)
    assert soak.seen["moves"] == 240


def test_a_broken_promise_is_noticed():
    game = Game(CLASSIC)
    game.board = Board.from_rows([["R", "R", "R", ".", *row[4:]] for row in game.board.rows()])
    assert list(broken_promises(game)) == [
        "a line stands, or a gem was never drawn",
        "the game is on without a legal swap",
    ]


def test_a_disagreement_is_noticed_and_names_its_game(monkeypatch):
    monkeypatch.setattr(cascades, "MAX_WAVES", 2)
    with pytest.raises(AssertionError, match="differs") as failure:
        Soak(0).run(500)
    assert "board = " in failure.value.__notes__[0]


def test_a_step_that_only_one_side_takes_is_noticed(monkeypatch):
    monkeypatch.setattr(Fuse, "act", lambda *_: None)
    with pytest.raises(AssertionError, match="step 3 differs"):
        quiet("a4=W e4=V(3)").play("c1-c2")


def test_a_missing_event_is_noticed(monkeypatch):
    events = Wave.events.fget
    monkeypatch.setattr(Wave, "events", property(lambda wave: events(wave)[:-1]))
    with pytest.raises(AssertionError, match="event"):
        Soak(0, refereed=False).run(100)


def test_a_gem_that_chance_did_not_give_is_noticed():
    referee = Referee(Game(CLASSIC, 1))
    referee.game.supply.rng = Rng(2)
    with pytest.raises(AssertionError, match="step 2 differs"):
        referee.play(referee.game.legal_moves()[0])
