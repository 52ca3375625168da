"""Thousands of games, playtests and observations as digests, to show that a change alters no result.

`tests/samples/corpus.json` was recorded from release 1.0.0. This script uses only names that the release
has, so it runs on either tree: put that tree's `src` on PYTHONPATH.
"""

import argparse
import hashlib
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from gemline import CLASSIC, Game, IllegalMove, LevelError, format_level, load_level, parse_level
from gemline.engine.level import Level
from gemline.playtest.bots import hint
from gemline.playtest.figures import figures
from gemline.playtest.generating import Recipe, generate
from gemline.playtest.jobs import finish
from gemline.playtest.trials import Trial, play_out, playtest
from gemline.playtest.tuning import tune

T = TypeVar("T")
Records = Iterator[object]

RECORDED = Path(__file__).parents[1] / "tests" / "samples" / "corpus.json"

# What the release had. These lists never grow, or the corpus would not be the one that was recorded.
_FEATURES = ("_", "X", "XX", "XXX", "D", "?~", "?~~", "W", "R*", "G+", "Y*~", "R+~~", "Y", "G~", "M", ".")
_POWER_UPS = {"": 2, "hammer": 1, "wand": 1, "breaker": 1, "swap": 2, "shuffle": 0, "extra": 0}
_BOTS = {"random": 6, "casual": 8, "greedy": 3, "search": 1}
_GAME_KEYS = "turn name rules seed board exits score moves status goals stars starScores starScoresReached"
# What the items of these lists have, and the release's did not.
_ADDED_KEYS = {
    "goals": ("wording", "singular", "element", "token"),
    "blasts": ("target",),
    "falls": ("jumps",),
}
_STEP_KEYS = (
    "kind multiplier score before lines blasts hit cleared births falls board total starScoresReached "
    "goalsLeft finale moved armed moves"
)
_RECIPES = (
    Recipe(7, win_rate=0.4),
    Recipe(1),
    Recipe(2, ("layers", "ice", "stones", "holes", "dwarfs", "collect", "score"), width=9, height=9),
    Recipe(3, ("dwarfs", "ice"), 0.85, 6, 7),
    Recipe(4, ("stones", "score"), width=7, height=6),
    Recipe(5, ("layers", "holes"), width=6, height=6),
)


