"""The level map and the statistics."""

from gemline.app.desk import Desk, Reply
from gemline.app.profiles import player_scene, profile_of
from gemline.app.slots import level_slot
from gemline.app.statistics import CAMPAIGN_STARS, statistics_scene
from gemline.engine.values import Values
from gemline.levels.bundled import chapters, entry


def level_map(request: Values, desk: Desk) -> Reply:
    with desk.store.transaction() as records:
        profile = profile_of(request, records)
        under_way = records.slots_under_way(profile.id)
    desk.store.back_up_if_due()
    progress = profile.player.progress

    def level_scene(number: int) -> Reply:
        tutorial = entry(number).tutorial
        return {
            "number": number,
            "introduces": tutorial.pieces[0] if tutorial and tutorial.pieces else "",
            "name": entry(number).name,
            **progress.result(number)._asdict(),
            "locked": progress.is_locked(number),
            "playing": level_slot(number) in under_way,
        }

    return {
        "player": player_scene(profile),
        "mostStars": CAMPAIGN_STARS,
        "chapters": [
            {"number": chapter.number, "name": chapter.name, "levels": list(map(level_scene, chapter.levels))}
            for chapter in chapters()
        ],
    }


def stats(request: Values, desk: Desk) -> Reply:
    with desk.store.transaction() as records:
        profile = profile_of(request, records)
        return statistics_scene(profile.player, records.plays(profile.id))


REQUESTS = {"map": level_map, "stats": stats}
