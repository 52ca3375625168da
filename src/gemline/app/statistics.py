"""A profile's statistics, for the page and for `gemline stats`."""

from collections import defaultdict
from collections.abc import Iterable

from gemline.app.maps import pack_payload
from gemline.app.modes import CLASSIC_KEY, level_key
from gemline.app.profiles import shown_name
from gemline.app.protocol.profile import (
    PlayCountsPayload,
    StatisticsReply,
)
from gemline.app.wordings import worded
from gemline.campaign.game_keys import GameKey
from gemline.campaign.player import Player
from gemline.campaign.progress import MAX_STARS
from gemline.campaign.statistics import Play, PlayCounts
from gemline.engine.moves import POWER_UPS
from gemline.levels.bundled import translatable
from gemline.levels.packs import Pack


def statistics_payload(player: Player, plays: Iterable[Play], pack: Pack) -> StatisticsReply:
    progress, levels = player.progress, {level_key(level): level for level in pack.levels}
    totals = PlayCounts()
    counts: defaultdict[GameKey, PlayCounts] = defaultdict(PlayCounts)
    for play in plays:
        counts[play.key].add(play)
        if play.key in levels:
            totals.add(play)
    return {
        "name": shown_name(player),
        "pack": pack_payload(pack),
        "totals": {
            **_counts_payload(totals),
            "levelsWon": progress.levels_won(pack),
            "levelCount": len(pack.levels),
            "stars": progress.stars(pack),
            "mostStars": MAX_STARS * len(pack.levels),
        },
        "levels": [
            {
                "number": level.number,
                "name": worded(translatable(level.name, pack)),
                "stars": progress.result(level).stars,
                "best": progress.result(level).best,
                **_counts_payload(counts[key]),
                "botWinRate": level.bot_win_rate,
            }
            for key, level in levels.items()
            if key in counts
        ],
        "classic": {"plays": counts[CLASSIC_KEY].plays, "best": counts[CLASSIC_KEY].highest_score},
    }


def _counts_payload(counts: PlayCounts) -> PlayCountsPayload:
    return {
        "plays": counts.plays,
        "wins": counts.outcomes["won"],
        "losses": counts.outcomes["lost"],
        "restarts": counts.outcomes["left"],
        "winRate": counts.win_rate,
        "powerUps": {name: counts.power_ups[name] for name in POWER_UPS},
    }