class Dice:
    """Choices made from `random()` alone, the one method that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]


def random_level(dice: Dice, refusals: list[str]) -> Level:
    while True:
        width, height = (dice.pick((3, 3, 4, 5, *range(3, 13))) for _ in range(2))
        features = [dice.pick(_FEATURES) for _ in range(dice.pick(range(1, 8)))]
        crowding, layering = dice.pick((0, 0.1, 0.25, 0.6)), dice.pick((0, 0.2, 0.9))
        lines = [f"colors = {dice.pick(range(3, 7))}", f"moves = {dice.pick(range(1, 26))}"]
        if dice.fraction() < 0.15:
            lines.append('rules = "classic"')
            crowding = layering = 0
        else:
            gems = ("", "", "R", "YG", "B*R", "WG+Y")
            lines += [
                f"refill = {json.dumps([dice.pick(gems) for _ in range(dice.pick((0, 0, width)))])}",
                dice.pick(("", "", "goals.score = 3000", "goals.score = 200000")),
                dice.pick(("", "", "goals.collect = { R = 10 }", "goals.collect = { Y = 40, G = 25 }")),
            ]
        pieces = [dice.pick(features) if dice.fraction() < crowding else "?" for _ in range(width * height)]
        cells = [each + dice.pick("123") * (each != "_" and dice.fraction() < layering) for each in pieces]
        rows = (" ".join(cells[start : start + width]) for start in range(0, len(cells), width))
        try:
            return parse_level("\n".join([*lines, 'board = """', *rows, '"""']))
        except LevelError as error:
            refusals.append(f"{error} {error.cells}")


def _random_move(game: Game, dice: Dice) -> str:
    if game.legal_moves() and dice.fraction() < 0.75:
        return str(dice.pick(game.legal_moves()))
    power_up = dice.pick(list(_POWER_UPS))
    row, column = dice.pick(range(game.board.height)), dice.pick(range(game.board.width))
    down, right = dice.pick(((0, 1), (1, 0), (0, 1), (1, 0), (1, 1)))
    cells = [f"{chr(97 + column)}{row + 1}", f"{chr(97 + column + right)}{row + down + 1}"]
    return f"{power_up} {'-'.join(cells[:: dice.pick((1, -1))][: _POWER_UPS[power_up]])}"


def _names(cells: Iterable[object]) -> list[str]:
    return [str(cell) for cell in cells]


def _wave(wave: Any) -> object:
    sets = (wave.hit, wave.cleared, wave.thawed, wave.cracked, wave.peeled)
    return [
        _names((wave.before, wave.struck, wave.after, wave.created, wave.score, wave.multiplier)),
        [_names(sorted(cells)) for cells in sets],
        [(blast.kind, str(blast.cell), blast.cause) for blast in wave.blasts],
        [(str(fall.piece), _names(fall.path), fall.new, fall.rescued) for fall in wave.falls],
        _names(wave.rescued),
    ]


def _as_released(key: str, value: Any) -> object:
    if not value or key not in _ADDED_KEYS:
        return value
    return [{name: each for name, each in item.items() if name not in _ADDED_KEYS[key]} for item in value]


def _payloads(before: Game, turn: object, game: Game) -> object:
    """What the page is sent, cut down to the keys that the release sent."""
    if find_spec("gemline.app.payloads"):
        payloads = import_module("gemline.app.payloads")
        state, told = payloads.game_payload(game), payloads.turn_payload(before, turn, game)
    else:
        scenes = import_module("gemline.app.scenes")
        state, told = scenes.game_scene(game), scenes.turn_scene(before, turn, game)
    return [
        [_as_released(key, state[key]) for key in _GAME_KEYS.split()],
        state.get("immovable", state.get("fixed")),
        [told[key] for key in ("move", "powerUp", "cells", "summary")],
        [[_as_released(key, step.get(key)) for key in _STEP_KEYS.split()] for step in told["steps"]],
    ]


def _game(level: Level, dice: Dice, refusals: list[str]) -> Records:
    game = Game(level, dice.pick(range(2**40)))
    yield format_level(level), game.to_json()
    # Tries go on after the end, where `extra` may bring the game back.
    for _ in range(level.moves + 15):
        move, before = _random_move(game, dice), game.copy()
        try:
            yield _wave(game.preview(move))
            turn = game.play(move)
        except IllegalMove as error:
            refusals.append(str(error))
            yield "refused"
            continue
        yield turn.score, turn.shuffled, [_wave(wave) for wave in turn.waves]
        yield [(str(volley.armed), [_wave(wave) for wave in volley.waves]) for volley in turn.finale]
        yield game.to_json(), game.stars, [(goal.name, goal.target, goal.left) for goal in game.goals]
        yield _names(game.legal_moves()), game.legal_moves() and str(hint(game))
        yield _payloads(before, turn, game)
        if dice.fraction() < 0.1:
            game = Game.from_json(game.to_json())


def _games(source: int | str, count: int) -> Records:
    for number in range(count):
        yield from _game(load_level(source), Dice(number), [])


def _random_games(seed: int) -> Records:
    dice = Dice(seed)
    for _ in range(8):
        yield from _game(random_level(dice, []), dice, [])


def _refusals(seed: int) -> Records:
    dice, refusals = Dice(seed), list[str]()
    for _ in range(30):
        list(_game(replace(random_level(dice, refusals), moves=4), dice, refusals))
    yield refusals


def _bots(level: Level, bots: Iterable[str]) -> Records:
    for bot in bots:
        overtime = 0 if bot == "search" else level.moves + 12
        tally = finish(playtest(Trial(level, bot, _BOTS[bot], seed=1, overtime=overtime)))
        yield figures(level, tally), sorted(tally.needed.items()), tally.best_game
        if bot != "search":
            yield finish(play_out(level, bot, 5)).to_json()


def _campaign_bots(source: int | str) -> Records:
    return _bots(load_level(source), _BOTS)


def _random_bots(seed: int) -> Records:
    level = random_level(Dice(seed), [])
    return _bots(replace(level, moves=min(level.moves, 6)), _BOTS)


def _tuned(number: int, bot: str) -> Records:
    level, confirmed = finish(tune(Trial(load_level(number), bot, 30), 0.6))
    yield format_level(level), figures(level, confirmed)


def _generated(recipe: Recipe) -> Records:
    level, confirmed, win = finish(generate(recipe))
    yield recipe.command(), format_level(level), figures(level, confirmed), win.to_json()


def _drafts(seed: int) -> Records:
    """The generator's first candidates, which cost far less than a finished level."""
    dice = Dice(seed)
    rng = import_module("gemline.playtest.generating")
    rng = (getattr(rng, "Rng", None) or rng.Chance)(seed)
    if find_spec("gemline.playtest.candidates"):
        candidate = import_module("gemline.playtest.candidates").candidate
    else:
        candidate = import_module("gemline.playtest.drafting").draft
    for _ in range(150):
        mechanics = [name for name in _RECIPES[2].mechanics if dice.fraction() < 0.4] + ["collect"]
        sides = dice.pick(range(6, 13)), dice.pick(range(6, 13))
        level = candidate(mechanics, *sides, dice.pick(range(10)), rng)
        yield level and format_level(level)


