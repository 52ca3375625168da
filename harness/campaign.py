"""Campaign levels on a page, at the points where tests and benchmarks take them up."""

from gemline import Game, load_level
from gemline.engine.moves import Move
from gemline.levels.replays import Replay
from harness.profiles import winning_replay
from harness.table import Table


def begin(table: Table, level: int, seed: int) -> Game:
    table.open(f"level/{level}?seed={seed}")
    table.page.get_by_role("button", name="Play", exact=True).click()
    return Game(load_level(level), seed)


def open_before_the_winning_move(table: Table, level: int) -> Replay:
    replay = winning_replay(level)
    game = table.ask("game.open", mode="level", level=level, seed=str(replay.seed))["game"]
    for turn, move in enumerate(replay.moves[:-1]):
        table.ask("game.play", id=game["id"], turn=turn, move=str(move))
    table.open(f"level/{level}")
    return replay


def use(table: Table, game: Game, title: str, move: str) -> None:
    """Aim a power-up from the tray, on the page and in `game`; then compare the two."""
    table.button(title).click()
    table.swap(move.split()[1])
    game.play(move)
    table.expect(game)


def choose_in_bag(table: Table, title: str) -> None:
    table.button("Inventory").click()
    table.page.get_by_role("radio", name=title).check()


def idlest(game: Game) -> Move:
    """The move that does least, for losing on purpose."""

    def harm(move: Move) -> tuple[int, int]:
        after = game.copy()
        return len(after.play(move).waves), -sum(goal.left for goal in after.goals)

    return min(game.legal_moves(), key=harm)


def inventory(table: Table) -> dict[str, int]:
    counts: dict[str, int] = table.ask("profile.current")["player"]["inventory"]
    return counts
