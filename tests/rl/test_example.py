from examples import learn
from gemline import load_level


def test_the_example_learns_to_win_a_test_level_that_it_lost_before():
    weights, level = learn.train(rounds=2, copies=128, steps=16), load_level(15)
    assert learn.wins(weights, level, range(30)) > learn.wins(0 * weights, level, range(30)) + 5
