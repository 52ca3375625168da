"""How far a player has come in each pack."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gemline.inputs.values import Values
from gemline.levels.bundled import translatable
from gemline.levels.packs import LevelId, Pack, PackLevel
from gemline.messages import Message, UserError

MAX_STARS = 3
# The largest whole number that the page can hold exactly.
MAX_SCORE = 2**53 - 1


class Result(NamedTuple):
    """A level's most stars and best winning score."""

    stars: int = 0
    best: int = 0


@dataclass
class Progress:
    # The levels that were won. One that no pack has any more stays here, in case it comes back.
    results: dict[LevelId, Result] = field(default_factory=dict)

    def result(self, level: PackLevel) -> Result:
        return self.results.get(level.id, Result())

    def stars(self, pack: Pack) -> int:
        return sum(self.result(level).stars for level in pack.levels)

    def levels_won(self, pack: Pack) -> int:
        return sum(level.id in self.results for level in pack.levels)

    def current(self, pack: Pack) -> PackLevel:
        """The first level not yet won, or the last when all are."""
        return next((level for level in pack.levels if level.id not in self.results), pack.levels[-1])

    def is_pack_open(self, pack: Pack) -> bool:
        return not pack.opens_after or pack.opens_after.id in self.results

    def is_open(self, level: PackLevel) -> bool:
        """Whether it can be played: it is the first of an open pack, was won, or follows one that was won."""
        if level.id in self.results:
            return True
        if level.number == 1:
            return self.is_pack_open(level.pack)
        return level.pack.numbered(level.number - 1).id in self.results

    def require_open(self, level: PackLevel) -> None:
        if self.is_open(level):
            return
        if (fork := level.pack.opens_after) and not self.is_pack_open(level.pack):
            name = translatable(level.pack.name, level.pack)
            raise UserError(Message("pack.locked", pack=name, level=fork.number))
        raise Locked(level.number, self.current(level.pack).number)

    def record(self, level: PackLevel, stars: int, score: int) -> None:
        before = self.result(level)
        self.results[level.id] = Result(max(before.stars, stars), max(before.best, score))

    def to_fields(self) -> dict[str, dict[str, int]]:
        return {str(level): result._asdict() for level, result in self.results.items()}


class Locked(UserError):
    def __init__(self, level: int, current: int) -> None:
        super().__init__(Message("locked", level=level, current=current))


def read_progress(fields: Values) -> Progress:
    names = fields.keys()
    results = {LevelId.parse(name): fields.table(name) for name in names}
    return Progress(
        {
            level: Result(each.number("stars", 1, MAX_STARS), each.number("best", 0, MAX_SCORE))
            for level, each in results.items()
        }
    )
