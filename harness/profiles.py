"""Putting a page's player somewhere in the middle of the campaign."""

from pathlib import Path

from gemline.app.profile_files import ProfileFile
from gemline.app.profiles import new_player
from gemline.campaign.player import Player
from gemline.levels.bundled import campaign
from gemline.levels.replays import Replay, parse_replay
from harness.table import Table

_WINS = Path(__file__).parent.parent / "tests" / "samples" / "campaign"


def winning_replay(level: int) -> Replay:
    return parse_replay((_WINS / f"{level:02}.json").read_text())


def sign_in_at(table: Table, level: int, name: str = "Demo", **settings: object) -> None:
    """Imports a profile that has won every earlier level, and leaves the page at home as that player."""
    player = new_player(name)
    for number in range(1, level):
        player.win(campaign().numbered(number), 3 - number * number % 5 % 3, 9000 + 700 * number)
    player.settings |= settings
    table.page.goto(table.site)
    import_player(table, player)


def import_player(table: Table, player: Player) -> None:
    """The page signs in first, or it could go back from this player to the one that it remembers."""
    table.page.evaluate("async () => (await import('./player.js')).signIn()")
    table.ask("profile.import", text=ProfileFile(player, {}, []).to_json())