def _episodes(seed: int) -> Records:
    import gymnasium

    dice = Dice(seed)
    for level in (CLASSIC, load_level(dice.pick(range(1, 61))), *(random_level(dice, []) for _ in range(3))):
        seeded = replace(level, seed=seed)
        env: Any = gymnasium.make("gemline.rl:Gemline-v0", level=seeded, render_mode="rgb_array")
        yield str(env.observation_space), str(env.action_space)
        for reset_seed in (None, None, 3):
            seen, info = env.reset(seed=reset_seed)
            yield hashlib.sha256(env.render().tobytes()).hexdigest()
            outcome = [0.0, False, False]
            while not outcome[1]:
                mask = info.pop("action_mask")
                legal = mask.nonzero()[0] if mask.any() and dice.fraction() < 0.9 else range(len(mask))
                yield [(key, str(value.dtype), value.tolist()) for key, value in seen.items()]
                yield mask.tolist(), info, outcome
                seen, *outcome, info = env.step(dice.pick(legal))
            yield hashlib.sha256(env.render().tobytes()).hexdigest(), outcome


def cases() -> dict[str, Callable[[], Records]]:
    sources: list[int | str] = ["classic", *range(1, 61)]
    return {
        **{f"games {source}": partial(_games, source, 3) for source in sources},
        **{f"random games {seed}": partial(_random_games, seed) for seed in range(100)},
        **{f"refusals {seed}": partial(_refusals, seed) for seed in range(5)},
        **{f"bots {source}": partial(_campaign_bots, source) for source in sources},
        **{f"random bots {seed}": partial(_random_bots, seed) for seed in range(80)},
        **{f"tune {number}": partial(_tuned, number, "casual") for number in range(5, 61, 5)},
        **{f"tune {number} greedy": partial(_tuned, number, "greedy") for number in (3, 41)},
        **{f"drafts {seed}": partial(_drafts, seed) for seed in range(10)},
        **{f"generate {recipe.seed}": partial(_generated, recipe) for recipe in _RECIPES},
        **{f"episodes {seed}": partial(_episodes, seed) for seed in range(12)},
    }


def recorded() -> dict[str, str]:
    return dict(json.loads(RECORDED.read_text(encoding="utf-8")))


def digest(records: Records) -> str:
    total = hashlib.sha256()
    for record in records:
        total.update(json.dumps(record).encode())
    return total.hexdigest()[:16]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="START", help="only the cases whose names start so")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the digests, and compare nothing")
    parser.add_argument("--show", action="store_true", help="print the records, to compare two trees by diff")
    options = parser.parse_args()
    chosen = {name: case for name, case in cases().items() if name.startswith(tuple(options.only) or "")}
    if not chosen:
        parser.error("no case has such a name")
    if options.show:
        for case in chosen.values():
            print(*(json.dumps(record) for record in case()), sep="\n")
    elif options.record:
        digests = {name: digest(case()) for name, case in chosen.items()}
        options.record.write_text(json.dumps(digests, indent=0) + "\n", encoding="utf-8")
    else:
        expected = recorded()
        different = [name for name, case in chosen.items() if digest(case()) != expected[name]]
        print(f"{len(chosen) - len(different)} of {len(chosen)} cases are identical.", *different, sep="\n")
        sys.exit(bool(different))


if __name__ == "__main__":
    main()
