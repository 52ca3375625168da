"""What lies ahead of a player: the packs that branch off a pack, and the next chest."""

from gemline.app.protocol.profile import BranchPayload, ForkPayload, ProspectsPayload
from gemline.app.wordings import worded
from gemline.campaign.loot import holds_chests
from gemline.campaign.progress import Progress
from gemline.levels.bundled import branches_of, translatable
from gemline.levels.packs import Pack, PackLevel


def fork_payload(pack: Pack, progress: Progress) -> ForkPayload | None:
    """None for a pack that branches off no other."""
    fork = pack.opens_after
    return {"after": fork.number, "locked": not progress.is_pack_open(pack)} if fork else None


def branch_payloads(pack: Pack, progress: Progress) -> list[BranchPayload]:
    return [
        {
            "pack": branch.id,
            "name": worded(translatable(branch.name, branch)),
            "theme": branch.chapters[0].theme,
            "after": fork.number,
            "locked": not progress.is_pack_open(branch),
        }
        for fork, branch in branches_of(pack)
    ]


def prospects_payload(level: PackLevel, progress: Progress, first_win: bool) -> ProspectsPayload:
    """For the result of a level that was won."""
    prospects: ProspectsPayload = {}
    for branch in branch_payloads(level.pack, progress):
        if first_win and branch["after"] == level.number:
            prospects["opened"] = branch
    if level.pack.opens_chests and not holds_chests(level.id):
        later = level.pack.levels[level.number :]
        unwon = (each for each in later if holds_chests(each.id) and not progress.result(each).stars)
        if nearest := next(unwon, None):
            prospects["nextChest"] = nearest.number
    return prospects
